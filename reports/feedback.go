package reports

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// A FeedbackLevel says how much a student is shown.
type FeedbackLevel string

// The levels. The zero value is FullFeedback.
const (
	FullFeedback FeedbackLevel = "full"
	OwnOutput    FeedbackLevel = "output"
	VerdictOnly  FeedbackLevel = "verdict"
)

// forStudent returns a copy without what the level, or a hidden case, keeps back.
func (s *Submission) forStudent(level FeedbackLevel) *Submission {
	own := *s
	own.Findings = slices.Clone(s.Findings)
	for i, f := range own.Findings {
		bare := Finding{Finding: games.Finding{Code: f.Code, SameCauseAs: f.SameCauseAs}, Rule: f.Rule, Criterion: f.Criterion, Deduction: f.Deduction}
		switch {
		case f.Hidden:
			f = bare
			f.Message = "This showed in a hidden case."
		case level == VerdictOnly:
			f = bare
		case level == OwnOutput && f.Code == games.Differs:
			f.Message, f.Diffs = fmt.Sprintf("Case %q does not give what is expected.", f.Case), nil
		case f.Diffs != nil:
			f.Shown = "" // the diff holds it
		}
		own.Findings[i] = f
	}
	if own.Error != "" {
		own.Error = "The grader failed on this submission. That is not your fault, and no marks are lost by it."
	}
	return &own
}

func (s *Submission) who() string {
	who := s.ID
	if s.Name != "" {
		who = s.Name + " (" + s.ID + ")"
	}
	if s.Late {
		who += ", late"
	}
	return who
}

func (s *Submission) scoreLine() string {
	switch {
	case s.Excused:
		return "Excused."
	case s.Score == nil:
		return "Not marked yet."
	case s.PendingMarks > 0:
		return fmt.Sprintf("%s of %s so far; a person has yet to mark %s more.", s.Score, s.MaxScore, s.PendingMarks)
	}
	return fmt.Sprintf("%s of %s.", s.Score, s.MaxScore)
}

func (c Criterion) standing() string {
	if c.Pending {
		return fmt.Sprintf("pending, up to %s of %s", c.PendingMarks, c.MaxScore)
	}
	return fmt.Sprintf("%s of %s", c.Score, c.MaxScore)
}

const reviewPrefix = "For a person to review: "

// remarks returns, a sentence each, what is to be said besides the findings.
func (s *Submission) remarks() (remarks []string) {
	if s.Error != "" {
		remarks = append(remarks, s.Error)
	}
	for _, reason := range s.Review {
		remarks = append(remarks, reviewPrefix+reason)
	}
	for _, o := range s.Overrides {
		text := strings.TrimSpace(o.Criterion + " " + o.Marks)
		if o.Comment != "" {
			text += ": " + strings.Join(strings.Fields(o.Comment), " ") // a spreadsheet's cell may hold line breaks
		}
		if o.Stale {
			text += " (given for an earlier version of the submission)"
		}
		remarks = append(remarks, "From the marker, "+text)
	}
	return append(remarks, s.Notes...)
}

func (f Finding) price() string {
	switch {
	case f.Deduction > 0:
		return "-" + f.Deduction.String()
	case f.SameCauseAs != "":
		return "counted under " + f.SameCauseAs
	case f.Criterion != "":
		return "no further cost"
	case games.CodeMatches("build/*", f.Code) || f.Code == games.Unreadable:
		return "for review"
	}
	return "advice"
}

func (f Finding) frequency() string {
	if f.TotalRuns <= 1 {
		return ""
	}
	return fmt.Sprintf("on %d of %d runs", f.FailedRuns, f.TotalRuns)
}

func (s *Submission) sourceLine(at *games.Place) string {
	lines := strings.Split(s.Sources[at.File], "\n")
	if at.Line < 1 || at.Line > len(lines) {
		return at.String()
	}
	return fmt.Sprintf("%s: %.200s", at, strings.TrimSpace(lines[at.Line-1]))
}

func (s *Submission) findingText(f Finding, t Terminal) string {
	text := t.paint(bold, strings.TrimSpace(f.Code+"  "+f.price()+"  "+f.frequency())) + "\n"
	say := func(label, words string) {
		if words != "" {
			text += t.paragraph(label+SafeLine(words), "  ")
		}
	}
	say("", f.Message)
	say("Rule: ", f.Rule)
	say("Given: ", f.Given)
	if f.Source != nil {
		text += "  " + SafeLine(s.sourceLine(f.Source)) + "\n"
	}
	if f.Grid != nil {
		text += indent(gridText(f.Grid), "    ")
	}
	if f.Shown != "" {
		text += indent(Safe(f.Shown), "    │ ")
	}
	for _, d := range f.Diffs {
		if len(f.Diffs) > 1 {
			say("", d.Name)
		}
		text += indent(Terminal{t.width() - 2, t.Color}.diffTable(d, "expected", "actual"), "  ")
	}
	if f.Reproduce != "" {
		text += "  Reproduce: " + SafeLine(f.Reproduce) + "\n"
	}
	return text
}

// gridText puts the marked cells in brackets, which need no colour.
func gridText(g *games.Grid) string {
	width := 1
	for _, text := range slices.Concat(g.Rows...) {
		width = max(width, narrow.StringWidth(SafeLine(text)))
	}
	var out strings.Builder
	for r, row := range g.Rows {
		line := ""
		for c, text := range row {
			format := " %*s "
			if slices.Contains(g.Marked, [2]int{r, c}) {
				format = "[%*s]"
			}
			line += fmt.Sprintf(format, width, SafeLine(text))
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

// FeedbackText returns one student's feedback, which holds nothing of anyone else.
func (r *Results) FeedbackText(s *Submission, t Terminal) string {
	s = s.forStudent(r.Level)
	var rows [][]string
	for _, c := range s.Criteria {
		rows = append(rows, []string{c.ID, c.Title, c.standing()})
	}
	head := SafeLine(r.Title+": "+s.who()) + "\n" + s.scoreLine() + "\n" + t.Table([]string{"criterion", "what counts", "marks"}, rows)
	return head + s.evidenceText(t)
}

// FindingsText is the feedback without marks, for a check that was only partial.
func (r *Results) FindingsText(s *Submission, t Terminal) string {
	if len(s.Findings) == 0 {
		return "No findings.\n" + s.forStudent(r.Level).evidenceText(t)
	}
	return strings.TrimPrefix(s.forStudent(r.Level).evidenceText(t), "\n")
}

func (s *Submission) evidenceText(t Terminal) (text string) {
	for _, f := range s.Findings {
		text += "\n" + s.findingText(f, t)
	}
	for _, d := range s.Repair {
		text += "\n" + t.paragraph("Your teacher repaired "+SafeLine(d.Name)+" so that it could be marked:", "") + t.diffTable(d, "handed in", "repaired")
	}
	for _, remark := range s.remarks() {
		text += "\n" + t.paragraph(SafeLine(remark), "")
	}
	return text
}

// Comment returns the feedback in brief, for a gradebook's cell.
func (r *Results) Comment(s *Submission) string {
	s = s.forStudent(r.Level)
	parts := []string{s.scoreLine()}
	for _, f := range s.Findings {
		if f.Deduction > 0 {
			parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s (%s): %s %s", f.Code, f.price(), f.Rule, f.Message)))
		}
	}
	// Moodle shows the cell as HTML.
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(SafeLine(strings.Join(append(parts, s.remarks()...), " ")))
}
