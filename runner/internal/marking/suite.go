package marking

import (
	"errors"
	"slices"

	"playmark/games"
	"playmark/games/all"
	"playmark/games/textfile"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// LoadSuite loads a file or a bundled suite, and checks that every case can be played on a real program, and judged.
func LoadSuite(name string, unmarked textfile.Encoding, observer progress.Observer) (*scenarios.Suite, error) {
	suite, err := load(name, scenarios.Options{Encoding: unmarked})
	if err != nil {
		return nil, err
	}
	for _, warning := range flawsInText(suite) {
		observer.Say("warning: " + warning)
	}

	var mistakes []error
	for _, c := range suite.Cases {
		_, unplayable := playback.Launch(c, 0)
		mistakes = append(mistakes, unplayable, checkJudged(c))
	}
	return suite, errors.Join(mistakes...)
}

// LoadRubric loads a suite for its rubric alone, without the files that it names.
func LoadRubric(name string, unmarked textfile.Encoding) (*scenarios.Suite, error) {
	return load(name, scenarios.Options{RubricOnly: true, Encoding: unmarked})
}

// load prefers the bundled suite of that name, since a file called jumble is most likely a compiled program.
func load(name string, options scenarios.Options) (*scenarios.Suite, error) {
	if bundled, err := scenarios.BundledSuite(name); err == nil {
		return bundled.Suite()
	}
	if !safefile.Exists(name) {
		hint := games.Suggest(name, bundledSuites())
		return nil, games.Mistakef("%q is neither a suite file nor a bundled suite%s", name, hint)
	}
	file, err := scenarios.Load(name, options)
	if err != nil {
		return nil, err
	}
	return file.Suite()
}

func bundledSuites() []string {
	return slices.DeleteFunc(all.Names(), func(game string) bool {
		_, err := scenarios.BundledSuite(game)
		return err != nil
	})
}

// checkJudged refuses a case that would give its marks to any program.
func checkJudged(c *scenarios.Case) error {
	isJudged := c.Suite.Reference != nil || playback.CanJudge(c, playback.Written(c))
	if c.Generator != nil && !isJudged {
		return c.Plan.At.Mistakef("case %q has generate, so the suite needs a reference to say what is right", c.Name)
	}
	if isJudged || c.Examiner != nil || c.Recorded != nil || !earnsMarks(c) {
		return nil
	}
	return c.Plan.At.Mistakef(
		"case %q expects nothing; add expect (run --update writes it), or a reference or checker", c.Name)
}

func earnsMarks(c *scenarios.Case) bool {
	for _, criterion := range c.Suite.Rubric {
		for _, weighted := range criterion.Cases {
			if weighted.Name == c.Name {
				return true
			}
		}
	}
	return false
}
