package playback

import (
	"fmt"
	"io"
	"maps"
	"os"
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
	// model is set for the screen of the reference.
	model *Playback
}

// Written returns what the case itself expects, or nil if it expects nothing.
func Written(c *scenarios.Case) *Expectation {
	if c.Expect.Empty() {
		return nil
	}
	return open(c.Suite.File, c.Expect)
}

func open(scenario *scenarios.File, written scenarios.Expectation) *Expectation {
	e := &Expectation{facts: written.Facts}
	if written.Screen != nil {
		e.screen = new(OpenText(scenario, *written.Screen))
	}
	for _, file := range written.Files {
		e.addFile(file.Name, OpenText(scenario, file.Value))
	}
	return e
}

// asExpectation returns what a case expects, if this playback is the reference's.
func (p *Playback) asExpectation(c *scenarios.Case) *Expectation {
	e := open(c.Suite.File, p.Complete(c, ""))
	if p.takesScreen(c) {
		e.screen = &ExpectedText{content: p.Screen(), model: p}
	}
	return e
}

// Complete returns a case's own expectation, with what the case takes from the reference as this playback has it.
// The screen is given, because it may be too large to hold.
func (p *Playback) Complete(c *scenarios.Case, screen string) scenarios.Expectation {
	e := c.Expect
	taken, produced := c.FromReference(), ToWrite(screen, p.Files)
	if p.takesScreen(c) {
		e.Screen = produced.Screen
	}
	if taken.Files {
		e.Files = produced.Files
	}
	if taken.Result {
		result := scenarios.Named[string]{Name: scenarios.ReturnsFact, Value: p.Facts[scenarios.ReturnsFact]}
		e.Facts = append(slices.Clip(e.Facts), result)
	}
	if taken.ExitCode {
		exitCode := scenarios.Named[string]{Name: scenarios.ExitCodeFact, Value: p.Facts[scenarios.ExitCodeFact]}
		e.Facts = append(slices.Clip(e.Facts), exitCode)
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
		return ExpectedText{written: text, content: games.Inline(text.Inline)}
	}
	return ExpectedText{written: text, content: fileContent(scenario.Resolve(text.Path), scenario.Unmarked())}
}

// sizeOf returns about how many bytes an expected text has, and 0 if its file is not there yet.
func sizeOf(scenario *scenarios.File, text scenarios.Text) int {
	if text.Path == "" {
		return len(text.Inline)
	}
	info, err := os.Stat(scenario.Resolve(text.Path))
	if err != nil {
		return 0
	}
	return int(info.Size())
}

func fileContent(path string, unmarked textfile.Encoding) games.Content {
	type readCloser struct {
		io.Reader
		io.Closer
	}
	return func() (io.ReadCloser, error) {
		f, err := textfile.Open(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", path, err)
		}
		return readCloser{unmarked.NewReaderUnlessMarked(f), f}, nil
	}
}

// Compare returns nil if the actual text is the expected one.
func (e ExpectedText) Compare(how games.Comparison, actual games.Content) (*games.Difference, error) {
	mayLackLastNewline := e.written.Path != "" // as some editors save files
	return how.Compare(e.content, actual, mayLackLastNewline)
}

// CompareScreen is [ExpectedText.Compare] for what is shown on a terminal, and not kept in a file.
func (e ExpectedText) CompareScreen(how games.Comparison, actual games.Content) (*games.Difference, error) {
	e.content = how.AsShown(e.content)
	return e.Compare(how, how.AsShown(actual))
}
