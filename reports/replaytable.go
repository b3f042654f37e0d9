package reports

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"playmark/games"
)

var caseColors = map[string]color{
	string(Pass):     green,
	string(Fail):     red,
	string(Broken):   red,
	string(Replayed): yellow,
}

// WriteTable writes the transcripts and differences, and then a summary.
func (r Replay) WriteTable(w io.Writer, t Terminal) error {
	out := bufio.NewWriter(w)
	for _, c := range r {
		if c.Screen == nil && c.Problems == nil {
			continue
		}
		out.WriteString(c.heading(t))
		if err := c.writeScreen(out, terminalLine); err != nil {
			return err
		}
		out.WriteString(c.details(t) + "\n")
	}

	out.WriteString(t.fit(r.summary()))
	out.WriteString(t.paragraph(r.totals(), ""))
	return out.Flush()
}

func (c CaseResult) heading(t Terminal) string {
	status := string(c.Status)
	heading := fmt.Sprintf("%s  %s:%d  %s", strings.ToUpper(status), c.File, c.Line, c.Name)
	return t.paint(caseColors[status], wrap(SafeLine(heading), t.width())) + "\n"
}

// terminalLine makes a line of a transcript safe, and ends it in a plain newline.
func terminalLine(line string) string {
	line = strings.Replace(line, "\r\n", "\n", 1)
	return indent(Safe(line), "")
}

// details explains a case that did not pass.
func (c CaseResult) details(t Terminal) string {
	var out strings.Builder
	for _, problem := range c.Problems {
		out.WriteString(t.paragraph(SafeLine(problem), ""))
	}
	for _, diff := range c.Diffs {
		if len(c.Problems) > 1 {
			out.WriteString("\n" + SafeLine(diff.Name) + "\n")
		}
		out.WriteString(t.diffTable(diff, "expected", "actual"))
	}
	return out.String()
}

// maxListedCases is where a row for each case stops being a summary.
const maxListedCases = 200

// A caseGroup is the cases of one file that have one status.
type caseGroup struct {
	file   string
	status CaseStatus
}

// summary has a row for each case. In a long replay only the first problems have one, and the rest are counted.
func (r Replay) summary() table {
	const caseColumn = 1
	summary := table{header: []string{"file", "case", "status", "note"}, colors: caseColors}
	groupRows := map[caseGroup]int{}
	groupSizes := map[caseGroup]int{}

	isShort := len(r) <= maxListedCases
	for _, c := range r {
		isEarlyProblem := c.Problems != nil && len(summary.rows) < maxListedCases
		if isShort || isEarlyProblem {
			summary.add(c.File, c.Name, string(c.Status), c.summaryNote())
			continue
		}

		group := caseGroup{file: c.File, status: c.Status}
		if groupSizes[group] == 0 {
			groupRows[group] = len(summary.rows)
			summary.add(c.File, "", string(c.Status), "")
		}
		groupSizes[group]++
	}

	for group, row := range groupRows {
		summary.rows[row][caseColumn] = "(" + games.Count(groupSizes[group], "case") + ")"
	}
	return summary
}

// summaryNote gives the first problem, and all the notes.
func (c CaseResult) summaryNote() string {
	var parts []string
	if len(c.Problems) > 0 {
		parts = append(parts, c.Problems[0])
	}
	return strings.Join(append(parts, c.Notes...), "; ")
}

// totals counts the cases by their status.
func (r Replay) totals() string {
	text := fmt.Sprintf("%s: %d passed, %d failed", games.Count(len(r), "case"), r.Count(Pass), r.Count(Fail))

	replayed, broken := r.Count(Replayed), r.Count(Broken)
	if replayed > 0 {
		text += fmt.Sprintf(", %d replayed with nothing expected", replayed)
	}
	if broken > 0 {
		text += ", " + games.Count(broken, "error")
	}
	return text
}
