package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"
)

// WriteJUnit writes a test suite for each file.
func (r Replay) WriteJUnit(w io.Writer) error {
	var report junitReport
	for _, c := range r {
		test, err := c.junitCase()
		if err != nil {
			return err
		}
		report.add(c.File, test)
	}
	return report.write(w)
}

func (c CaseResult) junitCase() (junitCase, error) {
	screen, err := c.screenText()
	if err != nil {
		return junitCase{}, err
	}

	test := junitCase{Name: c.Name, Time: seconds(c.Elapsed), Output: Safe(screen)}
	switch c.Status {
	case Fail:
		test.Failure = c.junitProblem()
	case Broken:
		test.Error = c.junitProblem()
	case Replayed:
		test.Skipped = &junitProblem{Message: "nothing expected"}
	}
	return test, nil
}

func (c CaseResult) junitProblem() *junitProblem {
	return &junitProblem{Message: strings.Join(c.Problems, "; "), Text: c.details(Terminal{})}
}

// WriteJUnit writes a test suite for each student, with a test for each criterion.
// Results hold no clock, so that they repeat, and their times are 0.
func (r *Results) WriteJUnit(w io.Writer) error {
	var report junitReport
	for _, s := range r.Submissions {
		for _, c := range s.Criteria {
			report.add(SafeLine(s.ID), s.junitCase(c))
		}
	}
	return report.write(w)
}

func (s *Submission) junitCase(c Criterion) junitCase {
	test := junitCase{Name: c.ID}
	switch {
	case s.Status == Errored:
		test.Error = &junitProblem{Message: s.Error}
	case c.lostMarks():
		test.Failure = &junitProblem{Message: c.standing(), Text: s.criterionText(c.ID)}
	case c.Pending:
		test.Skipped = &junitProblem{Message: c.standing()}
	}
	return test
}

// The elements are those that Jenkins' schema allows. encoding/xml replaces what XML cannot hold.
type (
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	junitCounts struct {
		Tests    int     `xml:"tests,attr"`
		Failures int     `xml:"failures,attr"`
		Errors   int     `xml:"errors,attr"`
		Time     seconds `xml:"time,attr"`
	}
	junitSuite struct {
		Name string `xml:"name,attr"`
		junitCounts
		Skipped int         `xml:"skipped,attr"`
		Cases   []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Time    seconds       `xml:"time,attr"`
		Skipped *junitProblem `xml:"skipped"`
		Error   *junitProblem `xml:"error"`
		Failure *junitProblem `xml:"failure"`
		Output  string        `xml:"system-out,omitempty"`
	}
	junitProblem struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
)

type seconds time.Duration

// MarshalText gives the three decimals that the schema allows.
func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(s).Seconds()), nil
}

// add puts a test in the latest suite, or in a new one if that has another name.
func (r *junitReport) add(suiteName string, test junitCase) {
	startsSuite := len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != suiteName
	if startsSuite {
		r.Suites = append(r.Suites, junitSuite{Name: suiteName})
	}
	suite := &r.Suites[len(r.Suites)-1]

	test.Class = suiteName
	suite.Cases = append(suite.Cases, test)

	r.count(test)
	suite.count(test)
	if test.Skipped != nil {
		suite.Skipped++
	}
}

func (c *junitCounts) count(test junitCase) {
	c.Tests++
	c.Time += test.Time
	if test.Failure != nil {
		c.Failures++
	}
	if test.Error != nil {
		c.Errors++
	}
}

func (r *junitReport) write(w io.Writer) error {
	text, err := xml.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
