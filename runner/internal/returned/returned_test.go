package returned

import (
	"strings"
	"testing"

	"playmark/games"
)

func mustParse(t *testing.T, written string) Value {
	t.Helper()
	value, ok := Parse(written)
	if !ok {
		t.Fatalf("cannot read %s", written)
	}
	return value
}

func TestAValueIsWrittenInOneWay(t *testing.T) {
	for written, want := range map[string]string{
		`"\x61\x0a\xc3\xa9"`:   `"a\né"`,
		`[1, [2, ], ]`:         `[1, [2]]`,
		`{"\x61": 1.5e-3, }`:   `{"a": 1.5e-3}`,
		`{1: None, 2: None}`:   `{1, 2}`,
		`{"a": None, "b": []}`: `{"a": None, "b": []}`,
	} {
		if got := mustParse(t, written).String(); got != want {
			t.Errorf("%s: got %s, want %s", written, got, want)
		}
	}
}

func TestWhatIsNoValue(t *testing.T) {
	for _, written := range []string{"", "[1", `"a`, "1 2", "{:}", "[\n]", strings.Repeat("[", 1<<20)} {
		if _, ok := Parse(written); ok {
			t.Errorf("%.20q was read", written)
		}
	}
}

func TestSame(t *testing.T) {
	for _, c := range []struct {
		expected, actual string
		inPython, inC    bool
	}{
		{"2", "2.0", true, true},
		{"0.3", "0.30000000000000004", true, true},
		{"0", "5.5e-17", true, true},
		{"0.333333333333", "0.33333334", false, true},
		{"1.5", "1", false, false},
		{"3000000", "3000001.0", false, false},
		{"12345678901234567890", "12345678901234567891", false, false},
		{"3", `"3"`, false, false},
		{"true", "True", true, true},
		{"true", "4", false, true},
		{"1", "4", false, false},
		{"0", "false", false, true},
		{`"a"`, "97", false, true},
		{`"a"`, `"A"`, false, false},
		{"null", "None", true, true},
		{"null", "0", false, false},
		{".inf", "inf", true, true},
		{"[1, 2]", "[2, 1]", false, false},
		{"[1, 2]", "{1, 2}", false, false},
		{"{1, 2}", "{2, 1}", true, true},
		{`{"a": 1, "b": 2}`, `{"b": 2.0, "a": 1}`, true, true},
		{`{"a": 1}`, `{"a": 1, "b": 2}`, false, false},
	} {
		expected, actual := mustParse(t, c.expected), mustParse(t, c.actual)
		inPython, inC := Comparison{}.Same(expected, actual), Comparison{IsC: true}.Same(expected, actual)
		if inPython != c.inPython || inC != c.inC {
			t.Errorf("%s and %s: the same in Python is %t, and in C %t", c.expected, c.actual, inPython, inC)
		}
	}
}

func TestTheCasesToleranceReachesIntoLists(t *testing.T) {
	how := Comparison{Case: games.Comparison{Tolerance: 0.01, IgnoreCase: true}}
	if !how.Same(mustParse(t, `[3.14, "pi"]`), mustParse(t, `[3.1416, "PI"]`)) {
		t.Error("a near value differs")
	}
	if how.Same(mustParse(t, `[3.14]`), mustParse(t, `[3.16]`)) {
		t.Error("a far value is the same")
	}
}
