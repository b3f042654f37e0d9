package scenarios

import (
	"flag"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "3000")
}

func rewriteFirst(source string, change func(*Expectation)) (*File, error) {
	file, err := Parse("s.yaml", []byte(source), Options{})
	if err != nil {
		return nil, err
	}
	first := file.Cases()[0]
	wanted := first.Expect
	change(&wanted)
	saved, err := file.Rewrite(map[*Case]Expectation{first: wanted})
	if err != nil {
		return nil, err
	}
	return Parse("s.yaml", saved, Options{})
}

const top = "# head\ngame: walk\ncases:\n"

var shapes = map[string][2]string{
	"new":            {"  - seed: 1  # one\n\n  # next\n  - seed: 2\n", "  - seed: 1  # one\n    expect:\n      screen: |\n        a\n        b\n\n  # next\n  - seed: 2\n"},
	"no newline":     {"- seed: 1", "- seed: 1\n  expect:\n    screen: |\n      a\n      b"},
	"block":          {"- expect:\n    screen: |-  # why\n        old\n\n        # text\n    # comment\n  seed: 1\n", "- expect:\n    screen: |  # why\n        a\n        b\n    # comment\n  seed: 1\n"},
	"plain":          {"- seed: 1\n  expect:\n    screen: né\n      text # c\n", "- seed: 1\n  expect:\n    screen: | # c\n      a\n      b\n"},
	"quoted":         {"- seed: 1\n  expect:\n    screen: 'it''s'\n", "- seed: 1\n  expect:\n    screen: |\n      a\n      b\n"},
	"empty":          {"- seed: 1\n  expect: # later\n- seed: 2\n", "- seed: 1\n  expect: # later\n    screen: |\n      a\n      b\n- seed: 2\n"},
	"empty flow":     {"- seed: 1\n  expect: {}\n", "- seed: 1\n  expect:\n    screen: |\n      a\n      b\n"},
	"flow case":      {"- {name: é, seed: 1 } # c\n", "- {name: é, seed: 1, expect: {screen: \"a\\nb\\n\"} } # c\n"},
	"flow expect":    {"- seed: 1\n  expect: {screen: \"x\\\"\"}\n", "- seed: 1\n  expect: {screen: \"a\\nb\\n\"}\n"},
	"deep comment":   {"- seeds:\n  - 1\n        # deep\n", "- seeds:\n  - 1\n  expect:\n    screen: |\n         a\n         b\n        # deep\n"},
	"anchor":         {"- {seed: 1, expect: &e {screen: old}}\n- seed: 2\n  expect: *e # c\n", "- {seed: 1, expect: &e {screen: \"a\\nb\\n\"}}\n- seed: 2\n  expect: # c\n    screen: \"old\"\n"},
	"merged":         {"- &c\n  seed: 1\n  expect:\n    screen: &s old\n- <<: *c\n", "- &c\n  seed: 1\n  expect:\n    screen: &s |\n      a\n      b\n- <<: *c\n  expect:\n    screen: \"old\"\n"},
	"next document":  {"- seed: 1\n---\ngame: walk\ncases: [{seed: 3}]\n", "- seed: 1\n  expect:\n    screen: |\n      a\n      b\n---\ngame: walk\ncases: [{seed: 3}]\n"},
	"kept blank end": {"- seed: 1\n  expect:\n    screen: |+\n      x\n\n- seed: 2\n", "- seed: 1\n  expect:\n    screen: |\n      a\n      b\n- seed: 2\n"},
}

var savedAs = map[string]func(string) string{
	"LF":   func(s string) string { return s },
	"CRLF": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"UTF-16": func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return s
	},
	"Latin-1": func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
}

func TestRewriteChangesNothingElse(t *testing.T) {
	for name, shape := range shapes {
		for form, save := range savedAs {
			got, err := rewriteFirst(save(top+shape[0]), func(e *Expectation) { e.Screen = &Text{Inline: "a\nb\n"} })
			if err != nil {
				t.Errorf("%s, %s: %v", name, form, err)
			} else if string(got.Saved) != save(top+shape[1]) {
				t.Errorf("%s, %s: got\n%s", name, form, got.text)
			}
		}
	}
}

func TestRewriteHoldsAnyText(t *testing.T) {
	tricky := rapid.SampledFrom([]string{"\n", "\n", "\n", " ", "  ", "\t", "a", "#", ": ", "- ", "---", "...", "\"", "'", "\\", "|", "\r", "\x00", "\x1b", "\xff", "é", "\u0085", "\u2028", "\ufeff"})
	text := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(tricky), func(parts []string) string { return strings.Join(parts, "") }))
	rapid.Check(t, func(t *rapid.T) {
		source := savedAs[rapid.SampledFrom(sortedKeys(savedAs)).Draw(t, "form")](top + shapes[rapid.SampledFrom(sortedKeys(shapes)).Draw(t, "shape")][0])
		for range 2 {
			want := Expectation{Screen: &Text{Inline: text.Draw(t, "screen")}, Files: []Named[Text]{{"out 1.txt", Text{Inline: text.Draw(t, "file")}}}}
			got, err := rewriteFirst(source, func(e *Expectation) { *e = want })
			if err != nil || !reflect.DeepEqual(got.Cases()[0].Expect, want) {
				t.Fatalf("%v in\n%s", err, source)
			}
			if source = string(got.Saved); strings.Contains(string(got.text), "*e") || len(got.Cases()) > 1 {
				break // the other cases' copies are covered above
			}
		}
	})
}

func FuzzScenario(f *testing.F) {
	for _, shape := range shapes {
		f.Add(top + shape[0])
	}
	f.Add("game: swap\nrubric: [{id: a, marks: 1, cases: all}]\ncases: [{seeds: 1..2, swaps: [[1, 2]], expect: {moves: 1}}]")
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "/") {
			t.Skip("it could name a file of this machine")
		}
		file, err := Parse("s.yaml", []byte(source), Options{})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s.yaml:") && !strings.Contains(source, "_file") {
				t.Errorf("no place in %q", err)
			}
			return
		}
		if len(file.Cases()) > 0 {
			got, err := rewriteFirst(source, func(e *Expectation) { e.Screen = &Text{Inline: "a\n"} })
			if err == nil && (len(got.Cases()) != len(file.Cases()) || got.Cases()[0].Expect.Screen.Inline != "a\n") {
				t.Errorf("rewritten as\n%s", got.text)
			}
		}
	})
}
