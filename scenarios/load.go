package scenarios

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

const (
	maxScenarioMiB = 32
	maxMistakes    = 200
)

// Options change what Load demands of the files that a scenario names.
type Options struct {
	// Updating lets files of expectations be missing.
	Updating bool
	// RubricOnly opens no other file. The cases cannot then be played.
	RubricOnly bool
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
	text, encoding, err := textfile.Decode(data)
	if err != nil {
		return nil, games.Place{File: path, Line: 1, Column: 1}.Mistakef("%v", err)
	}
	l := &loader{
		file:  &File{Path: path, Saved: data, Attachments: map[string][]byte{}, options: options, text: text, encoding: encoding},
		names: map[string]games.Place{},
		homes: keyHomes(),
	}
	documents, err := parseYAML(path, text)
	l.add(err)
	for _, root := range documents {
		l.document(root)
	}
	if len(documents) == 0 && err == nil {
		l.add(games.Place{File: path, Line: 1, Column: 1}.Mistakef("the file is empty; a scenario needs game and cases"))
	}
	l.linkRubrics()
	if len(l.mistakes) > 0 {
		return nil, l.failure()
	}
	return l.file, nil
}

//go:embed *.yaml suites/*.yaml
var bundle embed.FS

// Bundled returns the scenarios that come with playmark.
func Bundled() ([]*File, error) {
	names, _ := fs.Glob(bundle, "*.yaml")
	var files []*File
	for _, name := range names {
		file, err := loadBundled(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// BundledSuite returns the suite that comes with a game, or an error that is [fs.ErrNotExist].
func BundledSuite(game string) (*File, error) {
	return loadBundled("suites/" + game + ".yaml")
}

func loadBundled(name string) (*File, error) {
	data, err := bundle.ReadFile(name)
	if err != nil {
		return nil, err
	}
	file, err := Parse(path.Base(name), data, Options{})
	if err != nil {
		return nil, err
	}
	file.bundled = true
	return file, nil
}

// IsBundled says whether the file is part of playmark rather than on disk.
func (f *File) IsBundled() bool { return f.bundled }

// parseYAML returns the root of each document that is not empty, up to the first that cannot be used.
func parseYAML(path string, text []byte) ([]*yaml.Node, error) {
	if err := checkCharacters(path, text); err != nil {
		return nil, err
	}
	roots, err := decodeDocuments(text)
	if err != nil {
		err = locateSyntaxError(path, text, err)
	}
	for i, root := range roots {
		if err := checkExpansion(path, root); err != nil {
			return roots[:i], err
		}
	}
	return roots, err
}

func decodeDocuments(text []byte) ([]*yaml.Node, error) {
	var source io.Reader = bytes.NewReader(text)
	if !bytes.HasSuffix(text, []byte("\n")) && !bytes.HasSuffix(text, []byte("\r")) {
		// Otherwise a block on the last line would lose its own final newline.
		source = io.MultiReader(source, strings.NewReader("\n"))
	}
	var roots []*yaml.Node
	for decoder := yaml.NewDecoder(source); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err == io.EOF {
			return roots, nil
		} else if err != nil {
			return roots, err
		}
		if len(document.Content) == 1 && !isEmpty(document.Content[0]) {
			roots = append(roots, document.Content[0])
		}
	}
}

// A loader walks the YAML of one file and gathers its mistakes.
type loader struct {
	file     *File
	suite    *Suite
	names    map[string]games.Place
	homes    map[string]string
	setups   map[string]games.Setup
	mistakes []*games.Mistake
}

func (l *loader) at(n *yaml.Node) games.Place {
	return games.Place{File: l.file.Path, Line: n.Line, Column: n.Column}
}

func (l *loader) wrong(n *yaml.Node, format string, args ...any) {
	l.add(l.at(n).Mistakef(format, args...))
}

func (l *loader) add(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			l.add(inner)
		}
	} else if mistake, ok := errors.AsType[*games.Mistake](err); ok {
		l.mistakes = append(l.mistakes, mistake)
	} else if err != nil {
		l.mistakes = append(l.mistakes, &games.Mistake{At: games.Place{File: l.file.Path}, Message: err.Error()})
	}
}

// failure lists the mistakes in the order of the file, each once although cases may share a setting.
func (l *loader) failure() error {
	slices.SortStableFunc(l.mistakes, func(a, b *games.Mistake) int {
		return cmp.Or(cmp.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line), cmp.Compare(a.At.Column, b.At.Column))
	})
	seen := map[games.Mistake]bool{}
	var all []error
	for _, m := range l.mistakes {
		if !seen[*m] {
			seen[*m], all = true, append(all, m)
		}
	}
	if more := len(all) - maxMistakes; more > 0 {
		all = append(all[:maxMistakes], &games.Mistake{At: games.Place{File: l.file.Path}, Message: fmt.Sprintf("and %d more mistakes", more)})
	}
	return errors.Join(all...)
}
