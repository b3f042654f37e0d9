package scenarios

import (
	"slices"
	"testing"
)

func TestPublicCopyKeepsSecrets(t *testing.T) {
	file := parse(t, `# The trap is in the hidden case.
game: custom
salt: pepper
reference: ../fox.txt
cases:
  - {name: trap, hidden: true, input: &trap [0], expect: {screen_file: sub/dog.txt}}
  - {input_files: {a: {file: cat.txt}}}
  - {name: unjudged}
---
game: custom
cases: [{hidden: true, expect: {screen: x}}]
`)
	cases := file.Cases()
	output := Expectation{Screen: &Text{Inline: "a\nb\n"}}
	text, files, err := file.Public(map[*Case]Expectation{cases[0]: output, cases[1]: output})
	must(t, err)

	const want = `game: custom
rubric:
  - {id: cases, title: "The test cases", marks: 1, cases: ["case-2"]}
  - {id: cases-hidden, title: "Hidden cases", marks: 3, manual: true}
cases:
  - name: "case-2"
    input_files: {a: {file: cat.txt}}
    expect:
      screen: |
        a
        b
`
	if string(text) != want {
		t.Errorf("got\n%s", text)
	}
	if !slices.Equal(sortedKeys(files), []string{"cat.txt"}) {
		t.Errorf("the files are %q", sortedKeys(files))
	}
}

func TestPublicRubricKeepsTheTotal(t *testing.T) {
	const cases = "game: custom\ncases: [{name: open}, {name: closed, weight: 3, hidden: true}]\n"
	for keys, want := range map[string]string{
		"rubric: [{id: a, marks: 8, cases: all}]": `a "a" 2 [{open 1}] manual=false` + "\n" +
			`a-hidden "Hidden cases" 6 [] manual=true`,
		"rubric: [{id: a, marks: 8, cases: [open]}]":              `a "a" 8 [{open 1}] manual=false`,
		"rubric: [{id: a, marks: 8, cases: [closed]}]":            `a "a" 8 [] manual=true`,
		"rubric: [{id: a, marks: 8, cases: all}]\nchecker: judge": `a "a" 8 [] manual=true`,
	} {
		file := parse(t, cases+keys)
		text, files, err := file.Public(referenceOutputs(file))
		must(t, err)

		if got := describeRubric(t, loadCopy(t, text, files)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", keys, got, want)
		}
	}
}

func TestPublicCopyPromisesNothingThatAHiddenCaseCanTake(t *testing.T) {
	const cases = "game: custom\ncases: [{name: open}, {name: closed, hidden: true}]\n"
	for keys, wantProvisional := range map[string]bool{
		"cases: [closed], deductions: {run/crash: 2}":  true,
		"cases: [closed], deductions: {source/*: 2}":   true,
		"cases: [open], deductions: {run/crash: 2}":    true,
		"deductions: {memory/*: 2}":                    true,
		"cases: all, all_or_nothing: true":             true,
		"cases: [open], all_or_nothing: true":          false,
		"cases: all":                                   false,
		"deductions: {source/*: 2, build/failed: 1.5}": false,
	} {
		file := parse(t, cases+"rubric: [{id: a, marks: 8, "+keys+"}]")
		text, files, err := file.Public(referenceOutputs(file))
		must(t, err)

		if loadCopy(t, text, files).Suites[0].Rubric[0].Provisional != wantProvisional {
			t.Errorf("%s: want provisional to be %t in\n%s", keys, wantProvisional, text)
		}
	}
}

func TestPublicCopyKeepsPricesThatGrow(t *testing.T) {
	file := parse(t, "game: walk\nrubric: [{id: a, marks: 8, deductions: {walk/*: {rare: 0.5, always: 6}}}]")
	text, files, err := file.Public(referenceOutputs(file))
	must(t, err)

	copied := loadCopy(t, text, files).Suites[0].Rubric[0]
	if copied.Rare["walk/*"] != 50 || copied.Deductions["walk/*"] != 600 {
		t.Errorf("the price has changed in\n%s", text)
	}
}
