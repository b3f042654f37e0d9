package reports

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

func (r *Results) classRows() (header []string, rows [][]string) {
	named := slices.ContainsFunc(r.Submissions, func(s *Submission) bool { return s.Name != "" })
	shape := func(row ...string) []string {
		if !named {
			return slices.Delete(row, 1, 2)
		}
		return row
	}
	for _, s := range r.Submissions {
		id, score := s.ID, s.scoreText()+"/"+s.MaxScore.String()
		if s.Late {
			id += " (late)"
		}
		if s.Excused {
			score = "excused"
		} else if s.Score == nil {
			score = ""
		}
		codes := s.codes(func(f Finding) bool { return f.Deduction > 0 || !games.CodeMatches("layout/*", f.Code) })
		rows = append(rows, shape(id, s.Name, string(s.Status), score, s.PendingMarks.String(), strings.Join(codes, " ")))
	}
	return shape("id", "name", "status", "score", "pending", "findings"), rows
}

func (r *Results) findingRows() (header []string, rows [][]string) {
	for _, c := range r.commonFindings() {
		rows = append(rows, []string{c.Code, strconv.Itoa(c.Students), c.Rule})
	}
	return []string{"finding", "students", "rule"}, rows
}

func (r *Results) totals() string {
	counts, waiting := map[Status]int{}, 0
	for _, s := range r.Submissions {
		if counts[s.Status]++; s.Status == Graded && s.needsPerson() {
			waiting++
		}
	}
	text := fmt.Sprintf("%s: %d graded, %d for review, %s", games.Count(len(r.Submissions), "submission"), counts[Graded], counts[Review], games.Count(counts[Errored], "error"))
	if waiting > 0 {
		text += fmt.Sprintf("; %d of the graded also need a person's check", waiting)
	}
	return text
}

// WriteTable writes the class, and its findings by how many students have them.
func (r *Results) WriteTable(w io.Writer, t Terminal) error {
	header, rows := r.classRows()
	text := t.paintedTable(header, rows, map[string]color{string(Review): yellow, string(Errored): red})
	if header, rows := r.findingRows(); rows != nil {
		text += t.Table(header, rows)
	}
	_, err := io.WriteString(w, text+t.paragraph(r.totals(), ""))
	return err
}

var markdownSign = games.LazyPattern("[\\\\`*_\\[\\]|~#!]")

func markdownText(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(markdownSign().ReplaceAllString(SafeLine(text), `\$0`))
}

func markdownTable(header []string, rows [][]string) string {
	var out strings.Builder
	for i, row := range append([][]string{header}, rows...) {
		for _, text := range row {
			out.WriteString("| " + markdownText(text) + " ")
		}
		if out.WriteString("|\n"); i == 0 {
			out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return out.String()
}

// WriteMarkdown writes the tables of [Results.WriteTable] as Markdown.
func (r *Results) WriteMarkdown(w io.Writer) error {
	_, err := fmt.Fprintf(w, "# %s\n\n%s.\n\n%s\n%s", markdownText(r.Title), r.totals(), markdownTable(r.classRows()), markdownTable(r.findingRows()))
	return err
}

// WriteChanges lists whose marks or findings differ from a baseline, and says whether any mark fell.
func (r *Results) WriteChanges(w io.Writer, t Terminal, baseline *Results) (fell bool, err error) {
	before := map[string]*Submission{}
	for _, s := range baseline.Submissions {
		before[s.ID] = s
	}
	var rows [][]string
	for _, s := range r.Submissions {
		old := before[s.ID]
		if delete(before, s.ID); old == nil {
			rows = append(rows, []string{s.ID, "(absent)", s.scoreText(), ""})
			continue
		}
		changes := slices.Concat(onlyIn(s, old, "+"), onlyIn(old, s, "-"))
		if len(changes) > 0 || s.scoreText() != old.scoreText() || s.Status != old.Status {
			rows = append(rows, []string{s.ID, old.standing(), s.standing(), strings.Join(changes, " ")})
		}
		fell = fell || s.Score != nil && old.Score != nil && *s.Score < *old.Score
	}
	for _, s := range baseline.Submissions {
		if before[s.ID] != nil {
			rows = append(rows, []string{s.ID, s.scoreText(), "(absent)", ""})
		}
	}
	text := "No mark or finding differs from the baseline.\n"
	if rows != nil {
		text = "Changes from the baseline:\n" + t.Table([]string{"id", "before", "now", "findings"}, rows)
	}
	_, err = io.WriteString(w, text)
	return fell, err
}

func (s *Submission) standing() string {
	if s.Status == Graded {
		return s.scoreText()
	}
	return strings.TrimSpace(s.scoreText() + " (" + string(s.Status) + ")")
}

func onlyIn(a, b *Submission, sign string) (changes []string) {
	name := func(f Finding) string {
		if f.Code == games.Differs {
			return f.Code + ":" + f.Case
		}
		return f.Code
	}
	for _, f := range a.Findings {
		if !slices.ContainsFunc(b.Findings, func(g Finding) bool { return name(g) == name(f) }) {
			changes = append(changes, sign+name(f))
		}
	}
	return changes
}
