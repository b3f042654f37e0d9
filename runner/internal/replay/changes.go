package replay

import (
	"bytes"
	"io"
	"os"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// changes gathers all that an update will write before it writes any, so that a conflict leaves every file alone.
type changes struct {
	scenarios    []*scenarios.File
	expectations map[*scenarios.File]map[*scenarios.Case]scenarios.Expectation
	// claims holds the content for each file of expected text; staleFiles lists those that need it.
	claims     map[string]claim
	staleFiles []string
}

type claim struct {
	by      *scenarios.Case
	content games.Content
}

func newChanges() *changes {
	return &changes{
		expectations: map[*scenarios.File]map[*scenarios.Case]scenarios.Expectation{},
		claims:       map[string]claim{},
	}
}

// expect gives a case a new expectation in its scenario.
func (ch *changes) expect(c *scenarios.Case, expectation scenarios.Expectation) {
	file := c.Suite.File
	if ch.expectations[file] == nil {
		ch.scenarios = append(ch.scenarios, file)
		ch.expectations[file] = map[*scenarios.Case]scenarios.Expectation{}
	}
	ch.expectations[file][c] = expectation
}

// claimFile says what a case needs a file of expected text to hold. Cases that share one must agree.
func (ch *changes) claimFile(c *scenarios.Case, path string, actual games.Content, stale bool) error {
	name := c.Suite.File.Resolve(path)
	if stale && isInputOf(c.Suite.File, name) {
		return c.Plan.At.Mistakef("%s is an input of this scenario, so it cannot be rewritten as an expectation", name)
	}
	key := safefile.Canonical(name)
	if stale && !slices.Contains(ch.staleFiles, key) {
		ch.staleFiles = append(ch.staleFiles, key)
	}

	first, shared := ch.claims[key]
	if !shared {
		ch.claims[key] = claim{c, actual}
		return nil
	}
	difference, err := playback.Comparison(c, games.Exact).Compare(first.content, actual, false)
	if difference == nil {
		return err
	}
	return c.Plan.At.Mistakef(
		"cases %q and %q expect the same file, %s, but their outputs differ", first.by.Name, c.Name, name)
}

func isInputOf(scenario *scenarios.File, name string) bool {
	for attachment := range scenario.Attachments {
		if safefile.Same(scenario.Resolve(attachment), name) {
			return true
		}
	}
	return safefile.Same(scenario.Path, name)
}

func (ch *changes) write(unmarked textfile.Encoding) error {
	rewritten := make([][]byte, len(ch.scenarios))
	for i, file := range ch.scenarios {
		text, err := ch.rewrite(file)
		if err != nil {
			return err
		}
		rewritten[i] = text
	}

	for _, name := range ch.staleFiles {
		if err := writeExpectedText(name, ch.claims[name].content, unmarked); err != nil {
			return err
		}
	}
	for i, file := range ch.scenarios {
		if bytes.Equal(rewritten[i], file.Saved) {
			continue
		}
		if err := safefile.Write(file.Path, rewritten[i]); err != nil {
			return err
		}
	}
	return nil
}

func (ch *changes) rewrite(file *scenarios.File) ([]byte, error) {
	text, err := file.Rewrite(ch.expectations[file])
	if err != nil {
		return nil, err
	}
	if now, err := os.ReadFile(file.Path); err != nil || !bytes.Equal(now, file.Saved) {
		return nil, games.Place{File: file.Path}.Mistakef("the file changed during the run, so it was not updated")
	}
	return text, nil
}

func writeExpectedText(name string, content games.Content, unmarked textfile.Encoding) error {
	const enoughToTellEncoding = 400
	head, err := playback.Head(content, enoughToTellEncoding)
	if err != nil {
		return err
	}
	return safefile.Fill(name, func(w io.Writer) error {
		wouldBeMisread := unmarked != textfile.Encoding{} || !textfile.Detect([]byte(head)).Bare()
		if wouldBeMisread {
			io.WriteString(w, "\ufeff")
		}
		return playback.Copy(w, content)
	})
}
