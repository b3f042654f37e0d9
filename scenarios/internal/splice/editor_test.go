package splice

import (
	"reflect"
	"testing"

	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

func rootOf(t *testing.T, text string) *yaml.Node {
	t.Helper()
	roots, err := syntax.Parse("s.yaml", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return roots[0]
}

func TestSet(t *testing.T) {
	tests := []struct{ name, before, after string }{
		{"insert", "a: 1 # one\n\n# end\n", "a: 1 # one\nk: |\n  x\n  y\n\n# end\n"},
		{"insert with CR LF", "a: 1\r\n", "a: 1\r\nk: |\r\n  x\r\n  y\r\n"},
		{"insert after a list", "a:\n- [1, 2, # c\n  ]", "a:\n- [1, 2, # c\n  ]\nk: |\n  x\n  y"},
		{"insert after a block", "a: >\n  # text\n\n# c\n", "a: >\n  # text\nk: |\n  x\n  y\n\n# c\n"},
		{"insert above a deep comment", "a: 1\n   # c\n", "a: 1\nk: |\n    x\n    y\n   # c\n"},
		{"insert in flow", "{é: 'ü' }", `{é: 'ü', k: "x\ny\n" }`},
		{"insert in empty flow", "&m {}", `&m {k: "x\ny\n"}`},
		{"replace nothing", "k: # c\nz: 1\n", "k: | # c\n  x\n  y\nz: 1\n"},
		{"replace plain lines", "k: a\n  b # c\nz: 1\n", "k: | # c\n  x\n  y\nz: 1\n"},
		{"replace below the key", "k: # c\n  a\nz: 1\n", "k: | # c\n  x\n  y\nz: 1\n"},
		{"replace single quotes", "k: 'a'' # b' # c\n", "k: | # c\n  x\n  y\n"},
		{"replace double quotes", `{"k" : "a\", b", z: 1}`, `{"k" : "x\ny\n", z: 1}`},
		{"replace a block", "k: |4+ # c\n     a\n\nz: 1\n", "k: | # c\n    x\n    y\nz: 1\n"},
		{"replace keeps the anchor", "k: &a !!str old\nz: *a\n", "k: &a |\n  x\n  y\nz: *a\n"},
		{"replace an alias", "z: &a old\nk: *a # c\n", "z: &a old\nk: | # c\n  x\n  y\n"},
	}
	for _, test := range tests {
		editor := NewEditor([]byte(test.before), Style{})
		editor.Set(rootOf(t, test.before), Entry{Key: "k", Text: "x\ny\n"}, nil)
		if got := string(editor.Apply()); got != test.after {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.after)
		}
	}
}

func TestSetTouchesOnlyTheChanges(t *testing.T) {
	const before = "k:\n  same: 'kept'\n  inner:\n    old: 1\n"
	same := Entry{Key: "same", Text: "kept"}
	old := Entry{Key: "old", Text: "1"}
	present := []Entry{same, {Key: "inner", Children: []Entry{old}}}

	// Both new keys go in at one offset, and the outer one is asked for first.
	wanted := Entry{Key: "k", Children: []Entry{
		{Key: "outer", Text: "3", Bare: true},
		same,
		{Key: "inner", Children: []Entry{old, {Key: "new", Text: "2"}}},
	}}
	editor := NewEditor([]byte(before), Style{})
	editor.Set(rootOf(t, before), wanted, Changes(wanted.Children, present))

	if got := string(editor.Apply()); got != before+"    new: \"2\"\n  outer: 3\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestChanges(t *testing.T) {
	present := []Entry{
		{Key: "same", Children: []Entry{{Key: "a", Text: "1"}}},
		{Key: "edited", Text: "old"},
		{Key: "unwanted", Text: "stays"},
	}
	changed := []Entry{{Key: "edited", Text: "new"}, {Key: "added and empty"}}

	got := Changes(append(changed, present[0]), present)
	if !reflect.DeepEqual(got, changed) {
		t.Errorf("got %+v", got)
	}
}
