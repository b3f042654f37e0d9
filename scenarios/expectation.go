package scenarios

import (
	"slices"

	"playmark/scenarios/internal/splice"
)

// An Expectation is what a case should produce.
type Expectation struct {
	Screen *Text
	Files  []Named[Text]
	Facts  []Named[string]
	// Contains and NotContains are sought in what the program itself prints.
	Contains, NotContains []string
}

// A Text stands in the scenario, or in the file at Path, which is as written there.
type Text struct {
	Inline string
	Path   string
}

// Empty says whether nothing is expected.
func (e Expectation) Empty() bool {
	return !e.coversScreen() && len(e.Files) == 0 && len(e.Facts) == 0
}

// SeeksTexts says whether there are texts to be found, or not to be found.
func (e Expectation) SeeksTexts() bool {
	return len(e.Contains) > 0 || len(e.NotContains) > 0
}

func (e Expectation) coversScreen() bool {
	return e.Screen != nil || e.SeeksTexts()
}

// Paths returns the files that an expectation names, as they are written.
func (e Expectation) Paths() []string {
	var paths []string
	for _, text := range e.textsInFiles() {
		paths = append(paths, text.Path)
	}
	return paths
}

// textsInFiles points at each text that has a path. The digest and the copies know of no others.
func (e Expectation) textsInFiles() []*Text {
	var texts []*Text
	if e.Screen != nil && e.Screen.Path != "" {
		texts = append(texts, e.Screen)
	}
	for i, file := range e.Files {
		if file.Value.Path != "" {
			texts = append(texts, &e.Files[i].Value)
		}
	}
	return texts
}

// clone returns an expectation whose texts can be changed without touching these.
func (e Expectation) clone() Expectation {
	if e.Screen != nil {
		e.Screen = new(*e.Screen)
	}
	e.Files = slices.Clone(e.Files)
	return e
}

// entry returns the key expect, ready to be written.
func (e Expectation) entry() splice.Entry {
	return splice.Entry{Key: "expect", Children: e.entries()}
}

// entries returns the keys under expect. It is the reverse of underExpect.
func (e Expectation) entries() []splice.Entry {
	var entries []splice.Entry
	for _, fact := range e.Facts {
		entries = append(entries, splice.Entry{Key: fact.Name, Text: fact.Value, Bare: true})
	}
	if len(e.Contains) > 0 {
		entries = append(entries, listEntry("contains", e.Contains))
	}
	if len(e.NotContains) > 0 {
		entries = append(entries, listEntry("not_contains", e.NotContains))
	}
	if e.Screen != nil {
		entries = append(entries, screenEntry(*e.Screen))
	}
	if len(e.Files) > 0 {
		entries = append(entries, filesEntry(e.Files))
	}
	return entries
}

func listEntry(key string, texts []string) splice.Entry {
	var items []string
	for _, text := range texts {
		items = append(items, readable.Quote(text))
	}
	return splice.Entry{Key: key, Text: splice.FlowList(items), Bare: true}
}

func screenEntry(screen Text) splice.Entry {
	if screen.Path != "" {
		return splice.Entry{Key: "screen_file", Text: screen.Path}
	}
	return splice.Entry{Key: "screen", Text: screen.Inline}
}

func filesEntry(files []Named[Text]) splice.Entry {
	all := splice.Entry{Key: "files"}
	for _, file := range files {
		entry := splice.Entry{Key: file.Name, Text: file.Value.Inline}
		if file.Value.Path != "" {
			entry.Children = []splice.Entry{{Key: "file", Text: file.Value.Path}}
		}
		all.Children = append(all.Children, entry)
	}
	return all
}
