package scenarios

import (
	"maps"
	"strings"
	"testing"
)

const digested = `format: 1
game: jumble
title: Week 4
salt: pepper
feedback: output
dictionary: cat.txt
checker: sh sub/dog.txt
rubric: [{id: a, marks: 4, deductions: {run/hang: 2}}]
cases:
  - &first {name: one, puzzles: [TAC], expect: {screen_file: ../fox.txt}}
  - {<<: *first, name: two, hidden: true}
`

// Results folders hold digests, so these values may never change.
func TestDigestIsThatOfFormat1(t *testing.T) {
	for source, want := range map[string]string{
		digested: "46bc651b68a2700a84b9fe31292390b7b2527ee1c6c2de00825704616cbaff35",
		atTop:    "1ec0d11f1a127e1831b1e1ae45583edbf15c564ee4cbc70c8322937a1289d77f",
	} {
		if got := digestOf(t, parse(t, source)); got != want {
			t.Errorf("got %s for\n%s", got, source)
		}
	}
}

func TestWhatChangesTheDigest(t *testing.T) {
	tests := []struct {
		what, old, new string
		changes        bool
	}{
		{"a comment", "cases:", "# note\n\ncases: # note", false},
		{"quotes and layout", "[TAC]", "[\n    'TAC' ]", false},
		{"line ends", "\n", "\r\n", false},
		{"an anchor's name", "first", "base", false},
		{"format", "format: 1\n", "", false},
		{"title", "Week 4", "Week 5", false},
		{"feedback", "output", "full", false},
		{"prices", "marks: 4, deductions: {run/hang: 2}", "marks: 9, deductions: {run/crash: 1}", false},
		{"a rubric that needs no examiner", "deductions: {run/hang: 2}", "manual: true", true},
		{"salt", "pepper", "paprika", true},
		{"a move", "TAC", "ACT", true},
		{"a case's name", "two", "three", true},
		{"a new key", "cases:", "echo: false\ncases:", true},
	}
	before := digestOf(t, parse(t, digested))
	for _, test := range tests {
		after := digestOf(t, parse(t, strings.ReplaceAll(digested, test.old, test.new)))
		if (after != before) != test.changes {
			t.Errorf("%s: the digest changed: %t, want %t", test.what, after != before, test.changes)
		}
	}
}

func TestTheDigestHoldsTheContentOfNamedFiles(t *testing.T) {
	before := digestOf(t, parse(t, digested))
	for path := range fixtures {
		edited := maps.Clone(fixtures)
		edited[path] += "MORE\n"
		after := digestOf(t, parseAt(t, pathBeside(t, edited), digested))

		isNamed := strings.Contains(digested, path)
		if (after != before) != isNamed {
			t.Errorf("an edit of %s changed the digest: %t, want %t", path, after != before, isNamed)
		}
	}
}

// A wrong role here keeps stale marks or gives a secret away, so each exception is stated twice.
func TestKeysWithASpecialRole(t *testing.T) {
	special := map[string]role{
		"title":     pricesOrShows,
		"rubric":    pricesOrShows,
		"feedback":  pricesOrShows,
		"late":      pricesOrShows,
		"salt":      secret,
		"reference": secret,
		"check":     secret,
		"checker":   secret,
		"generate":  secret,
	}
	for _, key := range documentedKeys() {
		want, isSpecial := special[key]
		if !isSpecial {
			want = changesFindings
		}
		if got := roleAtTop(key); got != want {
			t.Errorf("%s has the role %d, want %d", key, got, want)
		}
	}
}
