package scenarios

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/splice"
	"playmark/scenarios/internal/syntax"
)

// caseIndent is the indentation of a case's keys in the files that we write.
const caseIndent = len("  - ")

// readable is the style of those files.
var readable = splice.Style{}

// Portable returns the whole suite, with its files gathered into a folder beside it.
func (f *File) Portable() (text []byte, files map[string][]byte, err error) {
	c, err := newCopier(f)
	if err != nil {
		return nil, nil, err
	}

	for _, s := range f.Suites {
		c.writePortableDocument(s)
	}
	return c.text.Bytes(), c.files, nil
}

func (c *copier) writePortableDocument(s *Suite) {
	c.startDocument()
	for _, p := range c.topKeys(s) {
		if p.name() == "checker" {
			fmt.Fprintf(&c.text, "checker: %s\n", readable.Quote(c.takeChecker(s.Checker)))
		} else {
			c.writeKey(s.Game, p, 0)
		}
	}

	c.startCases(s.Cases)
	for _, each := range s.Cases {
		c.writeCase(each, c.caseKeys(each), c.takeExpectedFiles(each.Expect))
	}
}

// takeChecker adds the files that a checker's command names to the copy.
// It returns the command with their paths there.
func (c *copier) takeChecker(command string) string {
	return commandWord().ReplaceAllStringFunc(command, func(word string) string {
		if c.companions[word] == nil {
			return word
		}
		moved := c.takeFile(word)
		if moved == path.Clean(word) {
			return word // a program in the suite's folder needs its ./
		}
		return moved
	})
}

// A copier writes a loaded file anew, without comments and aliases, and gathers the files that the new text names.
// What goes into the copy is for its caller to choose.
type copier struct {
	file       *File
	companions map[string][]byte
	// reader reads the nodes again. They have been checked, so it finds no mistake.
	reader *loader

	text  bytes.Buffer
	files map[string][]byte
}

func newCopier(f *File) (*copier, error) {
	companions, err := f.Companions()
	if err != nil {
		return nil, err
	}
	return &copier{
		file:       f,
		companions: companions,
		reader:     newLoader(f, Options{}),
		files:      map[string][]byte{},
	}, nil
}

// topKeys returns the keys of a document, apart from those that give its cases.
func (c *copier) topKeys(s *Suite) []pair {
	return c.keysExcept(s.node, append(testsFields.names(), "cases")...)
}

// caseKeys returns the keys of a case, apart from those that writeCase writes from their values.
func (c *copier) caseKeys(each *Case) []pair {
	return c.keysExcept(each.node, "name", "expect")
}

func (c *copier) keysExcept(mapping *yaml.Node, names ...string) []pair {
	return slices.DeleteFunc(c.reader.pairs("", mapping), func(p pair) bool {
		return slices.Contains(names, p.name())
	})
}

func (c *copier) startDocument() {
	if c.text.Len() > 0 {
		c.text.WriteString("---\n")
	}
}

func (c *copier) startCases(cases []*Case) {
	if len(cases) > 0 {
		c.text.WriteString("cases:\n")
	}
}

// writeCase always gives the name, because a default name would change if an earlier case were left out.
func (c *copier) writeCase(each *Case, keys []pair, expect Expectation) {
	fmt.Fprintf(&c.text, "  - name: %s\n", readable.Quote(each.Name))
	for _, p := range keys {
		c.writeKey(each.Suite.Game, p, caseIndent)
	}
	if !expect.Empty() {
		c.text.WriteString(readable.Block(expect.entry(), caseIndent))
	}
}

func (c *copier) writeKey(game *games.Game, p pair, indent int) {
	if isBlockOfMoves(game, p) {
		// Anywhere but in a block, its comments would be moves.
		c.text.WriteString(readable.Block(splice.Entry{Key: p.name(), Text: p.value.Value}, indent))
		return
	}
	fmt.Fprintf(&c.text, "%s%s: %s\n", strings.Repeat(" ", indent), p.name(), c.flowValue(p))
}

// flowValue returns a value on one line, and takes the attachments that it names.
func (c *copier) flowValue(p pair) string {
	var parts []string
	switch p.value.Kind {
	case yaml.MappingNode:
		for _, entry := range c.reader.pairs("", p.value) {
			parts = append(parts, readable.Word(entry.name())+": "+c.flowValue(entry))
		}
		return splice.FlowMapping(parts)
	case yaml.SequenceNode:
		for _, item := range c.reader.sequence(p) {
			parts = append(parts, cmp.Or(c.flowValue(item), `""`)) // or the item would be gone
		}
		return splice.FlowList(parts)
	}
	return c.flowScalar(p)
}

// bareValue also matches numbers, which need no quotes because values are read as written.
var bareValue = games.LazyPattern(`^[\w./][\w./-]*$`)

func (c *copier) flowScalar(p pair) string {
	if syntax.IsEmpty(p.value) {
		return "" // quotes would make it a text, which is no empty mapping or list
	}

	text, _ := c.reader.scalar(p)
	if c.file.namesAttachment[p] {
		text = c.takeFile(text)
	}
	if entry, isSupport := c.file.supportEntries[p]; isSupport {
		maps.Copy(c.files, entry.files)
		text = entry.name
	}
	if bareValue().MatchString(text) {
		return text
	}
	return readable.Quote(text)
}

// takeExpectedFiles adds an expectation's files to the copy, and returns it with their paths there.
func (c *copier) takeExpectedFiles(e Expectation) Expectation {
	moved := e.clone()
	for _, text := range moved.textsInFiles() {
		text.Path = c.takeFile(text.Path)
	}
	return moved
}

// takeFile adds a companion to the copy, and returns its path there.
func (c *copier) takeFile(written string) string {
	name := path.Clean(withSlashes(written))
	liesOutside := path.IsAbs(name) || strings.HasPrefix(name, "../")
	if liesOutside {
		name = path.Join(c.folderFor(path.Dir(name)), path.Base(name))
	}
	c.files[name] = c.companions[written]
	return name
}

// folderFor returns the folder of the copy that stands for one outside the suite's, without giving its name away.
func (c *copier) folderFor(outside string) string {
	digest := c.file.Digest(map[string][]byte{outside: nil})
	return "files/" + digest[:8]
}
