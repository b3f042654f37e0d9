package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"playmark/games"
)

func init() {
	const inRubric = atTop + "rubric:\n- "

	keyTest[int]{
		key: "rubric",
		in:  atTop,
		get: func(s *Suite) int { return len(s.Rubric) },
		values: map[string]int{
			"rubric: [{id: a, marks: 1, cases: all}]":                                  1,
			"rubric: [{id: a, marks: 1, cases: all}, {id: b, marks: 1, manual: true}]": 2,
		},
		mistakes: map[string]string{
			"rubric: »{id: a}":             "rubric must be a list",
			"rubric: [»style]":             "rubric must be a mapping",
			"rubric: [»{id: a, marks: 1}]": `criterion "a" needs deductions, cases or manual: true`,
		},
	}.register()

	keyTest[string]{
		key:    "rubric.id",
		in:     inRubric + "marks: 1\n  manual: true\n  ",
		get:    func(s *Suite) string { return s.Rubric[0].ID },
		values: map[string]string{"id: style": "style", "id: 1, b": "1, b"},
		mistakes: map[string]string{
			"id: »score":                                `the id "score" is reserved`,
			"id: a\n- »{marks: 1, manual: true}":        "a criterion needs id and marks",
			"id: a\n- »{id: a, marks: 1, manual: true}": `duplicate criterion "a" (first on line 4)`,
		},
	}.register()

	keyTest[string]{
		key:      "rubric.title",
		in:       inRubric + "id: a\n  marks: 1\n  manual: true\n  ",
		get:      func(s *Suite) string { return s.Rubric[0].Title },
		values:   map[string]string{"title: Style": "Style", `title: 'The "rules"'`: `The "rules"`},
		mistakes: map[string]string{"»title:": "title needs a value"},
	}.register()

	keyTest[games.Marks]{
		key:    "rubric.marks",
		in:     inRubric,
		get:    func(s *Suite) games.Marks { return s.Rubric[0].Marks },
		values: map[string]games.Marks{"{id: a, marks: 0, cases: all}": 0, "{id: a, marks: 2.5, cases: all}": 250},
		mistakes: map[string]string{
			"{id: a, marks: »1.234, manual: true}": "marks must be a number of marks",
			"»{id: a, manual: true}":               "a criterion needs id and marks",
		},
	}.register()

	keyTest[map[string]games.Marks]{
		key: "rubric.deductions",
		in:  inRubric + "id: a\n  marks: 4\n  ",
		get: func(s *Suite) map[string]games.Marks { return s.Rubric[0].Deductions },
		values: map[string]map[string]games.Marks{
			"deductions: {run/hang: 0.5}":            {"run/hang": 50},
			"deductions: {memory/*: 2, run/hang: 0}": {"memory/*": 200, "run/hang": 0},
		},
		mistakes: map[string]string{
			"deductions: {»run/hung: 1}":  `custom has no finding code "run/hung" (did you mean "run/hang"?)`,
			"deductions: {run/hang: »-2}": "run/hang must be a number of marks",
			"deductions: {run/hang: 1}\n- »{id: b, marks: 1, deductions: {run/hang: 1}}": `run/hang already costs`,
		},
	}.register()

	keyTest[map[string]games.Marks]{
		key: "rubric.deductions.rare",
		in:  inRubric + "id: a\n  marks: 4\n  deductions: ",
		get: func(s *Suite) map[string]games.Marks { return s.Rubric[0].Rare },
		values: map[string]map[string]games.Marks{
			"{run/hang: {rare: 0.5, always: 4}, run/crash: 2}": {"run/hang": 50},
			"{run/*: {always: 4, rare: 0}}":                    {"run/*": 0},
			"{run/hang: {rare: 4, always: 4}}":                 nil,
		},
		mistakes: map[string]string{
			"{run/hang: »{always: 4}}":            "run/hang needs both rare and always",
			"{run/hang: »{rare: 3, always: 2}}":   "run/hang cannot cost more when it is rare (3)",
			"{run/hang: {rare: »few, always: 2}}": "rare must be a number of marks",
			"{run/hang: »[1, 2]}":                 "run/hang must be a number of marks, or two as in {rare: 2, always: 6}",
		},
	}.register()

	keyTest[games.Marks]{
		key:    "rubric.deductions.always",
		in:     inRubric + "id: a\n  marks: 4\n  deductions: ",
		get:    func(s *Suite) games.Marks { return s.Rubric[0].Deductions["run/hang"] },
		values: map[string]games.Marks{"{run/hang: {rare: 1, always: 3.5}}": 350, "{run/hang: {rare: 0, always: 0}}": 0},
		mistakes: map[string]string{
			"{run/hang: »{rare: 4}}":             "run/hang needs both rare and always",
			"{run/hang: {rare: 1, »allways: 2}}": `unknown key "allways" (did you mean "always"?)`,
		},
	}.register()

	keyTest[[]Named[games.Marks]]{
		key: "rubric.cases",
		in:  inRubric + "id: a\n  marks: 4\n  ",
		get: func(s *Suite) []Named[games.Marks] { return s.Rubric[0].Cases },
		values: map[string][]Named[games.Marks]{
			"cases: all":        {{"one", 100}, {"two", 300}},
			"cases: two":        {{"two", 300}},
			"cases: [two, one]": {{"two", 300}, {"one", 100}},
		},
		mistakes: map[string]string{
			"cases: [one, »twoo]": `there is no case "twoo" (did you mean "two"?)`,
			"cases: [one, »one]":  `case "one" is listed twice`,
			"cases: »[]":          `criterion "a" has no case with a weight`,
		},
	}.register()

	keyTest[bool]{
		key: "rubric.all_or_nothing",
		in:  inRubric,
		get: func(s *Suite) bool { return s.Rubric[0].AllOrNothing },
		values: map[string]bool{
			"{id: a, marks: 1, cases: all, all_or_nothing: true}":  true,
			"{id: a, marks: 1, cases: all, all_or_nothing: false}": false,
		},
		mistakes: map[string]string{
			"»{id: a, marks: 1, manual: true, all_or_nothing: true}": `criterion "a" has all_or_nothing, so it needs`,
		},
	}.register()

	keyTest[bool]{
		key: "rubric.provisional",
		in:  inRubric,
		get: func(s *Suite) bool { return s.Rubric[0].Provisional },
		values: map[string]bool{
			"{id: a, marks: 1, cases: all, provisional: true}":  true,
			"{id: a, marks: 1, cases: all, provisional: false}": false,
		},
		mistakes: map[string]string{"{id: a, marks: 1, cases: all, provisional: »2}": "provisional must be true or"},
	}.register()

	keyTest[bool]{
		key: "rubric.manual",
		in:  inRubric,
		get: func(s *Suite) bool { return s.Rubric[0].Manual },
		values: map[string]bool{
			"{id: a, marks: 1, manual: true}":              true,
			"{id: a, marks: 1, manual: false, cases: all}": false,
		},
		mistakes: map[string]string{"»{id: a, marks: 1, manual: true, cases: all}": `criterion "a" is manual, so`},
	}.register()
}

// describeRubric gives a line for each criterion.
func describeRubric(t *testing.T, file *File) string {
	t.Helper()
	suite, err := file.Suite()
	must(t, err)

	var lines []string
	for _, c := range suite.Rubric {
		lines = append(lines, fmt.Sprintf("%s %q %s %v manual=%t", c.ID, c.Title, c.Marks, c.Cases, c.Manual))
	}
	return strings.Join(lines, "\n")
}

func TestWithoutARubricCasesAreWorthTheirWeight(t *testing.T) {
	got := describeRubric(t, parse(t, atTop))
	if got != `cases "The test cases" 4 [{one 1} {two 3}] manual=false` {
		t.Errorf("got %s", got)
	}
}

func TestACriterionNamesCasesOfAnyDocument(t *testing.T) {
	got := describeRubric(t, parse(t, "game: custom\nrubric: [{id: a, marks: 9, cases: [two]}]\n---\n"+atTop))
	if got != `a "a" 9 [{two 3}] manual=false` {
		t.Errorf("got %s", got)
	}
}

func TestOnlyDeductionsCallForTheExaminer(t *testing.T) {
	for criterion, want := range map[string]bool{"deductions: {run/hang: 1}": true, "manual: true": false} {
		suite := parse(t, "game: walk\nrubric: [{id: a, marks: 1, "+criterion+"}]").Suites[0]
		if (suite.Examiner() != nil) != want {
			t.Errorf("with %s the examiner is %v", criterion, suite.Examiner())
		}
	}
}
