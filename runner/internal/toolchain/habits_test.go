package toolchain

import (
	"reflect"
	"testing"
)

func TestFindHabits(t *testing.T) {
	tests := map[string]habits{
		"int main() { return 0; }":                  {},
		"// #include <conio.h>\n/* void main() */":  {},
		"void  main() {}":                           {names: []string{"void main"}, hasVoidMain: true},
		"#include <Windows.h>\n#include<Windows.h>": {names: []string{"Windows.h"}, needsLibrary: true},
		"int key = getch();":                        {needsLibrary: true},
		`system("PAUSE");`:                          {names: []string{`system("PAUSE")`}},
		`scanf_s("%d", &n);`: {
			names: []string{"scanf_s"}, needsLibrary: true, needsSecureHeader: true,
		},
	}
	for source, want := range tests {
		got := findHabits(map[string]string{"a.c": source, "notes.txt": "#include <dos.h>"})
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q:\n got %+v\nwant %+v", source, got, want)
		}
	}
}

func TestIntMainKeepsTheColumns(t *testing.T) {
	if got := withIntMain("void main() { x; }"); got != " int main() { x; }" {
		t.Errorf("got %q", got)
	}
}
