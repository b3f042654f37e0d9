package scenarios

import (
	"errors"
	"io/fs"
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

var expectFields = fields[Expectation]{
	{"screen", "text", "What the terminal shows, typed lines included.", func(l *loader, e *Expectation, p pair) {
		text, _ := l.scalar(p)
		l.setScreen(e, p, Text{Inline: text})
	}},
	{"screen_file", "text", "A file that holds the screen.", func(l *loader, e *Expectation, p pair) {
		l.setScreen(e, p, l.expectedFile(p))
	}},
	{"files", "files", "The files that the program writes: each name with its text, or with {file: PATH}.", func(l *loader, e *Expectation, p pair) {
		for _, file := range l.pairs(p.name(), p.value) {
			l.plainName(file.key, "the file name", file.name())
			var text Text
			if path, ok := l.fileReference(file); ok {
				text = l.expectedFile(path)
			} else if file.value.Kind != yaml.MappingNode {
				text.Inline, _ = l.scalar(file)
			}
			e.Files = append(e.Files, Named[Text]{file.name(), text})
		}
	}},
}

func (l *loader) expectation(e *Expectation, expect pair) {
	game := l.suite.Game
	for _, p := range l.pairs("expect", expect.value) {
		if expectFields.read(l, e, p) {
			continue
		}
		if game == nil {
			l.unknownKey(p, expectFields.names())
		} else if key, ok := games.FindKey(game.Facts, p.name()); ok {
			v, _ := l.setting(p, key)
			e.Facts = append(e.Facts, Named[string]{key.Name, v.Text})
		} else {
			l.unknownKey(p, slices.Concat(expectFields.names(), keyNames(game.Facts)))
		}
	}
}

func (l *loader) setScreen(e *Expectation, p pair, text Text) {
	if e.Screen != nil {
		l.wrong(p.key, "give screen or screen_file, not both")
	}
	e.Screen = &text
}

var referenceFields = fields[pair]{
	{"file", "text", "The path of the file, relative to the scenario.", func(_ *loader, into *pair, p pair) { *into = p }},
}

// fileReference returns the entry of {file: PATH}, if p has that form.
func (l *loader) fileReference(p pair) (path pair, ok bool) {
	if p.value.Kind != yaml.MappingNode {
		return pair{}, false
	}
	referenceFields.readAll(l, &path, p)
	if len(p.value.Content) == 0 {
		l.wrong(p.value, "%s must be text or {file: PATH}", p.name())
	}
	return path, path.key != nil
}

// expectedFile only checks that the file opens. It may be large, so it is read when it is compared.
func (l *loader) expectedFile(p pair) Text {
	text := Text{Path: l.text(p)}
	if text.Path == "" || l.file.options.RubricOnly {
		return text
	}
	f, err := textfile.Open(l.file.Resolve(text.Path))
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case err == nil:
		f.Close()
	case !missing:
		l.wrong(p.value, "cannot read %s: %v", text.Path, err)
	case !l.file.options.Updating:
		l.wrong(p.value, "cannot read %s: %v (run --update writes it)", text.Path, err)
	}
	return text
}
