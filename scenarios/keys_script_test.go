package scenarios

import (
	"reflect"
	"strings"
	"testing"
)

const twoRules = `rules = {"low": "Not too low.", "high": "Not too high."}
def examine():
    start()
`

var sampleWithAll = Sample{
	Seed:  7,
	Input: []string{"2", "", "caf\xe9"},
	Expect: Expectation{
		Screen: &Text{Inline: "\x00\xff\n"},
		Files:  []Named[Text]{{Name: "out.txt", Value: Text{Inline: "a\x00b"}}},
		Facts:  []Named[string]{{Name: ExitCodeFact, Value: "3"}},
	},
}

func init() {
	fixtures["seven.star"] = "\ufeffif True:\r\n\tline(7)\r\n"
	fixtures["two.star"] = twoRules
	fixtures["one.runs"] = Sample{Seed: 1}.Code() + "\r\n"
	fixtures["both.runs"] = Sample{Seed: 1}.Code() + "\n" + sampleWithAll.Code()

	keyTest[[]string]{
		key: "generate",
		in:  inCustomCase,
		get: func(s *Suite) []string {
			input, _ := s.Cases[0].Generator.Input("any", 1)
			return input.Lines
		},
		values: map[string][]string{
			"generate: line(1, [2, 3])":                  {"1 2 3"},
			"generate: |\n    line('a')\n    line()\n":   {"a", ""},
			"generate: {file: seven.star}\n  runs: 1000": {"7"},
		},
		mistakes: map[string]string{
			"»generate:":                             "generate needs a value",
			"generate: {file: »gone.star}":           "cannot read gone.star",
			"{generate: line(1), »input: [1]}":       "a case with generate cannot have input",
			"{generate: line(1), »seeds: 1..9}":      "a case with generate cannot have seeds",
			"{generate: line(1), »script: two.star}": "give generate or script, not both",
			"»{runs: 5}":                             "runs in a case needs generate or script",
		},
	}.register()

	keyTest[[]string]{
		key: "script",
		in:  inCustomCase,
		get: func(s *Suite) []string { return sortedKeys(s.File.Rules()) },
		values: map[string][]string{
			"script: two.star": {"rule/high", "rule/low"},
			"script: |\n    rules = {'a': 'A.'}\n    def examine(): start()\n": {"rule/a"},
		},
		mistakes: map[string]string{
			"script: »gone.star":                  "cannot read gone.star",
			"{script: two.star, »compare: words}": "a case with script cannot have compare",
			"script: two.star\nrubric: [{id: a, marks: 1, deductions: {»rule/hihg: 1}}]": `no script has the rule ` +
				`"rule/hihg" (did you mean "rule/high"?)`,
		},
	}.register()

	keyTest[int]{
		key:      recordedKey,
		in:       inCustomCase,
		get:      func(s *Suite) int { return s.Cases[0].Runs() },
		values:   map[string]int{"recorded: one.runs": 1, "recorded: both.runs": 2},
		mistakes: map[string]string{"recorded: »empty.txt": "the file holds no runs"},
	}.register()
}

func TestRunsOfACaseWinOverThoseOfTheSuite(t *testing.T) {
	for keys, want := range map[string]int{
		"cases: [{generate: line(1)}]":                    200,
		"runs: 50\ncases: [{generate: line(1)}]":          50,
		"runs: 50\ncases: [{generate: line(1), runs: 3}]": 3,
	} {
		file := parseAt(t, "s.yaml", "game: custom\n"+keys)
		if got := file.Cases()[0].Runs(); got != want {
			t.Errorf("%s: %d runs, want %d", keys, got, want)
		}
	}
}

func TestAMistakeInAScriptNamesItsLineOfTheSuite(t *testing.T) {
	for generate, want := range map[string]string{
		"|\n    n = 1\n\n    lime(n)\n": `s.yaml:6: undefined: lime`,
		"line(1 +)":                     "s.yaml:3: got ')'",
		"inputs.star":                   "s.yaml:3: undefined: inputs (for a file, write {file: PATH})",
	} {
		_, err := Parse("s.yaml", []byte(inCustomCase+"generate: "+generate), Options{})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", generate, err, want)
		}
	}
}

func TestASampleSurvivesItsCode(t *testing.T) {
	code := sampleWithAll.Code()
	got, err := ParseSample(code)
	must(t, err)
	if !reflect.DeepEqual(got, sampleWithAll) {
		t.Errorf("got %+v", got)
	}
	for cut := range len(code) {
		if _, err := ParseSample(code[:cut]); err == nil {
			t.Errorf("the first %d letters of a code are taken for a sample", cut)
		}
	}
}

func TestThePublicCopyHasSamplesInPlaceOfAGenerator(t *testing.T) {
	file := parseAt(t, "s.yaml", inCustomCase+"{name: any, generate: line(4242)}\n- {hidden: true, generate: line(1)}")
	samples := map[*Case][]Sample{file.Cases()[0]: {sampleWithAll}, file.Cases()[1]: {{Seed: 1}}}
	text, files, err := file.PublicWithSamples(nil, samples)
	must(t, err)

	cases := loadCopy(t, text, files).Cases()
	if len(cases) != 1 || len(files) != 1 || strings.Contains(string(text), "4242") {
		t.Fatalf("the copy has the files %q, and is\n%s", sortedKeys(files), text)
	}
	if !reflect.DeepEqual(cases[0].Recorded, []Sample{sampleWithAll}) {
		t.Errorf("it holds %+v", cases[0].Recorded)
	}
}
