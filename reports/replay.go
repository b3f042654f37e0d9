package reports

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"playmark/games"
)

// CaseStatus is the outcome of replaying a case.
type CaseStatus string

// The outcomes.
const (
	Pass     CaseStatus = "pass"
	Fail     CaseStatus = "fail"
	Replayed CaseStatus = "replayed" // nothing was expected of it
	Broken   CaseStatus = "error"    // our fault, or the machine's
)

// A CaseResult is one replayed case.
type CaseResult struct {
	File   string     `json:"file"`
	Name   string     `json:"name"`
	Status CaseStatus `json:"status"`
	Line   int        `json:"line"`
	// Problems says, a sentence each, why the case did not pass.
	Problems []string `json:"problems,omitempty"`
	Diffs    []*Diff  `json:"diffs,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	// Updated is set if the expectation has just been rewritten.
	Updated bool `json:"updated,omitempty"`
	// Screen is nil unless the transcript is to be printed.
	Screen Content `json:"-"`
}

// A Replay is the result of replaying scenarios, in the order of their files.
type Replay []CaseResult

// Count returns how many cases have a status.
func (r Replay) Count(status CaseStatus) (n int) {
	for i := range r {
		if r[i].Status == status {
			n++
		}
	}
	return n
}

// WriteJSON writes the replay for other programs.
func (r Replay) WriteJSON(w io.Writer) error {
	type withScreen struct {
		CaseResult
		Text string `json:"screen,omitempty"`
	}
	cases := make([]withScreen, len(r))
	for i, c := range r {
		var screen strings.Builder
		if err := c.writeScreen(&screen, func(s string) string { return s }); err != nil {
			return err
		}
		cases[i] = withScreen{c, screen.String()}
	}
	return writeJSON(w, struct {
		Format int          `json:"format"`
		Cases  []withScreen `json:"cases"`
	}{1, cases})
}

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (c CaseResult) writeScreen(w io.Writer, filter func(line string) string) error {
	if c.Screen == nil {
		return nil
	}
	screen, err := c.Screen()
	if err != nil {
		return err
	}
	defer screen.Close()
	for lines := bufio.NewReader(screen); ; {
		line, readErr := lines.ReadString('\n')
		if _, err := io.WriteString(w, filter(line)); err != nil || readErr == io.EOF {
			return err
		} else if readErr != nil {
			return readErr
		}
	}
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

var statusColors = map[string]color{string(Pass): green, string(Fail): red, string(Broken): red, string(Replayed): yellow}

// WriteTable writes the transcripts and differences, and then a summary.
func (r Replay) WriteTable(w io.Writer, t Terminal) error {
	out := bufio.NewWriter(w)
	for _, c := range r {
		if c.Screen == nil && c.Problems == nil {
			continue
		}
		title := wrap(SafeLine(fmt.Sprintf("%s  %s:%d  %s", strings.ToUpper(string(c.Status)), c.File, c.Line, c.Name)), t.width())
		out.WriteString(t.paint(statusColors[string(c.Status)], title) + "\n")
		if err := c.writeScreen(out, func(line string) string { return indent(Safe(strings.Replace(line, "\r\n", "\n", 1)), "") }); err != nil {
			return err
		}
		out.WriteString(c.details(t) + "\n")
	}
	out.WriteString(t.paintedTable([]string{"file", "case", "status", "note"}, r.summaryRows(), statusColors))
	out.WriteString(t.paragraph(r.totals(), ""))
	return out.Flush()
}

// maxListedCases is where a row for each case stops being a summary.
const maxListedCases = 200

func (r Replay) summaryRows() [][]string {
	var rows [][]string
	type group struct {
		file   string
		status CaseStatus
	}
	rowOf, sizes := map[group]int{}, map[group]int{}
	for _, c := range r {
		note := strings.Join(slices.Concat(c.Problems[:min(len(c.Problems), 1)], c.Notes), "; ")
		if len(r) <= maxListedCases || c.Problems != nil && len(rows) < maxListedCases {
			rows = append(rows, []string{c.File, c.Name, string(c.Status), note})
			continue
		}
		g := group{c.File, c.Status}
		if sizes[g]++; sizes[g] == 1 {
			rowOf[g], rows = len(rows), append(rows, []string{c.File, "", string(c.Status), ""})
		}
	}
	for g, row := range rowOf {
		rows[row][1] = "(" + games.Count(sizes[g], "case") + ")"
	}
	return rows
}

func (r Replay) totals() string {
	parts := []string{fmt.Sprintf("%d passed", r.Count(Pass)), fmt.Sprintf("%d failed", r.Count(Fail))}
	if n := r.Count(Replayed); n > 0 {
		parts = append(parts, fmt.Sprintf("%d replayed with nothing expected", n))
	}
	if n := r.Count(Broken); n > 0 {
		parts = append(parts, games.Count(n, "error"))
	}
	return games.Count(len(r), "case") + ": " + strings.Join(parts, ", ")
}

// WriteTAP writes version 13, because prove refuses 14.
func (r Replay) WriteTAP(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "TAP version 13\n1..%d\n", len(r))
	escape := strings.NewReplacer(`\`, `\\`, "#", `\#`)
	for i, c := range r {
		verdict, directive := "ok", ""
		if c.Status == Replayed {
			directive = " # SKIP nothing expected"
		} else if c.Status != Pass {
			verdict = "not ok"
		}
		fmt.Fprintf(out, "%s %d - %s%s\n", verdict, i+1, escape.Replace(SafeLine(c.File+": "+c.Name)), directive)
		out.WriteString(indent(c.details(Terminal{}), "# "))
		if err := c.writeScreen(out, func(line string) string { return indent(Safe(line), "# ") }); err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteJUnit writes a test suite for each file.
func (r Replay) WriteJUnit(w io.Writer) error {
	var report junitReport
	for _, c := range r {
		test := junitCase{Name: c.Name}
		var screen strings.Builder
		if err := c.writeScreen(&screen, Safe); err != nil {
			return err
		}
		test.Output = screen.String()
		problem := &junitProblem{Message: strings.Join(c.Problems, "; "), Text: c.details(Terminal{})}
		switch c.Status {
		case Fail:
			test.Failure = problem
		case Broken:
			test.Error = problem
		case Replayed:
			test.Skipped = &junitProblem{Message: "nothing expected"}
		}
		report.add(c.File, test)
	}
	return report.write(w)
}
