package reports

import (
	"bufio"
	"io"
	"strings"
	"time"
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
	// Elapsed differs from run to run, so only JUnit, whose readers ask for it, shows it.
	Elapsed time.Duration `json:"-"`
}

// A Replay is the result of replaying scenarios, in the order of their files.
type Replay []CaseResult

// Count returns how many cases have a status.
func (r Replay) Count(status CaseStatus) int {
	count := 0
	for i := range r {
		if r[i].Status == status {
			count++
		}
	}
	return count
}

// writeScreen passes the transcript, if there is one, through a filter. It holds only a line at a time.
func (c CaseResult) writeScreen(w io.Writer, filter func(line string) string) error {
	if c.Screen == nil {
		return nil
	}
	screen, err := c.Screen()
	if err != nil {
		return err
	}
	defer screen.Close()

	lines := bufio.NewReader(screen)
	for {
		line, readErr := lines.ReadString('\n')
		if _, err := io.WriteString(w, filter(line)); err != nil {
			return err
		}
		if readErr == io.EOF {
			return nil
		}
		if readErr != nil {
			return readErr
		}
	}
}

// screenText returns the whole transcript, for formats that cannot be written a line at a time.
func (c CaseResult) screenText() (string, error) {
	var text strings.Builder
	err := c.writeScreen(&text, func(line string) string { return line })
	return text.String(), err
}
