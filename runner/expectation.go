package runner

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/scenarios"
)

// An expectation is a case's own, or what the teacher's solution produced, ready to compare.
type expectation struct {
	screen *expectedText
	files  []scenarios.Named[expectedText]
	facts  []scenarios.Named[string]
}

type expectedText struct {
	scenarios.Text
	content reports.Content
}

func expectationOf(c *scenarios.Case) *expectation {
	if c.Expect.Empty() {
		return nil
	}
	e := &expectation{facts: c.Expect.Facts}
	if c.Expect.Screen != nil {
		e.screen = new(openText(c.Suite.File, *c.Expect.Screen))
	}
	for _, file := range c.Expect.Files {
		e.files = append(e.files, scenarios.Named[expectedText]{Name: file.Name, Value: openText(c.Suite.File, file.Value)})
	}
	return e
}

// asExpectation returns the screen and files of a playback, for other programs to match.
func (p *playback) asExpectation() *expectation {
	e := &expectation{screen: &expectedText{content: p.screen.open}}
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		e.files = append(e.files, scenarios.Named[expectedText]{Name: name, Value: expectedText{content: reports.Inline(p.files[name])}})
	}
	return e
}

func openText(file *scenarios.File, text scenarios.Text) expectedText {
	if text.Path == "" {
		return expectedText{text, reports.Inline(text.Inline)}
	}
	return expectedText{text, func() (io.ReadCloser, error) {
		f, err := textfile.Open(file.Resolve(text.Path))
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", file.Resolve(text.Path), err)
		}
		buffered := bufio.NewReader(f)
		head, _ := buffered.Peek(400) // a short file is no error
		return struct {
			io.Reader
			io.Closer
		}{textfile.Detect(head).NewReader(buffered), f}, nil
	}}
}

func (e expectedText) compare(how games.Comparison, actual reports.Content) (*reports.Diff, error) {
	return reports.Compare(how, e.content, actual, e.Path != "")
}

// A mismatch says how a playback differs from its expectation. It has no problems if it does not.
type mismatch struct {
	problems []string
	diffs    []*reports.Diff
}

func (p *playback) against(e *expectation, usual games.Level) (m mismatch, err error) {
	how := p.c.Comparison
	how.Level = cmp.Or(how.Level, usual)
	for _, fact := range e.facts {
		if got := cmp.Or(p.facts[fact.Name], "unknown"); got != fact.Value {
			m.problems = append(m.problems, fmt.Sprintf("%s is %s, expected %s", fact.Name, got, fact.Value))
		}
	}
	if p.varying != "" {
		m.problems = append(m.problems, p.varying)
	}
	if e.screen != nil && (e.screen.Inline == "" || e.screen.Inline != string(p.screen.text)) {
		diff, err := e.screen.compare(how, p.screen.open)
		if err != nil {
			return m, err
		}
		if diff != nil {
			m.add("screen", diff, p.typedUpTo(diff.FirstLine()))
			if p.c.Seeds.Len() > 1 {
				m.problems[len(m.problems)-1] += fmt.Sprintf(" (seed %d)", p.seedAt(diff.FirstLine()))
			}
		}
	}
	for _, file := range e.files {
		content, written := p.file(file.Name)
		if !written {
			m.problems = append(m.problems, file.Name+" was not written"+p.otherFiles())
			continue
		}
		diff, err := file.Value.compare(how, reports.Inline(content))
		if err != nil {
			return m, err
		}
		if diff != nil {
			m.add(file.Name, diff, p.typedUpTo(math.MaxInt32))
		}
	}
	return m, nil
}

func (m *mismatch) add(name string, diff *reports.Diff, typed []string) {
	diff.Name = name
	diff.SetTyped(typed)
	m.problems = append(m.problems, fmt.Sprintf("%s differs at line %d", name, diff.FirstLine()))
	m.diffs = append(m.diffs, diff)
}

func (p *playback) otherFiles() string {
	if len(p.files) == 0 {
		return ""
	}
	names := slices.Sorted(maps.Keys(p.files))
	return " (but " + strings.Join(names[:min(len(names), 5)], ", ") + " was)"
}

// file returns a file as the run left it, which may be as it was given.
func (p *playback) file(name string) (string, bool) {
	if content, ok := p.files[name]; ok {
		return content, true
	}
	content, ok := p.c.InputFiles[name]
	return content, ok
}
