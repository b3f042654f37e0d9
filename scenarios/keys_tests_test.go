package scenarios

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func init() {
	keyTest[[]string]{
		key: "tests",
		in:  "game: custom\n",
		get: describeTests,
		values: map[string][]string{
			"tests: course/":   {`2 "two" "2\n" false`, `10 "ten\r\n" "10\n" false`, `more-1 "" "" false`},
			"tests: ../secret": {`1 "one" "1\n" false`},
		},
		mistakes: map[string]string{
			"tests: »gone":     "cannot read the folder gone: no such file",
			"tests: »cat.txt":  "cannot read the folder cat.txt: not a directory",
			"tests: »sub":      "the folder sub has no file that ends in .in",
			"tests: »unpaired": "unpaired/1.in has no .out or .ans file, and the suite no reference",
			"tests: »orphan":   "orphan/2.out has no input 2.in",
			"tests: »twice":    "both twice/1.ans and twice/1.out are outputs",
			"»tests:":          "tests needs a value",
		},
	}.register()

	keyTest[[]string]{
		key: "hidden_tests",
		in:  "game: custom\n",
		get: describeTests,
		values: map[string][]string{
			"hidden_tests: ../secret":   {`hidden-1 "one" "1\n" true`},
			"hidden_tests: course/more": {`hidden-1 "" "" true`},
		},
		mistakes:     map[string]string{"hidden_tests: »gone": "cannot read the folder gone"},
		removesCases: true,
	}.register()

	keyTest[string]{
		key:    "stdin",
		in:     inCustomCase,
		get:    func(s *Suite) string { return *s.Cases[0].Stdin },
		values: map[string]string{"stdin: 3 4": "3 4", `stdin: ""`: "", "stdin: {file: cat.txt}": "CAT\n"},
		mistakes: map[string]string{
			"stdin: {file: »gone.in}": "cannot read gone.in",
			"»{stdin: a, input: [a]}": "give input or stdin, not both",
		},
	}.register()

	keyTest[Aspects]{
		key: "check",
		in:  inCustomCase,
		get: func(s *Suite) Aspects { return s.Cases[0].FromReference() },
		values: map[string]Aspects{
			"check: files": {Files: true},
			"{check: [screen, exit_code], expect: {exit_code: 0}}": {Screen: true},
			"{check: [screen, exit_code], expect: {contains: a}}":  {ExitCode: true},
		},
		mistakes: map[string]string{
			"check: [»exitcode]": `check cannot take "exitcode" (did you mean "exit_code"?)`,
			"»check: []":         "check needs a value",
		},
	}.register()

	keyTest[bool]{
		key:      "stderr",
		in:       atTop,
		get:      func(s *Suite) bool { return s.Cases[0].IgnoreStderr },
		values:   map[string]bool{"stderr: ignore": true, "stderr: screen": false},
		mistakes: map[string]string{"stderr: »ignored": `unknown stderr "ignored" (did you mean "ignore"?)`},
	}.register()

	keyTest[[]string]{
		key: "expect.contains",
		in:  inCustomCase,
		get: func(s *Suite) []string { return s.Cases[0].Expect.Contains },
		values: map[string][]string{
			`expect: {contains: "a\nb"}`:     {"a\nb"},
			`expect: {contains: ["##", 12]}`: {"##", "12"},
		},
		mistakes: map[string]string{
			"expect: {»contains: []}":                  "contains needs a text that is not empty",
			"»expect: {contains: ab, not_contains: a}": `no output can contain "ab" without "a"`,
		},
	}.register()

	keyTest[[]string]{
		key:      "expect.not_contains",
		in:       inCustomCase,
		get:      func(s *Suite) []string { return s.Cases[0].Expect.NotContains },
		values:   map[string][]string{"expect: {not_contains: a}": {"a"}, "expect: {not_contains: [a, b]}": {"a", "b"}},
		mistakes: map[string]string{"expect:\n    »not_contains: ###": "not_contains needs a text"},
	}.register()
}

func describeTests(s *Suite) []string {
	var tests []string
	for _, c := range s.Cases {
		output, _ := os.ReadFile(s.File.Resolve(c.Expect.Screen.Path))
		tests = append(tests, fmt.Sprintf("%s %q %q %t", c.Name, *c.Stdin, output, c.Hidden))
	}
	return tests
}

func TestHiddenTestsStayOutOfThePublicCopy(t *testing.T) {
	_, files, err := parse(t, "game: custom\ntests: course\nhidden_tests: course/more").Public(nil)
	must(t, err)
	want := []string{"course/10.in", "course/10.out", "course/2.ans", "course/2.in"}
	if got := sortedKeys(files); !slices.Equal(got, want) {
		t.Errorf("the copy has %q", got)
	}
}

func TestOnlyCustomTakesStdin(t *testing.T) {
	checkMistakes(t, "game: walk\n", map[string]string{
		"»tests: course":                `key "tests" belongs to the game custom, not to walk`,
		"cases: [{seed: 1, »stdin: a}]": `key "stdin" belongs to the game custom, not to walk`,
	})
}

func TestACopyKeepsEmptyValues(t *testing.T) {
	file := parse(t, "game: custom\nlimits:\nsource: {functions: }\ncases:\n- input_files:\n  input:\n  -\n  - a\n")
	text, files, err := file.Portable()
	must(t, err)
	if got := loadCopy(t, text, files).Cases()[0].Input; !slices.Equal(got, []string{"", "a"}) {
		t.Errorf("the copy types %q:\n%s", got, text)
	}
}

func TestAPortableCheckerFindsItsFiles(t *testing.T) {
	text, files, err := parse(t, atTop+`checker: ./cat.txt "../fox.txt"; true`).Portable()
	must(t, err)
	checker := loadCopy(t, text, files).Suites[0].Checker
	moved := strings.Split(checker, `"`)[1]
	if checker != `./cat.txt "`+moved+`"; true` || string(files[moved]) != fixtures["../fox.txt"] {
		t.Errorf("the checker is %s, with the files %q", checker, sortedKeys(files))
	}
}
