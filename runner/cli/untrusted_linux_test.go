package cli_test

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"playmark/reports"
)

type refusedArchive struct {
	content string
	reason  string
}

func refusedArchives(t *testing.T) map[string]refusedArchive {
	good := modelWalk(t)
	nested := good
	for range 4 {
		nested = zipOf(t, files{"in.zip": nested})
	}
	many := files{}
	for i := range 5001 {
		many[strconv.Itoa(i)] = ""
	}

	return map[string]refusedArchive{
		"climbs": {zipOf(t, files{"../../random_walk.c": good}), "leads out"},
		"links":  {zipOf(t, files{"random_walk.c@": "../good.zip"}), "is a link"},
		"large":  {zipOf(t, files{"big": strings.Repeat("\x00", 65<<20)}), "limit of 64 MiB"},
		"many":   {zipOf(t, many), "limit of 5000 files"},
		"deep":   {nested, "nested deeper"},
		"broken": {"PK and no more", "damaged"},
		"two":    {zipOf(t, files{"random_walk.c": good, "random_walk (1).c": good + "\n"}), "holds 2 programs"},
		"none":   {zipOf(t, files{"essay.docx": "x"}), `no source file. It holds "none.zip/essay.docx"`},
	}
}

func TestOneStudentsArchiveCannotHarmTheClass(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	dir := t.TempDir()
	write(t, filepath.Join(dir, "suite.yaml"), quickWalkSuite(t))

	refused := refusedArchives(t)
	for id, archive := range refused {
		write(t, filepath.Join(dir, "class", id+".zip"), archive.content)
	}
	untidyProject := files{
		"r\x82/random_walk.c": modelWalk(t),
		"r\x82/scraps.c":      "not C",
		"r\x82/.git/old.c":    modelWalk(t) + "\n",
	}
	write(t, filepath.Join(dir, "class", "good.zip"), zipOf(t, untidyProject))
	run(t, dir, 0, "grade", "suite.yaml", "class")

	results := resultsIn(t, dir, "playmark-out")
	wantScore(t, results["good"], "32")
	for id, archive := range refused {
		submission := results[id]
		if submission.Status != reports.Review || submission.PendingMarks != submission.MaxScore {
			t.Fatalf("%s is not left to a person: %+v", id, submission)
		}
		wantText(t, submission.Findings[0].Message, archive.reason)
	}
}

func TestStudentsTextStaysText(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	const (
		id     = "=cmd|'<img src=x onerror=alert(1)>\x1b[2J"
		name   = "<b>$(x).c"
		source = "// </script><script>alert(1)</script>\n" +
			`int main(void) { puts("<script>alert(1)</script>\033]0;title\007\1]]>"); }`
	)
	dir := t.TempDir()
	write(t, filepath.Join(dir, "class", id, name), source)

	table := run(t, dir, 0, "grade", "walk", "class", "--out", "out")
	markdown := shell(t, dir, 0, "playmark report out --format markdown 2>remarks.txt")
	shell(t, dir, 0, "playmark report out --format junit >junit.xml")
	remarks := read(t, dir, "remarks.txt")
	junit := read(t, dir, "junit.xml")
	marks := read(t, dir, "out", "marks.csv")
	classPage := read(t, dir, "out", "index.html")
	feedbackPage := read(t, glob(t, dir, "out", "feedback", "*.html")[0])
	feedbackText := read(t, glob(t, dir, "out", "feedback", "*.txt")[0])

	for _, text := range []string{table, markdown, remarks, feedbackText, junit, marks} {
		wantNoText(t, text, "\x1b", "\x07", "\x01")
	}
	for _, page := range []string{feedbackPage, classPage, markdown} {
		wantNoText(t, page, "<script>alert", "<img", "<b>$")
	}
	wantText(t, markdown, "# Random")
	wantText(t, marks, "\n'=cmd")
	wantText(t, feedbackText, "check walk '"+name+"'")

	t.Run("junit is well formed", func(t *testing.T) {
		needs(t, "xmllint")
		shell(t, dir, 0, "xmllint --noout junit.xml")
	})
}
