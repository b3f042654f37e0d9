package scenarios

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "3000")
}

const aboveCases = "# head\ngame: walk\ncases:\n"

// A layout is a way to write cases, before and after the first is given the screen "a\nb\n".
type layout struct {
	name, before, after string
}

var layouts = []layout{
	{
		"new",
		"  - seed: 1  # one\n\n  # next\n  - seed: 2\n",
		"  - seed: 1  # one\n    expect:\n      screen: |\n        a\n        b\n\n  # next\n  - seed: 2\n",
	},
	{
		"no newline",
		"- seed: 1",
		"- seed: 1\n  expect:\n    screen: |\n      a\n      b",
	},
	{
		"block",
		"- expect:\n    screen: |-  # why\n        old\n\n        # text\n    # comment\n  seed: 1\n",
		"- expect:\n    screen: |  # why\n        a\n        b\n    # comment\n  seed: 1\n",
	},
	{
		"plain",
		"- seed: 1\n  expect:\n    screen: né\n      text # c\n",
		"- seed: 1\n  expect:\n    screen: | # c\n      a\n      b\n",
	},
	{
		"quoted",
		"- seed: 1\n  expect:\n    screen: 'it''s'\n",
		"- seed: 1\n  expect:\n    screen: |\n      a\n      b\n",
	},
	{
		"empty",
		"- seed: 1\n  expect: # later\n- seed: 2\n",
		"- seed: 1\n  expect: # later\n    screen: |\n      a\n      b\n- seed: 2\n",
	},
	{
		"empty flow",
		"- seed: 1\n  expect: {}\n",
		"- seed: 1\n  expect:\n    screen: |\n      a\n      b\n",
	},
	{
		"flow case",
		"- {name: é, seed: 1 } # c\n",
		"- name: é # c\n  seed: 1\n  expect:\n    screen: |\n      a\n      b\n",
	},
	{
		"flow case with flow expect",
		"  -   {\"seeds\":[1, 2], expect: {screen: old}, name: 'a, b',}\n  - {seed: 3}\n",
		"  -   \"seeds\": [1, 2]\n      expect:\n        screen: |\n          a\n          b\n" +
			"      name: 'a, b'\n  - {seed: 3}\n",
	},
	{
		"flow case on two lines",
		"- {seed: 1, # one\n   name: a}\n",
		"- {seed: 1, # one\n   name: a, expect: {screen: \"a\\nb\\n\"}}\n",
	},
	{
		"flow list",
		"  [\n  {seed: 1}\n  ]\n",
		"  [\n  {seed: 1, expect: {screen: \"a\\nb\\n\"}}\n  ]\n",
	},
	{
		"flow expect",
		"- seed: 1\n  expect: {screen: \"x\\\"\"} # c\n",
		"- seed: 1\n  expect: # c\n    screen: |\n      a\n      b\n",
	},
	{
		"deep comment",
		"- seeds:\n  - 1\n        # deep\n",
		"- seeds:\n  - 1\n  expect:\n    screen: |\n         a\n         b\n        # deep\n",
	},
	{
		"anchor",
		"- {seed: 1, expect: &e {screen: old}}\n- seed: 2\n  expect: *e # c\n",
		"- seed: 1\n  expect: &e {screen: \"a\\nb\\n\"}\n- seed: 2\n  expect: # c\n    screen: \"old\"\n",
	},
	{
		"merged",
		"- &c\n  seed: 1\n  expect:\n    screen: &s old\n- <<: *c\n",
		"- &c\n  seed: 1\n  expect:\n    screen: &s |\n      a\n      b\n- <<: *c\n  expect:\n    screen: \"old\"\n",
	},
	{
		"next document",
		"- seed: 1\n---\ngame: walk\ncases: [{seed: 3}]\n",
		"- seed: 1\n  expect:\n    screen: |\n      a\n      b\n---\ngame: walk\ncases: [{seed: 3}]\n",
	},
	{
		"kept blank end",
		"- seed: 1\n  expect:\n    screen: |+\n      x\n\n- seed: 2\n",
		"- seed: 1\n  expect:\n    screen: |\n      a\n      b\n- seed: 2\n",
	},
}

// rewriteFirst changes the expectation of the first case, and loads the result.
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

func setScreen(text string) func(*Expectation) {
	return func(e *Expectation) { e.Screen = &Text{Inline: text} }
}

func TestRewriteChangesNothingElse(t *testing.T) {
	for _, layout := range layouts {
		for form, save := range savedAs {
			got, err := rewriteFirst(save(aboveCases+layout.before), setScreen("a\nb\n"))
			if err != nil {
				t.Errorf("%s, %s: %v", layout.name, form, err)
			} else if string(got.Saved) != save(aboveCases+layout.after) {
				t.Errorf("%s, %s: got\n%s", layout.name, form, got.text)
			}
		}
	}
}

func TestRewriteRefusesACaseThatIsAnAlias(t *testing.T) {
	_, err := rewriteFirst(aboveCases+"- &c {seed: 1, expect: {screen: old}}\n- *c\n", setScreen("a"))
	if !strings.Contains(fmt.Sprint(err), "write out the cases that are aliases of others") {
		t.Errorf("got %v", err)
	}
}

func trickyText() *rapid.Generator[string] {
	piece := rapid.SampledFrom([]string{
		"\n", "\n", "\n", " ", "  ", "\t", "a", "#", ": ", "- ", "---", "...", "\"", "'", "\\", "|",
		"\r", "\x00", "\x1b", "\xff", "é", "\u0085", "\u2028", "\ufeff",
	})
	joined := rapid.Map(rapid.SliceOf(piece), func(pieces []string) string { return strings.Join(pieces, "") })
	return rapid.OneOf(rapid.String(), joined)
}

func TestRewriteHoldsAnyText(t *testing.T) {
	text := trickyText()
	rapid.Check(t, func(t *rapid.T) {
		form := rapid.SampledFrom(sortedKeys(savedAs)).Draw(t, "form")
		layout := rapid.SampledFrom(layouts).Draw(t, "layout")
		source := savedAs[form](aboveCases + layout.before)

		// The second round rewrites what the first one wrote.
		for range 2 {
			want := Expectation{
				Screen: &Text{Inline: text.Draw(t, "screen")},
				Files:  []Named[Text]{{"out 1.txt", Text{Inline: text.Draw(t, "file")}}},
			}
			got, err := rewriteFirst(source, func(e *Expectation) { *e = want })
			if err != nil || !reflect.DeepEqual(got.Cases()[0].Expect, want) {
				t.Fatalf("%v in\n%s", err, source)
			}
			if len(got.Cases()) > 1 {
				break // TestRewriteChangesNothingElse covers the other cases
			}
			source = string(got.Saved)
		}
	})
}

func FuzzScenario(f *testing.F) {
	for _, layout := range layouts {
		f.Add(aboveCases + layout.before)
	}
	f.Add("game: swap\nrubric: [{id: a, marks: 1, cases: all}]\n" +
		"cases: [{seeds: 1..2, swaps: [[1, 2]], expect: {moves: 1}}]")

	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "/") {
			t.Skip("it could name a file of this machine")
		}
		file, err := Parse("s.yaml", []byte(source), Options{})
		if err != nil {
			mayBeInOtherFile := strings.Contains(source, "_file")
			if !strings.HasPrefix(err.Error(), "s.yaml:") && !mayBeInOtherFile {
				t.Errorf("no place in %q", err)
			}
			return
		}
		if len(file.Cases()) == 0 {
			return
		}

		got, err := rewriteFirst(source, setScreen("a\n"))
		if err != nil {
			return // a refusal loses nothing
		}
		if len(got.Cases()) != len(file.Cases()) || got.Cases()[0].Expect.Screen.Inline != "a\n" {
			t.Errorf("rewritten as\n%s", got.text)
		}
	})
}
