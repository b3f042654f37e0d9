package scenarios

import (
	"maps"
	"slices"
	"testing"
)

func init() {
	keyTest[[]string]{
		key: "input",
		in:  inJumbleCase,
		get: func(s *Suite) []string { return s.Cases[0].Script(0) },
		values: map[string][]string{
			"input: []":                  nil,
			`input: [no, 010, "", " a"]`: {"no", "010", "", " a"},
			"input: [[1, 2], 3]":         {"1 2", "3"},
			"input: |\n    a\n\n    # b": {"a", "", "# b"},
		},
		mistakes: map[string]string{
			"input: [»a: b]":              "an entry of input must be text; put it in quotes",
			"input: »{a: b}":              "input must be a list",
			"»{input: [a], puzzles: [A]}": "give puzzles or input, not both",
		},
	}.register()

	keyTest[*uint32]{
		key:      "clock",
		in:       inCustomCase,
		get:      func(s *Suite) *uint32 { return s.Cases[0].Clock },
		values:   map[string]*uint32{"clock: 0": new(uint32(0)), "clock: 1700000000": new(uint32(1700000000))},
		mistakes: map[string]string{"clock: »12:30": "clock must be a whole number"},
	}.register()

	keyTest[[]string]{
		key:    "args",
		in:     inCustomCase,
		get:    func(s *Suite) []string { return s.Cases[0].Args },
		values: map[string][]string{"args: -n  3": {"-n", "3"}, `args: [a b, ""]`: {"a b", ""}},
		mistakes: map[string]string{
			`args: »["a\0"]`: "an argument cannot hold NUL",
			"»args:":         "args needs a value",
		},
	}.register()

	keyTest[map[string]string]{
		key: "input_files",
		in:  inCustomCase,
		get: func(s *Suite) map[string]string { return s.Cases[0].InputFiles },
		values: map[string]map[string]string{
			"input_files: {a: text, b: , c: !!binary /w==}":              {"a": "text", "b": "", "c": "\xff"},
			"input_files: {a: {file: sub/dog.txt}}":                      {"a": "DOG\n"},
			"input_files: {a: {file: ../fox.txt}, b: {file: empty.txt}}": {"a": fixtures["../fox.txt"], "b": ""},
			"input_files: {a: {file: &p ../fox.txt}, b: *p}": {
				"a": fixtures["../fox.txt"],
				"b": "../fox.txt",
			},
		},
		mistakes: map[string]string{
			"input_files: »[a]":                "input_files must be a mapping",
			"input_files: {»in/a: b}":          `the file name "in/a" must be a plain name`,
			"input_files: {a: {file: »gone}}":  "cannot read gone",
			"input_files: {a: {»path: a.txt}}": `unknown key "path" (expected one of: file)`,
			"input_files: {a: »{}}":            "a must be text or {file: PATH}",
		},
	}.register()
}

func TestACaseOverridesItsDocument(t *testing.T) {
	cases := parse(t, `
game: custom
cases:
  - {args: own, input_files: {b: own}, patterns: [own]}
  - {}
args: shared
patterns: [shared]
input_files: {a: shared, b: shared}
`).Cases()

	for i, want := range []string{"own", "shared"} {
		c := cases[i]
		if !slices.Equal(c.Args, []string{want}) {
			t.Errorf("%s has the arguments %q", c.Name, c.Args)
		}
		if !slices.Equal(patternsOf(c), []string{want}) {
			t.Errorf("%s has the patterns %q", c.Name, patternsOf(c))
		}
		if !maps.Equal(c.InputFiles, map[string]string{"a": "shared", "b": want}) {
			t.Errorf("%s has the files %q", c.Name, c.InputFiles)
		}
	}
}
