package runner

import (
	"playmark/runner/internal/hosts"
	"playmark/runner/internal/marking"
)

// PackGradescope writes a Gradescope autograder that marks with the suite.
// Binary is a playmark for Linux; by default the running one.
func PackGradescope(suiteName, binary, output string, observer Observer) error {
	suite, err := marking.LoadSuite(suiteName, observer)
	if err != nil {
		return err
	}
	autograder := hosts.Gradescope{Suite: suite.File, SuiteName: suiteName, Binary: binary, Warn: observer.Say}
	return autograder.Pack(output)
}
