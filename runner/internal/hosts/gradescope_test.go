package hosts

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	encoding "encoding/binary"
	"io/fs"
	"os"
	"strings"
	"testing"

	"playmark/scenarios"
)

// elfFile is a program with no code, and one segment of that type.
func elfFile(machine elf.Machine, system elf.OSABI, segment elf.ProgType) []byte {
	header := elf.Header64{
		Type: uint16(elf.ET_EXEC), Machine: uint16(machine), Version: uint32(elf.EV_CURRENT),
		Phoff: 64, Phentsize: 56, Phnum: 1,
	}
	copy(header.Ident[:], elf.ELFMAG)
	header.Ident[elf.EI_CLASS] = byte(elf.ELFCLASS64)
	header.Ident[elf.EI_DATA] = byte(elf.ELFDATA2LSB)
	header.Ident[elf.EI_VERSION] = byte(elf.EV_CURRENT)
	header.Ident[elf.EI_OSABI] = byte(system)

	var out bytes.Buffer
	encoding.Write(&out, encoding.LittleEndian, header)
	encoding.Write(&out, encoding.LittleEndian, elf.Prog64{Type: uint32(segment)})
	return out.Bytes()
}

func TestBinariesThatGradescopeMayNotStart(t *testing.T) {
	for _, c := range []struct {
		name    string
		content []byte
		want    string
	}{
		{"static", elfFile(elf.EM_X86_64, elf.ELFOSABI_NONE, elf.PT_LOAD), ""},
		{"dynamic", elfFile(elf.EM_X86_64, elf.ELFOSABI_NONE, elf.PT_INTERP), "is not static"},
		{"arm64", elfFile(elf.EM_AARCH64, elf.ELFOSABI_NONE, elf.PT_LOAD), "is not for x86-64 Linux"},
		{"FreeBSD", elfFile(elf.EM_X86_64, elf.ELFOSABI_FREEBSD, elf.PT_LOAD), "is not for x86-64 Linux"},
		{"Windows", []byte("MZ"), "is not for x86-64 Linux"},
	} {
		got := binary{path: c.name, content: c.content}.warning()
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o777); err != nil {
		t.Fatal(err)
	}
}

// autograder is for a suite with a reference, in a new working folder.
func autograder(t *testing.T, warn func(string)) Gradescope {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "playmark.exe", "MZ")
	write(t, "solution.c", "int main(void) {}\n")
	write(t, "week 4.yaml", "game: custom\nreference: solution.c\ncases:\n  - {name: a, input: [4]}\n")

	suite, err := scenarios.Load("week 4.yaml", scenarios.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Gradescope{Suite: suite, SuiteName: "week 4.yaml", Binary: "playmark.exe", Warn: warn}
}

func TestAutograderHoldsAllThatItNeeds(t *testing.T) {
	var warnings []string
	g := autograder(t, func(warning string) { warnings = append(warnings, warning) })
	if err := g.Pack("autograder.zip"); err != nil {
		t.Fatal(err)
	}
	if len(warnings) != 1 {
		t.Errorf("a binary for Windows gives the warnings %q", warnings)
	}

	archive, err := zip.OpenReader("autograder.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for name, want := range map[string]string{
		"setup.sh":          "apt-get install",
		"run_autograder":    "grade 'source/suite/week 4.yaml'",
		"playmark":          "MZ",
		"suite/week 4.yaml": "game: custom",
		"suite/solution.c":  "int main",
	} {
		content, err := fs.ReadFile(archive, name)
		if !strings.Contains(string(content), want) {
			t.Errorf("%s holds %q, %v", name, content, err)
		}
	}
}

func TestAutograderReplacesNoInput(t *testing.T) {
	g := autograder(t, func(string) {})
	for _, input := range []string{"week 4.yaml", "playmark.exe"} {
		err := g.Pack(input)
		if err == nil || !strings.Contains(err.Error(), "will not be overwritten") {
			t.Errorf("%s: got %v", input, err)
		}
	}
}
