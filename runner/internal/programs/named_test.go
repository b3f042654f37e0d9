package programs

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/runner/internal/fixture"
	"playmark/runner/internal/intake"
)

func TestWhatANamedProgramConsistsOf(t *testing.T) {
	dir := fixture.Folder(t, fixture.Files{
		"main.c":  "#include \"list.h\"\nint main(void) {}",
		"other.c": "int main(void) { return 1; }",
		"list.h":  "int length;",
		"a.py":    "#!/usr/bin/python3\nprint(1)",
	})
	for _, test := range []struct {
		name, command  string
		wantFiles      string
		wantExecutable bool
	}{
		{"main.c", "", "list.h main.c", false},
		{"a.py", "", "program", true},
		{"a.py", "python3 a.py", "a.py list.h", false},
	} {
		files, err := ReadNamed(filepath.Join(dir, test.name), intake.Wanted{Commands: test.command})
		fixture.Must(t, err)
		got := strings.Join(slices.Sorted(maps.Keys(files.Content)), " ")
		if got != test.wantFiles || files.Executable != test.wantExecutable {
			t.Errorf("%+v: got %s, executable: %v", test, got, files.Executable)
		}
	}
}
