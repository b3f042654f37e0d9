package intake

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func load(t *testing.T, f files, want Wanted) Program {
	t.Helper()
	p, err := (&Submission{entries: f.entries()}).Load(want)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func fileNames(p Program) string {
	return strings.Join(slices.Sorted(maps.Keys(p.Files)), " ")
}

func TestWhichFilesMakeTheProgram(t *testing.T) {
	const other = "int main(void) { return 1; }\n"
	python := Wanted{Commands: "python3 mean.py"}
	for _, c := range []struct {
		name                   string
		want                   Wanted
		handedIn               files
		main, files, wrongName string
	}{
		{
			name: "project folders", want: walk,
			handedIn: files{"p/src/random_walk.c": program, "p/include/grid.h": "", "p/README": "text"},
			main:     "src/random_walk.c", files: "include/grid.h src/random_walk.c",
		},
		{
			name: "saved by Notepad", want: walk,
			handedIn: files{"Walk.C.txt": program},
			main:     "Walk.c", files: "Walk.c", wrongName: "Walk.C.txt",
		},
		{
			name:     "C++ called .C",
			handedIn: files{"walk.C": "#include <iostream>\n" + program},
			main:     "walk.cpp", files: "walk.cpp",
		},
		{
			name: "the wanted name among others", want: walk,
			handedIn: files{"random_walk.c": program, "try.c": other, "grid.c": "int side;"},
			main:     "random_walk.c", files: "grid.c random_walk.c",
		},
		{
			name: "an exact copy", want: walk,
			handedIn: files{"random_walk (1).c": program, "random_walk.c": program},
			main:     "random_walk.c", files: "random_walk.c",
		},
		{
			name: "a module, and data", want: python,
			handedIn: files{"lab/average.py": "import sums", "lab/sums.py": "pass", "lab/data.txt": "1"},
			main:     "mean.py", files: "data.txt mean.py sums.py",
		},
	} {
		p := load(t, c.handedIn, c.want)
		if p.Main != c.main || fileNames(p) != c.files || p.WrongName != c.wrongName {
			t.Errorf("%s: the main file is %q of %q, with the wrong name %q. %s",
				c.name, p.Main, fileNames(p), p.WrongName, p.Problem)
		}
	}
}

func TestWhyThereIsNoProgram(t *testing.T) {
	for want, handedIn := range map[string]files{
		`no source file. It holds "essay.docx".`: {"essay.docx": "x"},
		`"a.c" is empty.`:                        {"a.c": " \n"},
		`"a.c" is a binary file`:                 {"a.c": "\x7fELF\x00\x00\x01"},
		`"a.c" is larger than the limit`:         {"a.c": strings.Repeat("x", maxSourceBytes+1)},
		`holds 2 programs`:                       {"random_walk.c": program, "random_walk2.c": program + "\n"},
	} {
		p := load(t, handedIn, walk)
		if !strings.Contains(p.Problem, want) || len(p.Files) > 0 {
			t.Errorf("got %q, want %q", p.Problem, want)
		}
	}
}
