package scenarios

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

var expectFields = fields[Case]{
	{
		name:  "expect",
		help:  "What the case should produce.",
		shape: "expect",
		role:  changesFindings,
		read:  readExpect,
	},
}

// underExpect stand under expect, beside the facts of the game. Expectation.entries writes them.
var underExpect = fields[Expectation]{
	{
		name:  "screen",
		help:  "What the terminal shows, typed lines included.",
		shape: "text",
		read:  readScreen,
	},
	{
		name:  "screen_file",
		help:  "A file that holds the screen.",
		shape: "text",
		read:  func(l *loader, e *Expectation, p pair) { l.setScreen(e, p, l.expectedFile(p)) },
	},
	{
		name:  "contains",
		help:  "Texts that the program must print somewhere.",
		shape: "list",
		read:  func(l *loader, e *Expectation, p pair) { e.Contains = l.soughtTexts(p) },
	},
	{
		name:  "not_contains",
		help:  "Texts that the program must not print anywhere.",
		shape: "list",
		read:  func(l *loader, e *Expectation, p pair) { e.NotContains = l.soughtTexts(p) },
	},
	{
		name:  "files",
		help:  "The files that the program writes: each name with its text, or with {file: PATH}.",
		shape: "files",
		read:  readExpectedFiles,
	},
	returnsField,
}

func readExpect(l *loader, c *Case, expect pair) {
	for _, p := range l.pairs("expect", expect.value) {
		l.readExpectKey(&c.Expect, p)
	}
	for _, wanted := range c.Expect.Contains {
		for _, banned := range c.Expect.NotContains {
			if banned != "" && strings.Contains(wanted, banned) {
				l.wrong(expect.key, "no output can contain %q without %q", wanted, banned)
			}
		}
	}
}

func (l *loader) readExpectKey(e *Expectation, p pair) {
	if f, ok := underExpect.find(p.name()); ok {
		f.read(l, e, p)
		return
	}
	if key, ok := games.FindKey(l.factKeys(), p.name()); ok {
		value := l.gameValue(key, p)
		e.Facts = append(e.Facts, Named[string]{Name: key.Name, Value: value.Text})
		return
	}
	l.unknownKey(p, slices.Concat(underExpect.names(), keyNames(l.factKeys())))
}

func readScreen(l *loader, e *Expectation, p pair) {
	text, _ := l.scalar(p)
	l.setScreen(e, p, Text{Inline: text})
}

func (l *loader) setScreen(e *Expectation, p pair, screen Text) {
	if e.Screen != nil {
		l.wrong(p.key, "give screen or screen_file, not both")
	}
	e.Screen = &screen
}

// soughtTexts reads one text, which may have several lines, or a list of them.
func (l *loader) soughtTexts(p pair) []string {
	entries := []pair{p}
	if p.value.Kind == yaml.SequenceNode && len(p.value.Content) > 0 {
		entries = l.sequence(p)
	}

	var texts []string
	for _, entry := range entries {
		text, ok := l.listItem(entry)
		if ok && text == "" {
			l.wrong(p.key, "%s needs a text that is not empty; put it in quotes if it starts with #", p.name())
		}
		texts = append(texts, text)
	}
	return texts
}

func readExpectedFiles(l *loader, e *Expectation, p pair) {
	for _, file := range l.namedFiles(p) {
		inline, path := l.textOrFile(file)
		text := Text{Inline: inline}
		if path != nil {
			text = l.expectedFile(*path)
		}
		e.Files = append(e.Files, Named[Text]{Name: file.name(), Value: text})
	}
}

// expectedFile only checks that the file opens. It may be large, so it is read when it is compared.
func (l *loader) expectedFile(p pair) Text {
	text := Text{Path: l.text(p)}
	if text.Path == "" || l.options.RubricOnly {
		return text
	}

	file, err := textfile.Open(l.file.Resolve(text.Path))
	switch {
	case err == nil:
		file.Close()
	case !errors.Is(err, fs.ErrNotExist):
		l.wrong(p.value, "cannot read %s: %v", text.Path, err)
	case !l.options.Updating:
		l.wrong(p.value, "cannot read %s: %v (run --update writes it)", text.Path, err)
	}
	return text
}
