package reports_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"playmark/reports"
)

func TestSafe(t *testing.T) {
	for _, c := range []struct{ text, safe, safeLine string }{
		{"é 日 \ufffd", "é 日 \ufffd", "é 日 \ufffd"},
		{"می\u200cشود a\u200db", "می\u200cشود a‹U+200D›b", "می\u200cشود a‹U+200D›b"},
		{"a\tb\n", "a\tb\n", "a→b␊"},
		{"\x1b[0m\r\x00", "␛[0m␍␀", "␛[0m␍␀"},
		{"\xff\x7f\u00a0\u202e", "‹FF›‹U+007F›‹U+00A0›‹U+202E›", "‹FF›‹U+007F›‹U+00A0›‹U+202E›"},
	} {
		if got := reports.Safe(c.text); got != c.safe {
			t.Errorf("Safe(%q) = %q, want %q", c.text, got, c.safe)
		}
		if got := reports.SafeLine(c.text); got != c.safeLine {
			t.Errorf("SafeLine(%q) = %q, want %q", c.text, got, c.safeLine)
		}
	}
}

func TestCSVTextGoesBothWays(t *testing.T) {
	for text, cell := range map[string]string{
		"": "", "Ann": "Ann", "'t Hooft": "'t Hooft", "a=b": "a=b",
		"=1": "'=1", "+1": "'+1", "-1": "'-1", "@a": "'@a", " \t=1": "' \t=1",
	} {
		if got := reports.CSVText(text); got != cell {
			t.Errorf("CSVText(%q) = %q, want %q", text, got, cell)
		}
		if got := reports.FromCSVText(cell); got != text {
			t.Errorf("FromCSVText(%q) = %q, want %q", cell, got, text)
		}
	}
}

func TestATableWrapsItsWidestColumnAndRewritesNothing(t *testing.T) {
	got := reports.Terminal{Width: 40}.Table([]string{"randMove", "note_text"}, [][]string{
		{"  1", "a sentence that is too long for its column"},
		{"", strings.Repeat("x", 30)},
	})

	want := `┌──────────┬───────────────────────────┐
│ randMove │ note_text                 │
├──────────┼───────────────────────────┤
│   1      │ a sentence that is too    │
│          │ long for its column       │
│          │ xxxxxxxxxxxxxxxxxxxxxxxxx │
│          │ xxxxx                     │
└──────────┴───────────────────────────┘
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestALongReplayListsItsProblemsAndCountsTheRest(t *testing.T) {
	passes := slices.Repeat(reports.Replay{{File: "many.yaml", Name: "fine", Status: reports.Pass}}, 300)
	failure := reports.CaseResult{File: "many.yaml", Name: "odd", Status: reports.Fail, Problems: []string{"differs"}}

	want := `│ many.yaml │ (300 cases) │ pass   │         │
│ many.yaml │ odd         │ fail   │ differs │
└───────────┴─────────────┴────────┴─────────┘
301 cases: 300 passed, 1 failed
`
	if got := written(t, replayWriters["txt"], append(passes, failure)); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestAClassWithoutNamesHasNoColumnForThem(t *testing.T) {
	got := written(t, classWriters["md"], classOf(graded("al", "")))
	if !strings.Contains(got, "| id | status |") || !strings.Contains(got, "| al | graded |") {
		t.Errorf("got\n%s", got)
	}
}

func TestWriteChangesSaysWhetherAMarkFell(t *testing.T) {
	for name, c := range map[string]struct {
		before, now *reports.Submission
		fell        bool
	}{
		"the same":        {faultyStudent(), faultyStudent(), false},
		"higher":          {faultyStudent(), graded("bo", ""), false},
		"lower":           {graded("bo", ""), faultyStudent(), true},
		"no score now":    {graded("di", ""), studentWithError(), false},
		"another student": {graded("al", ""), faultyStudent(), false},
	} {
		var out strings.Builder
		fell, err := classOf(c.now).WriteChanges(&out, plainTerminal, classOf(c.before))
		must(t, err)

		unchanged := strings.HasPrefix(out.String(), "No mark or finding differs")
		if fell != c.fell || unchanged != (name == "the same") {
			t.Errorf("%s: fell is %t, after\n%s", name, fell, &out)
		}
	}
}

func TestResultsAreReadAsTheyWereWritten(t *testing.T) {
	text := written(t, classWriters["json"], sampleClass())
	edited := "\ufeff" + strings.Replace(text, `"submissions": [`, `"submissions": [null,`, 1)

	read, err := reports.ReadResults([]byte(edited))
	must(t, err)
	if got := written(t, classWriters["json"], read); got != text {
		t.Errorf("got\n%s", got)
	}
}

var errDisk = errors.New("the disk has failed")

type failingWriter struct{}

func (failingWriter) Write([]byte) (int, error) { return 0, errDisk }

func TestAFailedWriteIsReported(t *testing.T) {
	results := map[string]error{"review page": sampleClass().WritePage(failingWriter{})}
	for ending, write := range replayWriters {
		results["replay "+ending] = write(sampleReplay(), failingWriter{})
	}
	for ending, write := range classWriters {
		results["class "+ending] = write(sampleClass(), failingWriter{})
	}
	for ending, write := range feedbackWriters {
		results["feedback "+ending] = write(sampleClass(), failingWriter{}, faultyStudent())
	}

	for name, err := range results {
		if !errors.Is(err, errDisk) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAScreenThatCannotBeReadIsReported(t *testing.T) {
	unopenable := func() (io.ReadCloser, error) { return nil, errDisk }
	unreadable := func() (io.ReadCloser, error) { return io.NopCloser(iotest.ErrReader(errDisk)), nil }

	for _, screen := range []reports.Content{unopenable, unreadable} {
		for ending, write := range replayWriters {
			if err := write(reports.Replay{{Screen: screen}}, io.Discard); !errors.Is(err, errDisk) {
				t.Errorf("%s: got %v", ending, err)
			}
		}
	}
}

func TestZipKeepsContentsAndModesButNoClock(t *testing.T) {
	files := []reports.ArchiveFile{
		{Name: "run", Content: []byte("#!/bin/sh\n"), Executable: true},
		{Name: "docs/notes.txt", Content: []byte("Notes")},
	}
	modes := []fs.FileMode{0o755, 0o644}

	var out bytes.Buffer
	must(t, reports.WriteZip(&out, files))
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	must(t, err)

	for i, file := range files {
		content, err := fs.ReadFile(archive, file.Name)
		must(t, err)

		entry := archive.File[i]
		if !bytes.Equal(content, file.Content) || entry.Mode() != modes[i] || entry.Modified.Year() != 2000 {
			t.Errorf("%s holds %q, with mode %v and time %v", file.Name, content, entry.Mode(), entry.Modified)
		}
	}
}
