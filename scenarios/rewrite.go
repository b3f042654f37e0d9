package scenarios

import (
	"bytes"
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// Rewrite returns the file with the given cases' expectations changed, and every other byte as it was.
// A wanted expectation must have at least the keys of the present one.
//
// yaml.v3's encoder corrupts transcripts, so the new text is spliced in and checked by loading it.
func (f *File) Rewrite(wanted map[*Case]Expectation) ([]byte, error) {
	at := games.Place{File: f.Path}
	if saved, err := f.encoding.Encode(f.text); err != nil || !bytes.Equal(saved, f.Saved) {
		return nil, at.Mistakef("the file mixes encodings; save it as UTF-8 and update it again")
	}
	var goal []Expectation
	for _, c := range f.Cases() {
		expect, changed := wanted[c]
		if !changed {
			expect = c.Expect
		}
		goal = append(goal, expect)
	}
	for _, style := range []textStyle{readable, quoted} {
		if saved, ok := f.spliceUntil(goal, style); ok {
			return saved, nil
		}
	}
	return nil, at.Mistakef("the expectations could not be rewritten in place; write out the cases that are aliases of others")
}

// spliceUntil takes several rounds, because a change to an anchored value also reaches its aliases.
func (f *File) spliceUntil(goal []Expectation, style textStyle) ([]byte, bool) {
	if f.encoding.Name == "Latin-1" {
		style |= asciiOnly
	}
	for range 5 {
		cases := f.Cases()
		if len(cases) != len(goal) {
			break
		}
		s := newSplicer(f.text, style)
		settled := true
		for i, c := range cases {
			if changes := goal[i].changesFrom(c.Expect); len(changes) > 0 {
				settled = false
				s.set(c.node, tree{key: "expect", children: goal[i].trees()}, tree{children: changes})
			}
		}
		if settled {
			return f.Saved, true
		}
		saved, err := f.encoding.Encode(s.apply())
		if err != nil {
			break
		}
		if f, err = Parse(f.Path, saved, Options{Updating: true, RubricOnly: true}); err != nil {
			break
		}
	}
	return nil, false
}

// A tree is a key with a text, a bare word or further keys.
type tree struct {
	key      string
	text     string
	bare     bool
	children []tree
}

func (e Expectation) trees() []tree {
	var trees []tree
	for _, fact := range e.Facts {
		trees = append(trees, tree{key: fact.Name, text: fact.Value, bare: true})
	}
	switch {
	case e.Screen == nil:
	case e.Screen.Path != "":
		trees = append(trees, tree{key: "screen_file", text: e.Screen.Path})
	default:
		trees = append(trees, tree{key: "screen", text: e.Screen.Inline})
	}
	files := tree{key: "files"}
	for _, file := range e.Files {
		t := tree{key: file.Name, text: file.Value.Inline}
		if file.Value.Path != "" {
			t.children = []tree{{key: "file", text: file.Value.Path}}
		}
		files.children = append(files.children, t)
	}
	if len(files.children) > 0 {
		trees = append(trees, files)
	}
	return trees
}

func (e Expectation) changesFrom(old Expectation) []tree {
	return changedTrees(e.trees(), old.trees())
}

func changedTrees(wanted, present []tree) []tree {
	var changed []tree
	for _, w := range wanted {
		p, ok := childNamed(present, w.key)
		differs := !ok || w.text != p.text
		if w.children != nil {
			w.children = changedTrees(w.children, p.children)
			differs = w.children != nil
		}
		if differs {
			changed = append(changed, w)
		}
	}
	return changed
}

func childNamed(trees []tree, key string) (tree, bool) {
	i := slices.IndexFunc(trees, func(t tree) bool { return t.key == key })
	if i < 0 {
		return tree{}, false
	}
	return trees[i], true
}

// set makes the mapping's entry equal to whole, touching only the keys in changes where it can.
func (s *splicer) set(mapping *yaml.Node, whole, changes tree) {
	for i := 0; i < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], mapping.Content[i+1]
		if resolve(key).Value != whole.key {
			continue
		}
		if value.Kind != yaml.MappingNode || len(value.Content) == 0 || whole.children == nil {
			s.replace(mapping, key, value, whole)
			return
		}
		for _, change := range changes.children {
			child, _ := childNamed(whole.children, change.key)
			s.set(value, child, change)
		}
		return
	}
	s.insert(mapping, whole)
}

// An edit replaces text[from:to].
type edit struct {
	from, to int
	text     string
	// depth orders insertions at one offset: the innermost mapping's comes first.
	depth int
}

func (s *splicer) apply() []byte {
	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Or(a.from-b.from, b.depth-a.depth) })
	var out []byte
	at := 0
	for _, e := range s.edits {
		if e.from >= at {
			out, at = append(append(out, s.text[at:e.from]...), e.text...), e.to
		}
	}
	return append(out, s.text[at:]...)
}
