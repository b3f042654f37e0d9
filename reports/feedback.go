package reports

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// FeedbackText returns one student's feedback, which holds nothing of anyone else.
func (r *Results) FeedbackText(s *Submission, t Terminal) string {
	own := s.forStudent(r.Level)

	heading := SafeLine(r.Title+": "+own.who()) + "\n" + own.scoreLine() + "\n"
	return heading + t.fit(own.criteriaTable()) + own.evidenceText(t, Finding.price)
}

// criteriaTable has a column for the titles only if they say more than the ids.
func (s *Submission) criteriaTable() table {
	titled := table{header: []string{"criterion", "what counts", "marks"}}
	plain := table{header: []string{"criterion", "marks"}}
	for _, c := range s.Criteria {
		titled.add(c.ID, c.Title, c.standing())
		plain.add(c.ID, c.standing())
	}

	if slices.ContainsFunc(s.Criteria, func(c Criterion) bool { return c.Title != c.ID }) {
		return titled
	}
	return plain
}

// FindingsText is the feedback without marks, for a check that was only partial.
func (r *Results) FindingsText(s *Submission, t Terminal) string {
	evidence := s.forStudent(r.Level).evidenceText(t, Finding.priceOnFewRuns)
	if len(s.Findings) == 0 {
		return "No findings.\n" + evidence
	}
	return strings.TrimPrefix(evidence, "\n")
}

// evidenceText gives the findings, the repairs and the remarks, each after a blank line.
func (s *Submission) evidenceText(t Terminal, price func(Finding) string) string {
	var out strings.Builder
	for _, f := range s.shownFindings() {
		out.WriteString("\n" + s.findingText(f, price(f), t))
	}
	for _, repair := range s.Repair {
		caption := "Your teacher repaired " + SafeLine(repair.Name) + " so that it could be marked:"
		out.WriteString("\n" + t.paragraph(caption, ""))
		out.WriteString(t.diffTable(repair, "handed in", "repaired"))
	}
	for _, remark := range s.remarks() {
		out.WriteString("\n" + t.paragraphs(remark, ""))
	}
	for _, output := range s.ReviewOutput {
		out.WriteString("\nThe output to review:\n" + indent(Safe(output), outputMargin))
	}
	for _, comment := range s.lineComments() {
		out.WriteString("\n" + SafeLine(comment.Quoted()) + "\n" + t.paragraphs(comment.Remark, findingMargin))
	}
	return out.String()
}

// paragraphs keeps the blank lines of a long comment.
func (t Terminal) paragraphs(text, margin string) string {
	var wrapped []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		wrapped = append(wrapped, t.paragraph(SafeLine(paragraph), margin))
	}
	return strings.Join(wrapped, "\n")
}

// embeddedWidth is for text that another program will show, in a box whose width we do not know.
const embeddedWidth = 100

// criterionText explains the findings of one criterion.
func (s *Submission) criterionText(id string) string {
	var texts []string
	for _, f := range byCause(s.Findings, func(f Finding) bool { return f.Criterion == id }) {
		texts = append(texts, s.findingText(f, f.price(), Terminal{Width: embeddedWidth}))
	}
	return strings.Join(texts, "\n")
}

// adviceText explains the findings that belong to no criterion.
func (s *Submission) adviceText() string {
	return s.criterionText("")
}

// findingMargin sets the body of a finding off from its heading.
const findingMargin = "  "

// outputMargin sets off what a program printed.
const outputMargin = findingMargin + "  │ "

// findingText gives a finding with whatever evidence it has.
func (s *Submission) findingText(f Finding, price string, t Terminal) string {
	var out strings.Builder
	heading := strings.TrimSpace(f.Code + "  " + price + "  " + f.frequency())
	out.WriteString(t.paint(bold, heading) + "\n")

	out.WriteString(t.findingParagraph("", f.Message))
	out.WriteString(t.findingParagraph("Rule: ", f.Rule))
	out.WriteString(t.findingParagraph("Given: ", f.Given))

	if f.Source != nil {
		out.WriteString(findingMargin + SafeLine(s.sourceLine(f.Source)) + "\n")
	}
	if f.Grid != nil {
		out.WriteString(indent(gridText(f.Grid), findingMargin+"  "))
	}
	out.WriteString(indent(Safe(f.Shown), outputMargin))
	out.WriteString(t.findingDiffs(f.Diffs))
	out.WriteString(t.findingParagraph("", f.otherCasesNote()))

	if f.Reproduce != "" {
		// A command is not wrapped, so that it can be pasted.
		out.WriteString(findingMargin + "Reproduce: " + SafeLine(f.Reproduce) + "\n")
	}
	return out.String()
}

// findingParagraph is empty, label and all, if the text is.
func (t Terminal) findingParagraph(label, text string) string {
	if text == "" {
		return ""
	}
	return t.paragraph(label+SafeLine(text), findingMargin)
}

func (t Terminal) findingDiffs(diffs []*Diff) string {
	var out strings.Builder
	for _, diff := range diffs {
		if len(diffs) > 1 {
			out.WriteString(t.findingParagraph("", diff.Name))
		}
		drawn := t.within(findingMargin).diffTable(diff, "expected", "actual")
		out.WriteString(indent(drawn, findingMargin))
	}
	return out.String()
}

// gridText puts the marked cells in brackets, which need no colour.
func gridText(grid *games.Grid) string {
	width := 1
	for _, text := range slices.Concat(grid.Rows...) {
		width = max(width, narrow.StringWidth(SafeLine(text)))
	}

	var out strings.Builder
	for row, cells := range grid.Rows {
		var line strings.Builder
		for column, text := range cells {
			format := " %*s "
			if isMarkedCell(grid, row, column) {
				format = "[%*s]"
			}
			fmt.Fprintf(&line, format, width, SafeLine(text))
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

func isMarkedCell(grid *games.Grid, row, column int) bool {
	return slices.Contains(grid.Marked, [2]int{row, column})
}
