package games

import (
	"regexp"
	"strings"
	"testing"
)

func TestContains(t *testing.T) {
	for _, test := range []struct {
		how        Comparison
		text, part string
		want       bool
	}{
		{Comparison{Level: Trim}, " #\r\n##\r\n", "#\n##", true},
		{Comparison{Level: Trim}, "# \n## ", "#\n##\n", true},
		{Comparison{Level: Trim}, "#\n", "# ", false},
		{Comparison{Level: Exact}, "# \n##", "#\n##", false},
		{Comparison{Level: Trim}, "Yes", "yes", false},
		{Comparison{Level: Trim, IgnoreCase: true}, "YES", "Yes", true},
		{Comparison{Level: Words}, "a\n\n  b", "a  b", true},
		{Comparison{Level: Words}, "18", " 8 ", false},
		{Comparison{Level: Trim, Tolerance: 0.01}, "Mean: 2.499.", "Mean: 2.5", true},
		{Comparison{Level: Trim, Tolerance: 0.01}, "12.499", "2.5", false},
	} {
		if got := test.how.Contains(test.text, test.part); got != test.want {
			t.Errorf("%+v: %q contains %q is %t", test.how, test.text, test.part, got)
		}
	}
}

func TestNumbersAreComparedExactly(t *testing.T) {
	huge := strings.Repeat("9", 400)
	for _, test := range []struct {
		how              Comparison
		expected, actual string
		want             bool
	}{
		{Comparison{Tolerance: 0.001}, "1234567890123456789", "1234567890123456909", false},
		{Comparison{Tolerance: 0.001}, "1234567890123456789", "1234567890123456789.001", true},
		{Comparison{Tolerance: 0.01}, "0.30", "0.31", true},
		{Comparison{Tolerance: 0.01}, "0.30", "0.3100000000000000001", false},
		{Comparison{Tolerance: 0.01}, "010", "10.01", true},
		{Comparison{Tolerance: 1}, "1" + huge, "2" + huge, false},
		{Comparison{Tolerance: 1}, huge, huge + ".5", true},
		{Comparison{TolerancePercent: 1}, "-200", "-202", true},
		{Comparison{TolerancePercent: 1}, "200", "197.99", false},
		{Comparison{TolerancePercent: 1}, "0", "1e-400", false},
		{Comparison{TolerancePercent: 1}, "0.00", "-0", true},
		{Comparison{TolerancePercent: 1}, "1e400", "1.01e400", true},
	} {
		if got := test.how.Same(test.expected, test.actual); got != test.want {
			t.Errorf("%+v: %.30s against %.30s is %t", test.how, test.expected, test.actual, got)
		}
	}
}

func TestAPatternNeverFailsWhatPassesWithoutIt(t *testing.T) {
	how := Comparison{Level: Words, IgnoreCase: true, Patterns: []*regexp.Regexp{regexp.MustCompile(`took \d+ ms`)}}
	for _, actual := range []string{"Took  120 ms\n", "TOOK\t7 MS\n", "took\n120 ms\n"} {
		difference, err := how.Compare(Inline("took 120 ms\n"), Inline(actual), false)
		if difference != nil || err != nil {
			t.Errorf("%q differs (%v)", actual, err)
		}
	}
}
