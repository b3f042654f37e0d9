package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// Starts of documents. A test adds a key at the top, or a whole case.
const (
	atTop        = "game: custom\ncases: [{name: one}, {name: two, weight: 3}]\n"
	inCustomCase = "game: custom\ncases:\n- "
	inWalkCase   = "game: walk\ncases:\n- "
	inJumbleCase = "game: jumble\ncases:\n- "
	inSwapCase   = "game: swap\ncases:\n- "
)

// fixtures are the files that a test's scenario may name.
var fixtures = map[string]string{
	"cat.txt":     "CAT\n",
	"sub/dog.txt": "DOG\n",
	"../fox.txt":  "# outside the suite's folder\nFOX\n",
	"moves.txt":   "1 1 1 2\n\n# then\n2 2 2 3\n",
	"empty.txt":   "",

	"course/10.in": "ten\r\n", "course/10.out": "10\n", "course/2.in": "two", "course/2.ans": "2\n",
	"course/more/1.IN": "", "course/more/1.ANS": "", "course/._2.in": "", "course/notes.txt": "",
	"../secret/1.in": "one", "../secret/1.out": "1\n",
	"unpaired/1.in": "",
	"orphan/1.in":   "", "orphan/1.out": "", "orphan/2.out": "",
	"twice/1.in": "", "twice/1.out": "", "twice/1.ans": "",
}

// savedAs holds the forms in which editors save a text.
var savedAs = map[string]func(string) string{
	"LF":      func(text string) string { return text },
	"CRLF":    func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	"Latin-1": func(text string) string { return strings.ReplaceAll(text, "é", "\xe9") },
	"UTF-16": func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	},
}

// pathBeside writes files into a new folder, and returns the path for a scenario there.
func pathBeside[Content string | []byte](t *testing.T, files map[string]Content) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "suite")
	for name, content := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(content), 0o666))
	}
	return filepath.Join(folder, "s.yaml")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// parse loads a sound scenario that lies beside the fixtures.
func parse(t *testing.T, source string) *File {
	t.Helper()
	return parseAt(t, pathBeside(t, fixtures), source)
}

func parseAt(t *testing.T, path, source string) *File {
	t.Helper()
	file, err := Parse(path, []byte(source), Options{})
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, source)
	}
	return file
}

// checkMistakes takes sources that have one mistake each, at the place marked », and how its message starts.
func checkMistakes(t *testing.T, prefix string, mistakes map[string]string) {
	t.Helper()
	path := pathBeside(t, fixtures)
	for marked, message := range mistakes {
		before, after, _ := strings.Cut(prefix+marked, "»")
		lines := strings.Split(before, "\n")
		column := utf8.RuneCountInString(lines[len(lines)-1]) + 1
		want := fmt.Sprintf("%s:%d:%d: %s", path, len(lines), column, message)

		_, err := Parse(path, []byte(before+after), Options{})
		got := fmt.Sprint(err)
		if !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%.200q:\n got %s\nwant %s", marked, got, want)
		}
	}
}

func digestOf(t *testing.T, file *File) string {
	t.Helper()
	companions, err := file.Companions()
	must(t, err)
	return file.Digest(companions)
}

// referenceOutputs gives each case without an expectation one, as a reference solution would.
func referenceOutputs(file *File) map[*Case]Expectation {
	outputs := map[*Case]Expectation{}
	for _, c := range file.Cases() {
		if c.Expect.Empty() {
			outputs[c] = Expectation{Screen: &Text{Inline: "output"}}
		}
	}
	return outputs
}
