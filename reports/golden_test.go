package reports_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"playmark/games"
	"playmark/reports"
)

var plainTerminal = reports.Terminal{Width: 80}

// The writers of each kind, by the ending of their golden files.
var (
	replayWriters = map[string]func(reports.Replay, io.Writer) error{
		"txt":  func(r reports.Replay, w io.Writer) error { return r.WriteTable(w, plainTerminal) },
		"tap":  reports.Replay.WriteTAP,
		"xml":  reports.Replay.WriteJUnit,
		"json": reports.Replay.WriteJSON,
	}
	classWriters = map[string]func(*reports.Results, io.Writer) error{
		"txt":  func(r *reports.Results, w io.Writer) error { return r.WriteTable(w, plainTerminal) },
		"md":   (*reports.Results).WriteMarkdown,
		"csv":  (*reports.Results).WriteCSV,
		"xml":  (*reports.Results).WriteJUnit,
		"json": (*reports.Results).WriteJSON,
	}
	feedbackWriters = map[string]func(*reports.Results, io.Writer, *reports.Submission) error{
		"txt":             writeFeedbackText,
		"comment.txt":     writeComment,
		"html":            (*reports.Results).WriteFeedbackPage,
		"gradescope.json": (*reports.Results).WriteGradescope,
	}
)

func writeFeedbackText(r *reports.Results, w io.Writer, s *reports.Submission) error {
	_, err := io.WriteString(w, r.FeedbackText(s, plainTerminal))
	return err
}

func writeComment(r *reports.Results, w io.Writer, s *reports.Submission) error {
	_, err := io.WriteString(w, r.Comment(s)+"\n")
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// written returns what a writer makes of its results.
func written[R any](t *testing.T, write func(R, io.Writer) error, results R) string {
	t.Helper()
	var out strings.Builder
	must(t, write(results, &out))
	return out.String()
}

// feedback returns one student's feedback in each format.
func feedback(t *testing.T, class *reports.Results, s *reports.Submission) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for ending, write := range feedbackWriters {
		var out strings.Builder
		must(t, write(class, &out, s))
		texts[ending] = out.String()
	}
	return texts
}

var styleSheet = regexp.MustCompile(`(?s)<style>.*</style>`)

// checkGolden compares a text with a file in testdata, which UPDATE_GOLDEN=1 rewrites.
func checkGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	got = styleSheet.ReplaceAllString(got, "<style>…</style>")

	if os.Getenv("UPDATE_GOLDEN") != "" {
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(got), 0o666))
	}

	want, err := os.ReadFile(path)
	must(t, err)
	if got != string(want) {
		t.Errorf("UPDATE_GOLDEN=1 accepts this change:\n%s", diff.Diff(path, want, "now", []byte(got)))
	}
}

func TestGoldenReplay(t *testing.T) {
	for ending, write := range replayWriters {
		checkGolden(t, "replay/sample."+ending, written(t, write, sampleReplay()))
	}
}

func TestGoldenClass(t *testing.T) {
	for ending, write := range classWriters {
		checkGolden(t, "class/sample."+ending, written(t, write, sampleClass()))
	}
}

var feedbackLevels = []reports.FeedbackLevel{reports.FullFeedback, reports.OwnOutput, reports.VerdictOnly}

func TestGoldenFeedbackAtEachLevel(t *testing.T) {
	for _, level := range feedbackLevels {
		class := sampleClass()
		class.Level = level
		for ending, text := range feedback(t, class, faultyStudent()) {
			checkGolden(t, "feedback/"+string(level)+"."+ending, text)
		}
	}
}

func TestGoldenFeedbackWithoutAMark(t *testing.T) {
	students := map[string]*reports.Submission{"review": studentForReview(), "error": studentWithError()}
	for name, s := range students {
		texts := feedback(t, sampleClass(), s)
		checkGolden(t, "feedback/"+name+".txt", texts["txt"])
		checkGolden(t, "feedback/"+name+".gradescope.json", texts["gradescope.json"])
	}
}

func TestGoldenColours(t *testing.T) {
	terminal := reports.Terminal{Width: 60, Color: true}
	var out strings.Builder
	must(t, sampleReplay().WriteTable(&out, terminal))
	must(t, sampleClass().WriteTable(&out, terminal))
	out.WriteString(sampleClass().FindingsText(studentForReview(), terminal))

	checkGolden(t, "colours.txt", strings.ReplaceAll(out.String(), "\x1b", "␛"))
}

var pageDataElement = regexp.MustCompile(`<script id="data" type="application/json">(.*)</script>`)

// pageData returns what the review page gives its scripts.
func pageData(t *testing.T, class *reports.Results) []byte {
	t.Helper()
	match := pageDataElement.FindStringSubmatch(written(t, (*reports.Results).WritePage, class))
	if match == nil {
		t.Fatal("the page has no data")
	}
	return []byte(match[1])
}

func TestGoldenReviewPageData(t *testing.T) {
	var indented bytes.Buffer
	must(t, json.Indent(&indented, pageData(t, classOf(faultyStudent(), studentForReview())), "", "  "))
	checkGolden(t, "class/page.json", indented.String()+"\n")
}

func TestGoldenDiffs(t *testing.T) {
	long := strings.Repeat("0123456789", 60)
	filler := strings.Repeat("same\n", 8)
	words := games.Comparison{Level: games.Words}
	near := games.Comparison{Level: games.Exact, Tolerance: 0.01}

	examples := []struct {
		name             string
		how              games.Comparison
		expected, actual string
	}{
		{"a missing and an extra line", exact, "a\nb\nc\nd\ne\n", "a\nc\nd\ne\nf\n"},
		{"white space", exact, "a b\nc\td\ne\n", "a  b\nc d\ne \n"},
		{"no final newline", exact, "end\n", "end"},
		{"characters that cannot be seen", exact, "a b\n", "a\u00a0b\x1b[0m\xff\n"},
		{"wide characters", exact, "日本語 café\n", "日本人 cafe\u0301\n"},
		{"two places", exact, "a\n" + filler + "b\n", "A\n" + filler + "B\n"},
		{"a long line", exact, long + "a" + long + "\n", long + "b" + long + "\n"},
		{"whole words", words, "the  sum is 12\n", "the total was   12\n"},
		{"numbers", near, "0.30 and 0.50\n", "0.31 and 0.52\n"},
	}

	var out strings.Builder
	for _, e := range examples {
		replay := reports.Replay{{
			File: "diffs.yaml", Name: e.name, Status: reports.Fail,
			Diffs: []*reports.Diff{diffOf(e.how, e.expected, e.actual)},
		}}
		must(t, replay.WriteTAP(&out))
	}
	checkGolden(t, "diffs.txt", strings.ReplaceAll(out.String(), "TAP version 13\n1..1\nnot ok 1 - diffs.yaml: ", "\n"))
}

func TestGoldenChanges(t *testing.T) {
	baseline := classOf(graded("al", ""), graded("bo", "", layoutAdvice()), graded("cy", ""), graded("gone", ""))

	var out strings.Builder
	_, err := sampleClass().WriteChanges(&out, plainTerminal, baseline)
	must(t, err)
	checkGolden(t, "class/changes.txt", out.String())
}
