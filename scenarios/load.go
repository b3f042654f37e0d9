package scenarios

import (
	"playmark/games"
	"playmark/games/textfile"
	"playmark/scenarios/internal/syntax"
)

const maxScenarioMiB = 32

// Options change what Load demands of the files that a scenario names.
type Options struct {
	// Updating lets files of expectations be missing.
	Updating bool
	// RubricOnly opens no other file. The cases cannot then be played.
	RubricOnly bool
	// Encoding is that of the scenario and its expected texts, where they have no byte-order mark.
	Encoding textfile.Encoding
}

// Load reads and checks a scenario file. Its error joins a [games.Mistake] for everything that is wrong.
func Load(path string, options Options) (*File, error) {
	data, err := textfile.Read(path, maxScenarioMiB)
	if err != nil {
		return nil, games.Place{File: path}.Mistakef("%v", err)
	}
	return Parse(path, data, options)
}

// Parse is like [Load] for a file that is already in memory.
func Parse(path string, data []byte, options Options) (*File, error) {
	text, encoding, err := options.Encoding.Decode(data)
	if err != nil {
		return nil, startOf(path).Mistakef("%v", err)
	}
	file := &File{
		Path:            path,
		Saved:           data,
		Attachments:     map[string][]byte{},
		text:            text,
		encoding:        encoding,
		unmarked:        options.Encoding,
		namesAttachment: map[pair]bool{},
		supportEntries:  map[pair]supportEntry{},
	}
	if encoding.IsGuessed() {
		file.Warnings = append(file.Warnings, path+": "+textfile.LatinWarning)
	}

	l := newLoader(file, options)
	l.readFile()
	if len(l.mistakes) > 0 {
		return nil, l.failure()
	}
	return file, nil
}

func (l *loader) readFile() {
	documents, err := syntax.Parse(l.file.Path, l.file.text)
	l.add(err)
	if err == nil && len(documents) == 0 {
		l.wrongAt(startOf(l.file.Path), "the file is empty; a scenario needs game and cases")
	}

	for _, root := range documents {
		l.readDocument(root)
	}

	// These checks need all keys, and a criterion may name the cases of any document.
	for _, s := range l.file.Suites {
		l.linkRubric(s)
		l.checkRulePrices(s)
		l.checkToolchain(s)
	}
}

func startOf(path string) games.Place {
	return games.Place{File: path, Line: 1, Column: 1}
}
