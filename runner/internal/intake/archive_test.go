package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
)

func zipOf(f files) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, _ := archive.Create(name)
		io.WriteString(file, f[name])
	}
	archive.Close()
	return out.String()
}

// tarOf fills each entry with as many x as its header says.
func tarOf(headers ...tar.Header) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, header := range headers {
		archive.WriteHeader(&header)
		io.WriteString(archive, strings.Repeat("x", int(header.Size)))
	}
	archive.Close()
	return out.String()
}

func gzipped(text string) string {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	io.WriteString(packer, text)
	packer.Close()
	return out.String()
}

func entriesIn(archive string, limits tarLimits) ([]entry, error) {
	return archiveEntries(io.NewSectionReader(strings.NewReader(archive), 0, int64(len(archive))), limits)
}

func TestTarInEachFormat(t *testing.T) {
	longName := strings.Repeat("folder/", 20) + "a.c"
	for _, format := range []tar.Format{tar.FormatUSTAR, tar.FormatPAX, tar.FormatGNU} {
		archive := tarOf(
			tar.Header{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": "a commit"}},
			tar.Header{Name: "./", Typeflag: tar.TypeDir, Format: format},
			tar.Header{Name: "./" + longName, Size: 2, Format: format},
			tar.Header{Name: "link.c", Typeflag: tar.TypeLink, Linkname: "a.c", Format: format},
		)
		entries, err := entriesIn(gzipped(archive), submissionLimits)
		if err != nil || len(entries) != 2 {
			t.Fatalf("%v: %+v, %v", format, entries, err)
		}

		file, link := entries[0], entries[1]
		content, _ := file.read(maxSourceBytes)
		if file.path != longName || !file.mode.IsRegular() || string(content) != "xx" {
			t.Errorf("%v: the file is %+v, and holds %q", format, file, content)
		}
		if link.mode.IsRegular() {
			t.Errorf("%v: a hard link passes for a file", format)
		}
	}
}

func TestTarPastItsLimits(t *testing.T) {
	limits := tarLimits{bytes: 1 << 20, entries: 3}
	wordy := tar.Header{Name: "a", PAXRecords: map[string]string{"comment": strings.Repeat("x", 600_000)}}
	for _, c := range []struct{ name, archive, want string }{
		{"one large file", tarOf(tar.Header{Name: "a", Size: 1<<20 + 1}), "limit of 1 MiB"},
		{"large headers", tarOf(wordy, wordy), "limit of 1 MiB"},
		{"many files", tarOf(slices.Repeat([]tar.Header{{Name: "a"}}, 4)...), "limit of 3 files"},
		{"cut short", tarOf(tar.Header{Name: "a", Size: 2000})[:1000], "damaged"},
		{"no archive", strings.Repeat("text ", 200), "damaged"},
	} {
		_, err := entriesIn(c.archive, limits)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestZipNamesFromWindows(t *testing.T) {
	entries, err := entriesIn(zipOf(files{"Ren\x82e\\walk.c": program}), submissionLimits)
	if err != nil || len(entries) != 1 || entries[0].path != "Renée/walk.c" {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestArchivesThatAreRefused(t *testing.T) {
	nested := program
	for range maxArchiveDepth + 1 {
		nested = zipOf(files{"in.zip": nested})
	}
	many := files{}
	for i := range maxEntries {
		many[fmt.Sprint(i)] = ""
	}
	link := tar.Header{Name: "a.c", Typeflag: tar.TypeSymlink, Linkname: "b.c"}

	for want, archive := range map[string]string{
		`"a.zip/../a.c" was refused: its path leads out`: zipOf(files{"../a.c": program}),
		`"a.zip/C:/a.c" was refused: its path leads out`: zipOf(files{`C:\a.c`: program}),
		`"a.zip/a.c" was refused: it is a link`:          tarOf(link),
		"nested deeper than the limit of 3":              nested,
		"limit of 5000 files":                            zipOf(many),
	} {
		p := load(t, files{"a.zip": archive}, walk)
		if !strings.Contains(p.Problem, want) {
			t.Errorf("got %q, want %q", p.Problem, want)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(tarOf(tar.Header{Name: "a.c", Size: 2}))
	f.Add(gzipped(tarOf(tar.Header{Name: "a.c", Size: 2})))
	f.Add(zipOf(files{"src/a.c": program}))
	f.Fuzz(func(t *testing.T, archive string) {
		p := load(t, files{"a.zip": archive}, walk)
		if _, hasProgram := p.Files[p.Main]; hasProgram == (p.Problem != "") {
			t.Errorf("want either a program or a problem, got %+v", p)
		}
	})
}
