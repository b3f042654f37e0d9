package playback

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/scenarios"
)

// An Expectation is a case's own, or what the teacher's solution produced, ready to compare.
type Expectation struct {
	screen *ExpectedText
	files  []scenarios.Named[ExpectedText]
	facts  []scenarios.Named[string]
}

// An ExpectedText is a screen or a file as it should be.
type ExpectedText struct {
	written scenarios.Text
	content games.Content
}

// Written returns what the case itself expects, or nil if it expects nothing.
func Written(c *scenarios.Case) *Expectation {
	if c.Expect.Empty() {
		return nil
	}
	e := &Expectation{facts: c.Expect.Facts}
	if c.Expect.Screen != nil {
		e.screen = new(OpenText(c.Suite.File, *c.Expect.Screen))
	}
	for _, file := range c.Expect.Files {
		e.addFile(file.Name, OpenText(c.Suite.File, file.Value))
	}
	return e
}

// AsExpectation returns the screen and the files, for other programs to match.
func (p *Playback) AsExpectation() *Expectation {
	e := &Expectation{screen: &ExpectedText{content: p.Screen()}}
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		e.addFile(name, ExpectedText{content: games.Inline(p.Files[name])})
	}
	return e
}

func (e *Expectation) addFile(name string, text ExpectedText) {
	e.files = append(e.files, scenarios.Named[ExpectedText]{Name: name, Value: text})
}

// ToWrite returns a screen and files as a scenario would expect them.
func ToWrite(screen string, files map[string]string) scenarios.Expectation {
	e := scenarios.Expectation{Screen: &scenarios.Text{Inline: screen}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text := scenarios.Text{Inline: files[name]}
		e.Files = append(e.Files, scenarios.Named[scenarios.Text]{Name: name, Value: text})
	}
	return e
}

// OpenText prepares a text that a scenario expects. One that is kept in a file is read only when it is compared.
func OpenText(scenario *scenarios.File, text scenarios.Text) ExpectedText {
	if text.Path == "" {
		return ExpectedText{text, games.Inline(text.Inline)}
	}
	return ExpectedText{text, fileContent(scenario.Resolve(text.Path))}
}

func fileContent(path string) games.Content {
	type readCloser struct {
		io.Reader
		io.Closer
	}
	return func() (io.ReadCloser, error) {
		f, err := textfile.Open(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", path, err)
		}
		return readCloser{textfile.NewReader(f), f}, nil
	}
}

// Compare returns nil if the actual text is the expected one.
func (e ExpectedText) Compare(how games.Comparison, actual games.Content) (*games.Difference, error) {
	mayLackLastNewline := e.written.Path != "" // as some editors save files
	return how.Compare(e.content, actual, mayLackLastNewline)
}
