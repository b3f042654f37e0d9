package scenarios

import (
	"cmp"
	"errors"
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/syntax"
)

const maxMistakes = 200

// A loader walks the YAML of one file. It notes each mistake and goes on, so that one run reports them all.
// So its methods return no error, and after a mistake their result is only a stand-in.
type loader struct {
	file     *File
	options  Options
	mistakes []*games.Mistake
	// caseNames holds where each name was first used, by its [FolderKey].
	caseNames map[string]games.Place
	// homes is the result of keyHomes. Fields cannot call that, because it refers to their own tables.
	homes map[string]string

	// suite is the document that is being read. Its Game is nil if that key is missing or wrong.
	suite *Suite
	// setups holds that document's setups, by the identity of their settings.
	setups map[string]games.Setup
}

func newLoader(file *File, options Options) *loader {
	return &loader{
		file:      file,
		options:   options,
		caseNames: map[string]games.Place{},
		homes:     keyHomes(),
	}
}

func (l *loader) at(n *yaml.Node) games.Place {
	return syntax.Place(l.file.Path, n)
}

// wrong notes a mistake at a node.
func (l *loader) wrong(n *yaml.Node, format string, args ...any) {
	l.wrongAt(l.at(n), format, args...)
}

func (l *loader) wrongAt(at games.Place, format string, args ...any) {
	l.add(at.Mistakef(format, args...))
}

// add notes an error, which may be nil or join several.
func (l *loader) add(err error) {
	if err == nil {
		return
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			l.add(inner)
		}
		return
	}

	mistake, ok := errors.AsType[*games.Mistake](err)
	if !ok {
		mistake = &games.Mistake{At: games.Place{File: l.file.Path}, Message: err.Error()}
	}
	l.mistakes = append(l.mistakes, mistake)
}

// A checkpoint is a moment in the loading. With it, a check can keep quiet about what follows from an earlier mistake.
type checkpoint int

func (l *loader) checkpoint() checkpoint {
	return checkpoint(len(l.mistakes))
}

func (l *loader) cleanSince(earlier checkpoint) bool {
	return l.checkpoint() == earlier
}

// failure lists the mistakes in the order of the file, each once although cases may share a setting.
func (l *loader) failure() error {
	slices.SortStableFunc(l.mistakes, byPlace)

	var distinct []error
	seen := map[games.Mistake]bool{}
	for _, mistake := range l.mistakes {
		if !seen[*mistake] {
			seen[*mistake] = true
			distinct = append(distinct, mistake)
		}
	}

	if len(distinct) > maxMistakes {
		rest := games.Place{File: l.file.Path}.Mistakef("and %d more mistakes", len(distinct)-maxMistakes)
		distinct = append(distinct[:maxMistakes], rest)
	}
	return errors.Join(distinct...)
}

func byPlace(a, b *games.Mistake) int {
	return cmp.Or(
		cmp.Compare(a.At.File, b.At.File),
		cmp.Compare(a.At.Line, b.At.Line),
		cmp.Compare(a.At.Column, b.At.Column),
	)
}
