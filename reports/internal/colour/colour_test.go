package colour

import (
	"strings"
	"testing"
)

var spelled = strings.NewReplacer(
	string(plain), "<>", string(keyword), "<k>", string(text), "<s>",
	string(number), "<n>", string(comment), "<c>", string(directive), "<d>")

func TestSourceIsMarkedAndOtherwiseUntouched(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"a.c", "#define N 3\nint n = 4; // é", "<d>#define N 3\n<k>int <>n = <n>4<>; <c>// é<>"},
		{"a.c", "char *s = \"é\"; /* x */\n", "<k>char <>*s = <s>\"é\"<>; <c>/* x */\n<>"},
		{"src/a.py", "if x:\n\tpass # no\n", "<k>if <>x:\n\t<k>pass <c># no\n<>"},
		{"notes.unknown", "int n", "int n"},
	} {
		if got := spelled.Replace(Mark(test.name, test.source)); got != test.want {
			t.Errorf("%s is %q, want %q", test.name, got, test.want)
		}
	}
}
