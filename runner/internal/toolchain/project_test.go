package toolchain

import (
	"maps"
	"slices"
	"testing"
)

func TestSupportFilesWinInAnyFolder(t *testing.T) {
	support := SupportFiles{"list.h": []byte("teacher"), "data/in.txt": []byte("1")}
	own := map[string]string{"src/list.c": "own", "include/list.h": "own", "data": "a file"}
	want := map[string]string{
		"src/list.c":     "own",
		"include/list.h": "#include \"../list.h\"\n",
		"list.h":         "teacher",
		"data/in.txt":    "1",
	}
	joined := support.Join(own)
	if !maps.Equal(joined, want) {
		t.Errorf("got %q", joined)
	}
	if got := support.OwnNames(joined); !slices.Equal(got, []string{"src/list.c"}) {
		t.Errorf("the student's own are %q", got)
	}
}

func TestLibrariesAreLinkedAfterObjects(t *testing.T) {
	support := SupportFiles{"lib/libgrid.a": nil, "timer.o": nil, "words.txt": nil}
	if got := support.linkFlags(); !slices.Equal(got, []string{"./timer.o", "./lib/libgrid.a", "./lib/libgrid.a"}) {
		t.Errorf("got %q", got)
	}
	if !support.isLinkedAnyway("-lgrid") || support.isLinkedAnyway("-lm") {
		t.Error("only -lgrid names a support file")
	}
	if got := support.ForRuns(); !maps.Equal(got, map[string]string{"words.txt": ""}) {
		t.Errorf("a run starts with %q", got)
	}
}

func TestAStudentsMainIsSetAside(t *testing.T) {
	got := withoutOwnMains(map[string]string{"a.c": `int main() { puts("int main()"); domain(); }`})
	if want := `int unused_main_0() { puts("int main()"); domain(); }`; got["a.c"] != want {
		t.Errorf("got %s", got["a.c"])
	}
}
