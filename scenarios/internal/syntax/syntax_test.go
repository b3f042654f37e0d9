package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// aliasBomb is a small text whose aliases expand to 10^12 values.
func aliasBomb() string {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		aliases := strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10)
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, aliases)
	}
	return bomb
}

func TestRefusalsNameTheirPlace(t *testing.T) {
	tests := []struct{ source, want string }{
		{"a:\n  - b: 1\n    c: 2\n   d: 3\ne: 4\n", "4:4: not valid YAML: did not find expected '-' indicator (check"},
		{"a: 1\nb: c: d\n", "2:1: not valid YAML: mapping values are not allowed in this context (check"},
		{"a:\n- b: 1\n\tc: 2\n", "3:1: YAML is indented with blanks"},
		{"a: 1\nb: *nowhere\nc: 2", "2:1: not valid YAML: unknown anchor"},
		{"a: 1\nb: é\x1b", "2:5: YAML cannot hold the control character U+001B"},
		{"a: \u009f", "1:4: YAML cannot hold the control character U+009F"},
		{"a: &a [*a]", "1:8: nested deeper"},
		{strings.Repeat("[", 100000), "1:1: nested deeper"},
		{aliasBomb(), "7:10: aliases expand"},
	}
	for _, test := range tests {
		_, err := Parse("s.yaml", []byte(test.source))
		if !strings.HasPrefix(fmt.Sprint(err), "s.yaml:"+test.want) {
			t.Errorf("%.100q:\n got %v\nwant %s", test.source, err, test.want)
		}
	}
}

func TestDocumentsBeforeARefusalAreKept(t *testing.T) {
	roots, err := Parse("s.yaml", []byte("---\n# nothing\n---\nfirst\n---\na: b: c\n"))
	if err == nil || len(roots) != 1 || roots[0].Value != "first" {
		t.Errorf("got %v, %v", roots, err)
	}
}

func TestABlockOnTheLastLineKeepsItsNewline(t *testing.T) {
	roots, err := Parse("s.yaml", []byte("a: |\n  text"))
	if err != nil {
		t.Fatal(err)
	}
	if got := roots[0].Content[1].Value; got != "text\n" {
		t.Errorf("got %q", got)
	}
}

func TestLineStarts(t *testing.T) {
	got := LineStarts([]byte("a\r\nb\rc\u2028£€\n"))
	if !slices.Equal(got, []int{0, 3, 5, 9, 15}) {
		t.Errorf("got %v", got)
	}
}
