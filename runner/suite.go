package runner

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"playmark/games"
	"playmark/games/all"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// loadSuite prefers the bundled suite of that name, since a file called jumble is most likely a compiled program.
func loadSuite(name string, options scenarios.Options) (*scenarios.Suite, error) {
	file, err := scenarios.BundledSuite(name)
	if err != nil && exists(name) {
		file, err = scenarios.Load(name, options)
	} else if err != nil {
		bundled := slices.DeleteFunc(all.Names(), func(game string) bool { _, err := scenarios.BundledSuite(game); return err != nil })
		err = mistakef("%q is neither a suite file nor a bundled suite%s", name, games.Suggest(name, bundled))
	}
	if err != nil {
		return nil, err
	}
	return file.Suite()
}

// loadMarkingSuite also checks that every case can be played on a real program, and judged.
func loadMarkingSuite(name string, observer Observer) (*scenarios.Suite, error) {
	suite, err := loadSuite(name, scenarios.Options{})
	if err != nil {
		return nil, err
	}
	var mistakes []error
	for _, c := range suite.Cases {
		mistakes = append(mistakes, checkStaging(c))
		if c.Expect.Empty() && suite.Reference == nil && suite.Checker == "" && isCounted(suite, c) {
			mistakes = append(mistakes, c.Plan.At.Mistakef("case %q expects nothing; add expect (run --update writes it), or a reference or checker", c.Name))
		}
	}
	for _, warning := range suite.File.Warnings {
		observer.Say("warning: " + warning)
	}
	return suite, errors.Join(mistakes...)
}

func isCounted(suite *scenarios.Suite, c *scenarios.Case) bool {
	return slices.ContainsFunc(suite.Rubric, func(criterion scenarios.Criterion) bool {
		return slices.ContainsFunc(criterion.Cases, func(w scenarios.Named[games.Marks]) bool { return w.Name == c.Name })
	})
}

func schemeOf(suite *scenarios.Suite) store.Scheme {
	name := filepath.Base(suite.File.Path)
	if suite.File.IsBundled() {
		name = suite.File.Stem()
	}
	return store.Scheme{
		SuiteName: name, Game: suite.Game.Name, Title: cmp.Or(suite.Title, suite.File.Stem()), Feedback: suite.Feedback,
		Rubric: suite.Rubric, Files: map[string][]byte{store.SuiteFile: suite.File.Saved},
	}
}

// recordSuite returns the suite's digest, and a scheme that holds a working copy of it.
func recordSuite(suite *scenarios.Suite) (digest string, scheme store.Scheme, err error) {
	scheme = schemeOf(suite)
	companions, err := suite.File.Companions()
	if err == nil && len(companions) > 0 {
		var text []byte
		var files map[string][]byte
		text, files, err = suite.File.Portable()
		for name, data := range files {
			scheme.Files[path.Join("suite-files", name)] = data
		}
		scheme.Files[path.Join("suite-files", scheme.SuiteName)] = text
	}
	return suite.File.Digest(companions), scheme, err
}

// firstSeed stays below 32768, which even a short can hold.
func firstSeed(salt string) uint32 {
	if salt == "" {
		return 1
	}
	return 1000 + numberFrom(salt)%31_000
}

// numberFrom hashes a text, in the same way in every release.
func numberFrom(text string) uint32 {
	n, _ := strconv.ParseUint(store.Digest(text)[:8], 16, 32)
	return uint32(n)
}
