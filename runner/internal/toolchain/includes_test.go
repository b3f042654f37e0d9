package toolchain

import "testing"

func TestAnIncludeIsLedToTheFileThatItMeans(t *testing.T) {
	names := []string{"src/main.c", "src/util.c", "list.h", "include/Time.h", "a/same.h", "b/same.h"}
	for written, want := range map[string]string{
		"list.h":              "list.h",
		"../list.h":           "../list.h",
		"List.h":              "../list.h",
		`C:\Users\Ann\list.h`: "../list.h",
		"../../lab3/list.h":   "../list.h",
		"Util.c":              "util.c",
		"time.h":              "time.h",
		"Same.h":              "Same.h",
		"gone.h":              "gone.h",
	} {
		texts := map[string]string{"src/main.c": "\n#include \"" + written + "\" // ours\n"}
		if got := withIncludesMended(texts, names)["src/main.c"]; got != "\n#include \""+want+"\" // ours\n" {
			t.Errorf("%s: got %q", written, got)
		}
	}
}
