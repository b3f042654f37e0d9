package intake

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const program = "int main(void) { return 0; }\n"

var walk = Wanted{FileName: "random_walk.c"}

// files gives the content of each path.
type files map[string]string

// programsNamed puts the same program under each name.
func programsNamed(names ...string) files {
	programs := files{}
	for _, name := range names {
		programs[name] = program
	}
	return programs
}

// entries returns the files as an archive would.
func (f files) entries() (entries []entry) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(f[name])), nil }
		entries = append(entries, entry{path: name, size: int64(len(f[name])), packed: true, open: open})
	}
	return entries
}

// onDisk writes the files into a new folder.
func (f files) onDisk(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		location := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(location), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(location, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func idsOf(submissions []*Submission) string {
	var ids []string
	for _, s := range submissions {
		ids = append(ids, s.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func TestReadAccountsForEveryEntry(t *testing.T) {
	dir := files{
		"class/ann/main.c":    program,
		"class/raj.c":         program,
		"class/li.zip":        zipOf(files{"walk.c": program}),
		"class/notes.pdf":     "",
		"class/.git/config":   "",
		"class/marks/saved.c": program,
		"class/sam.py":        "print(1)",
		"zoe.c":               program,
	}.onDisk(t)
	t.Chdir(dir)

	class, err := Read([]string{"zoe.c", "class"}, walk, []string{filepath.Join("class", "marks"), "class"})
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()

	if got := idsOf(class.Submissions); got != "ann li raj zoe" {
		t.Errorf("the students are %s", got)
	}
	want := []string{
		"class: a class with 3 submissions",
		"class: skipped notes.pdf (it is no source file, archive or folder)",
		"class: skipped sam.py (it is not in the suite's language; in a folder of its own, it would go to review)",
	}
	if !slices.Equal(class.Remarks, want) {
		t.Errorf("the remarks are %q", class.Remarks)
	}
}

func TestReadNamesWhatIsWrong(t *testing.T) {
	t.Chdir(files{"a/ann.c": program, "b/ann.c": program, "empty/notes.pdf": "", "cut.zip": "PK"}.onDisk(t))
	for operands, want := range map[string]string{
		"a b":     `the id "ann" is also that of`,
		"empty":   "empty: no submission is here",
		"cut.zip": "cut.zip: it is damaged",
		"absent":  "absent: ",
	} {
		_, err := Read(strings.Fields(operands), walk, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", operands, err, want)
		}
	}
}

func TestSingleJoinsFilesIntoOneProgram(t *testing.T) {
	t.Chdir(files{"walk.c": program, "lib/grid.h": "int side;"}.onDisk(t))
	s, err := Single([]string{"walk.c", filepath.Join("lib", "grid.h")})
	if err != nil {
		t.Fatal(err)
	}
	p, err := s.Load(walk)
	if err != nil || s.ID != "walk" || fileNames(p) != "lib/grid.h walk.c" {
		t.Errorf("%s handed in %s, %v", s.ID, fileNames(p), err)
	}
}
