package runner

import "playmark/runner/internal/hosts"

// A Gradescope writes an autograder that marks with a suite.
type Gradescope struct {
	Suite string
	// Binary is a playmark for Linux; by default the running one.
	Binary string
	Output string
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	Observer Observer
}

// Run writes the zip.
func (g Gradescope) Run() error {
	suite, err := loadSuite(g.Suite, g.Encoding, g.Observer)
	if err != nil {
		return err
	}
	autograder := hosts.Gradescope{Suite: suite.File, SuiteName: g.Suite, Binary: g.Binary, Warn: g.Observer.Say}
	return autograder.Pack(g.Output)
}

// PackGradescope is short for [Gradescope.Run].
func PackGradescope(suiteName, binary, output string, observer Observer) error {
	return Gradescope{Suite: suiteName, Binary: binary, Output: output, Observer: observer}.Run()
}
