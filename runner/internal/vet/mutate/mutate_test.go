package mutate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func changesOf(name, source string, kinds ...Kind) []string {
	var changes []string
	for _, c := range Changes(name, source) {
		if kinds == nil || slices.Contains(kinds, c.Kind) {
			changes = append(changes, fmt.Sprintf("%d %s>%s", c.Line, source[c.start:c.end], c.replacement))
		}
	}
	return changes
}

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		name, source string
		kinds        []Kind
		want         string
	}{
		{"a.c", "#include <a-1.h>\n/* 1 < 2\n*/ char *s = \"3 + 4\"; // 5\nint c = '<';", nil, ""},
		{"a.c", "int f(int *p) { return -*p; }", nil, ""},
		{"a.c", "\r\nif (i < n && a[i] % k)", nil, "2 <><=|2 <>>|2 &&>|||2 %>/"},
		{"a.c", "#define N 10\nx = 0.5f + 1e-3 + 0x1F;", []Kind{Constant}, "1 10>11|1 10>9|2 0.5f>1.5f"},
		{"a.cpp", "#define N\nf(); int n = g(); for (;;) n++; if (n) break; else *p = n; return n;",
			[]Kind{Statement}, "2 f();>;|2 n++;>;|2 break;>;|2 *p = n;>;"},
		{"A.java", "int[] a = f(); String s = \"x\" + n; switch (n) { case N: a.b(); }", nil, "1 a.b();>;"},
		{"a.py", "'''1 < 2'''\nimport os # 3\ndef f(a):\n    g(a,\n      b)\n    return a\n", nil, "4 g(a,\n      b)>pass"},
		{"a.py", "while a // b or True:\n  break", nil, "1 //>/|1 or>and|1 True>False|2 break>continue|2 break>pass"},
		{"a.rb", "1 + 1", nil, ""},
	} {
		got := strings.Join(changesOf(test.name, test.source, test.kinds...), "|")
		if got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.source, got, test.want)
		}
	}
}

func TestAChangeShowsItselfInItsLine(t *testing.T) {
	change := Changes("a.c", "int a;\n\tif (a <= b) {\n")[0]
	got := []string{change.Before(), change.After(), change.Apply()}
	want := []string{"if (a <= b) {", "if (a < b) {", "int a;\n\tif (a < b) {\n"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnyBytesCanBeRead(t *testing.T) {
	for _, name := range []string{"a.c", "a.py"} {
		for _, source := range []string{"", ";", "\xe9 < 1", `"open`, "/* open", ")))<", "#", "\ufeffx = 1"} {
			for _, change := range Changes(name, source) {
				if change.Apply() == source {
					t.Errorf("a change to %q changes nothing", source)
				}
			}
		}
	}
}
