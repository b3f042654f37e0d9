package reports

import (
	"encoding/xml"
	"io"
)

// The elements are those that Jenkins' schema allows. encoding/xml replaces what XML cannot hold.
type (
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	junitCounts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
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

func (r *junitReport) add(suiteName string, test junitCase) {
	if len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != suiteName {
		r.Suites = append(r.Suites, junitSuite{Name: suiteName})
	}
	suite := &r.Suites[len(r.Suites)-1]
	test.Class = suiteName
	suite.Cases = append(suite.Cases, test)
	suite.count(test)
	r.count(test)
	if test.Skipped != nil {
		suite.Skipped++
	}
}

func (c *junitCounts) count(test junitCase) {
	c.Tests++
	if test.Failure != nil {
		c.Failures++
	}
	if test.Error != nil {
		c.Errors++
	}
}

func (r *junitReport) write(w io.Writer) error {
	text, err := xml.MarshalIndent(r, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}
