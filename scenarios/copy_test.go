package scenarios

import (
	"slices"
	"testing"
)

func TestPortableCopy(t *testing.T) {
	text, files, err := parse(t, digested+"--- # more\ngame: jumble\ncases: [{puzzles_file: ./cat.txt}]").Portable()
	must(t, err)

	const want = `format: 1
game: jumble
title: "Week 4"
salt: pepper
feedback: output
dictionary: cat.txt
checker: "sh sub/dog.txt"
rubric: [{id: a, marks: 4, deductions: {run/hang: 2}}]
cases:
  - name: "one"
    puzzles: [TAC]
    expect:
      screen_file: "files/db6abedb/fox.txt"
  - name: "two"
    hidden: true
    puzzles: [TAC]
    expect:
      screen_file: "files/db6abedb/fox.txt"
---
game: jumble
cases:
  - name: "case-3"
    puzzles_file: cat.txt
`
	if string(text) != want {
		t.Errorf("got\n%s", text)
	}
	if !slices.Equal(sortedKeys(files), []string{"cat.txt", "files/db6abedb/fox.txt", "sub/dog.txt"}) {
		t.Errorf("the files are %q", sortedKeys(files))
	}
}

func TestACopyLeavesTheOriginalAlone(t *testing.T) {
	file := parse(t, inCustomCase+"expect: {screen_file: ../fox.txt, files: {a: {file: ./cat.txt}}}")
	_, _, err := file.Portable()
	must(t, err)

	paths := file.Cases()[0].Expect.Paths()
	if !slices.Equal(paths, []string{"../fox.txt", "./cat.txt"}) {
		t.Errorf("the paths became %q", paths)
	}
}

func TestACopyMovesOnlyPaths(t *testing.T) {
	text, files, err := parse(t, atTop+"reference: ../fox.txt\ninput_files: {file: ../fox.txt}").Portable()
	must(t, err)

	got := loadCopy(t, text, files).Cases()[0].InputFiles["file"]
	if got != "../fox.txt" {
		t.Errorf("a text that looks like a path became %q", got)
	}
}
