package scenarios

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// Public returns the suite for students: without comments, hidden cases, salt, reference and checker.
// Each visible case that is in outputs gets that expectation. The files that the copy
// still names are returned as well, under the names by which it knows them.
func (f *File) Public(outputs map[*Case]Expectation) (text []byte, files map[string][]byte, err error) {
	c := &copier{file: f, public: true, outputs: outputs}
	return c.copy()
}

// Portable returns the whole suite, with its files gathered into a folder beside it.
func (f *File) Portable() (text []byte, files map[string][]byte, err error) {
	return (&copier{file: f}).copy()
}

type copier struct {
	file    *File
	public  bool
	outputs map[*Case]Expectation

	companions, files map[string][]byte
	out               bytes.Buffer
}

func (c *copier) copy() (text []byte, files map[string][]byte, err error) {
	if c.companions, err = c.file.Companions(); err != nil {
		return nil, nil, err
	}
	c.files = map[string][]byte{}
	for _, s := range c.file.Suites {
		c.document(s)
	}
	return c.out.Bytes(), c.files, nil
}

func (c *copier) keeps(each *Case) bool {
	_, replaced := c.outputs[each]
	// Without its checker, a case that only the checker could judge would fail or pass by chance.
	return !c.public || !each.Hidden && each.Suite.Checker == "" && (replaced || !each.Expect.Empty())
}

func (c *copier) document(s *Suite) {
	cases := slices.DeleteFunc(slices.Clone(s.Cases), func(each *Case) bool { return !c.keeps(each) })
	if len(cases) == 0 && len(s.Rubric) == 0 && s.marksAt.Line == 0 {
		return
	}
	if c.out.Len() > 0 {
		c.out.WriteString("---\n")
	}
	l := &loader{file: c.file}
	for _, p := range l.pairs("", s.node) {
		switch name := p.name(); {
		case name == "cases", c.public && slices.Contains([]string{"salt", "reference", "checker"}, name):
		case name == "rubric" && c.public:
			c.rubric(s.Rubric)
		default:
			c.entry(l, s.Game, p, "")
		}
	}
	if whole, err := c.file.Suite(); c.public && err == nil && whole.node == s.node && len(s.Rubric) == 0 &&
		slices.ContainsFunc(whole.Cases, c.keeps) && slices.ContainsFunc(whole.Cases, func(each *Case) bool { return !c.keeps(each) }) {
		c.rubric(whole.Rubric) // the one that goes by the cases' weights
	}
	if len(cases) > 0 {
		c.out.WriteString("cases:\n")
	}
	for _, each := range cases {
		c.out.WriteString("  - name: " + readable.quote(each.Name) + "\n")
		expect, replaced := c.outputs[each]
		for _, p := range l.pairs("", each.node) {
			if p.name() != "name" && p.name() != "expect" {
				c.entry(l, s.Game, p, "    ")
			}
		}
		if !replaced {
			expect = c.withMovedFiles(each.Expect)
		}
		if _, body := readable.blockValue(tree{children: expect.trees()}, 4, 0); !expect.Empty() {
			c.out.WriteString("    expect:" + body + "\n")
		}
	}
}

func (c *copier) withMovedFiles(e Expectation) Expectation {
	move := func(t Text) Text {
		if t.Path != "" {
			t.Path = c.take(t.Path)
		}
		return t
	}
	if e.Files = slices.Clone(e.Files); e.Screen != nil {
		e.Screen = new(move(*e.Screen))
	}
	for i, file := range e.Files {
		e.Files[i].Value = move(file.Value)
	}
	return e
}

// take adds a companion to the copy. One that lies outside the suite's folder gets a place inside.
func (c *copier) take(written string) string {
	name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if path.IsAbs(name) || strings.HasPrefix(name, "../") {
		name = fmt.Sprintf("files/%.8s/%s", c.file.Digest(map[string][]byte{path.Dir(name): nil}), path.Base(name))
	}
	c.files[name] = c.companions[written]
	return name
}

func (c *copier) entry(l *loader, game *games.Game, p pair, margin string) {
	key, _ := games.FindKey(game.Settings, p.name())
	if p.name() == "checker" {
		for word := range strings.FieldsSeq(l.command(p)) {
			if word = strings.Trim(word, `"';`); c.companions[word] != nil {
				c.take(word)
			}
		}
	}
	namesFiles := key.Kind == games.File || p.name() == "reference" || p.name() == game.Moves.Name+"_file"
	if p.name() == game.Moves.Name && p.value.Style&yaml.LiteralStyle != 0 { // where comments are allowed
		head, body := readable.blockValue(tree{text: p.value.Value}, len(margin), 0)
		c.out.WriteString(margin + p.name() + ":" + head + body + "\n")
		return
	}
	c.out.WriteString(margin + p.name() + ": " + c.flow(l, p.value, namesFiles) + "\n")
}

var bareWord = games.LazyPattern(`^[\w./][\w./-]*$`)

// flow writes a value on one line, with its aliases spelt out.
func (c *copier) flow(l *loader, n *yaml.Node, namesFiles bool) string {
	var parts []string
	switch n = resolve(n); n.Kind {
	case yaml.MappingNode:
		for _, p := range l.pairs("", n) {
			parts = append(parts, readable.key(p.name())+": "+c.flow(l, p.value, p.name() == "file" && c.companions[p.value.Value] != nil))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, c.flow(l, item, namesFiles))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	text, _ := l.scalar(pair{n, n})
	if namesFiles {
		text = c.take(text)
	}
	if isEmpty(n) {
		return `""`
	} else if bareWord().MatchString(text) {
		return text
	}
	return readable.quote(text)
}

// rubric leaves the marks of hidden cases to a manual criterion, so that students see the true total.
func (c *copier) rubric(rubric []Criterion) {
	c.out.WriteString("rubric:\n")
	for _, criterion := range rubric {
		var names, deductions []string
		var all, visible games.Marks
		for _, weighted := range criterion.Cases {
			cases := c.file.Cases()
			if all += weighted.Value; c.keeps(cases[slices.IndexFunc(cases, func(each *Case) bool { return each.Name == weighted.Name })]) {
				names, visible = append(names, readable.quote(weighted.Name)), visible+weighted.Value
			}
		}
		for _, code := range sortedKeys(criterion.Deductions) {
			deductions = append(deductions, strconv.Quote(code)+": "+criterion.Deductions[code].String())
		}
		marks, more := criterion.Marks, ""
		if visible > 0 {
			marks, more = marks.Share(visible, all), ", cases: ["+strings.Join(names, ", ")+"]"
		}
		if deductions != nil {
			more += ", deductions: {" + strings.Join(deductions, ", ") + "}"
		}
		if more == "" {
			more = ", manual: true"
		}
		const line = "  - {id: %s, title: %s, marks: %s%s}\n"
		fmt.Fprintf(&c.out, line, readable.key(criterion.ID), readable.quote(criterion.Title), marks, more)
		if marks < criterion.Marks {
			fmt.Fprintf(&c.out, line, readable.key(criterion.ID+"-hidden"), `"Hidden cases"`, criterion.Marks-marks, ", manual: true")
		}
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
