package toolchain

import "testing"

func TestWhatCountsAsC23(t *testing.T) {
	for source, want := range map[string]bool{
		"auto half = 0.5;":                         true,
		"bool done = false;":                       true,
		"#include <stdbool.h>\nbool done = false;": false,
		"typedef int bool; bool done;":             false,
		`puts("auto vendute = 3"); // nullptr`:     false,
	} {
		if got := usesC23(map[string]string{"a.c": source}); got != want {
			t.Errorf("%s: got %v", source, got)
		}
	}
}

func TestC23IsRewrittenOnlyForOlderCompilers(t *testing.T) {
	older := Compiler{isGCC: true, majorVersion: 12}
	newer := Compiler{isGCC: true, majorVersion: 13}
	for source, want := range map[string]string{
		"auto n = 1;":                      "__auto_type n = 1;",
		"constexpr char FIRST = 'A';":      "enum { FIRST = 'A' };",
		"enum way : char { UP };":          "enum way { UP };",
		"case ':':\n int n;":               "case ':':;\n int n;",
		`bool b; puts("auto vendute = 3")`: `bool b; puts("auto vendute = 3")`,
	} {
		if got := older.withoutUnknownC23(source); got != want {
			t.Errorf("%s: got %s", source, got)
		}
		if got := newer.withoutUnknownC23(source); got != source {
			t.Errorf("%s: a compiler that knows it gets %s", source, got)
		}
	}
}
