package cli_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/reports"
)

// zipOf makes a link of each entry whose name ends in @.
func zipOf(files map[string]string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: strings.TrimSuffix(name, "@"), Method: zip.Deflate}
		if strings.HasSuffix(name, "@") {
			header.SetMode(fs.ModeSymlink)
		}
		entry, _ := archive.CreateHeader(header)
		entry.Write([]byte(files[name]))
	}
	archive.Close()
	return out.String()
}

func tarOf(name, content string) string {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	archive := tar.NewWriter(packed)
	archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o644})
	archive.Write([]byte(content))
	archive.Close()
	packed.Close()
	return out.String()
}

// All students here are invented.
func TestFromDownloadToGradebook(t *testing.T) {
	needsGrading(t)
	good := modelWalk(t)
	early := strings.Replace(good, "way < 4; way++", "way < 3; way++", 1)
	const attempt = "Week_4_walk_%s_attempt_2026-03-0%d-10-00-00"
	bb := func(user string, day int, rest string) string { return fmt.Sprintf(attempt, user, day) + rest }
	for name, c := range map[string]struct {
		download          map[string]string
		students          string
		gradebook, filled string
		flags             []string
		returned          string
	}{
		"canvas": {
			download: map[string]string{
				"müller_ann_101_9001_random_walk.c": early, "müller_ann_101_9007_random_walk-1.c": good,
				"okoraj_LATE_102_9002_walk.zip": zipOf(map[string]string{"p/src/Random_Walk.C": early, "__MACOSX/p/._x.c": "x", "p/a.out": "\x7fELF"}),
				"li_103_text.html":              "<p>later</p>", "notes.pdf": "",
			},
			students:  "101 müller_ann false 40 | 102 okoraj true 33 | 103 li false 8 review",
			gradebook: "\ufeffStudent,ID,Section,Quiz (7),Walk (8)\r\n    Points Possible,,,5,40.00\r\n\"Müller, Ann\",101,A,4.50,\r\n\"Oko, Raj\",102,A,,\r\nLi,103,A,,\r\nAbsent,104,A,1,\r\n",
			filled:    "\ufeffStudent,ID,Section,Quiz (7),Walk (8)\r\n    Points Possible,,,5,40.00\r\n\"Müller, Ann\",101,A,4.50,40\r\n\"Oko, Raj\",102,A,,33\r\nLi,103,A,,\r\nAbsent,104,A,1,\r\n",
			flags:     []string{"--column", "Walk"}, returned: "müller_ann_101_9007_feedback.txt",
		},
		"moodle": {
			download: map[string]string{
				"Ann Müller_55_assignsubmission_file_/random_walk.c": good,
				"Raj Oko_56_assignsubmission_file_/w.tar.gz":         tarOf("w/random_walk.c.txt", early),
			},
			students:  "55 Ann Müller false 40 | 56 Raj Oko false 33",
			gradebook: "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Feedback comments\"\n\"Participant 55\",Ann,,40.00,\n\"Participant 57\",Li,,40.00,",
			filled:    "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Feedback comments\"\n\"Participant 55\",Ann,40,40.00,\"40 of 40. From the marker, style 8\"\n\"Participant 57\",Li,,40.00,",
			flags:     []string{"--comments"}, returned: "Ann Müller_55_assignsubmission_file_/feedback.txt",
		},
		"blackboard": {
			download: map[string]string{
				bb("s_ann", 1, "_random_walk.c"): early, bb("s_ann", 2, "_random_walk.c"): good, bb("s_ann", 2, ".txt"): "Nom : Ann Müller (s_ann)\r\n",
				bb("s_raj", 1, "_random5fwalk.c"): early,
				bb("s_raj", 1, ".txt"):            "Name: Raj Oko (s_raj)\nFiles:\n\tOriginal filename: random_walk.c\n\tFilename: " + bb("s_raj", 1, "_random5fwalk.c") + "\n",
			},
			students:  "s_ann Ann Müller false 40 | s_raj Raj Oko false 34",
			gradebook: "\"Last Name\"\t\"Username\"\t\"Walk |77\"\n\"M\"\t\"s_ann\"\t\"\"\n\"O\"\t\"s_raj\"\t\"\"\n",
			filled:    "\"Last Name\"\t\"Username\"\t\"Walk |77\"\n\"M\"\t\"s_ann\"\t\"40\"\n\"O\"\t\"s_raj\"\t\"34\"\n",
			flags:     []string{"--id-column", "Username", "--column", "Walk |77"}, returned: bb("s_ann", 2, "_feedback.txt"),
		},
		"gradescope": {
			download: map[string]string{
				"assignment_1_export/submission_7/random_walk.c": good,
				"assignment_1_export/submission_metadata.yml": "---\nsubmission_7:\n  :submitters:\n  - :name: Ann\n    :sid: '007'\n  - :name: Raj\n    :sid: 0012\n" +
					"  :created_at: 2026-03-01 10:00:00.1 Z\n",
			},
			students:  "0012 Raj false 40 | 007 Ann false 40",
			gradebook: "SID;Walk\n007;1,5\n0012;\n", filled: "SID;Walk\n007;40\n0012;40\n", flags: []string{"--id-column", "SID"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			write(t, filepath.Join(dir, "download.zip"), zipOf(c.download))
			if out := run(t, dir, 0, "grade", "walk", "download.zip", "--out", "out"); !strings.Contains(strings.ToLower(out), "a "+name) {
				t.Errorf("not recognised:\n%s", out)
			}
			zipped := read(t, dir, "out", "results.json")
			for name, content := range c.download {
				write(t, filepath.Join(dir, "unpacked", name), content)
			}
			if run(t, dir, 0, "grade", "walk", "unpacked", "--out", "out"); read(t, dir, "out", "results.json") != zipped {
				t.Error("the unpacked download gives other results")
			}

			ids, style := slices.Sorted(maps.Keys(resultsIn(t, dir, "out"))), "id,criterion,marks\n"
			for _, id := range ids {
				style += id + ",style,8\n"
			}
			write(t, filepath.Join(dir, "style.csv"), style)
			write(t, filepath.Join(dir, "book.csv"), c.gradebook)
			run(t, dir, 0, append([]string{"report", "out", "--overrides", "style.csv", "--gradebook", "book.csv"}, c.flags...)...)
			var students []string
			for _, id := range ids {
				s := resultsIn(t, dir, "out")[id]
				students = append(students, strings.TrimSuffix(fmt.Sprint(s.ID, " ", s.Name, " ", s.Late, " ", s.Score, " ", s.Status), " graded"))
			}
			if got := strings.Join(students, " | "); got != c.students {
				t.Errorf("got %s", got)
			}
			if got := read(t, dir, "out", "gradebook.csv"); got != c.filled {
				t.Errorf("the gradebook is %q", got)
			}
			if c.returned != "" && !strings.Contains(read(t, dir, "out", "feedback.zip"), c.returned) {
				t.Errorf("feedback.zip has no %s", c.returned)
			}

			name := resultsIn(t, dir, "out")[ids[0]].Name
			must(t, os.MkdirAll(filepath.Join(dir, "late", "absent"), 0o777))
			write(t, filepath.Join(dir, "late", ids[0]+".c"), good+"\n")
			run(t, dir, 0, "grade", "walk", "late", "--out", "out")
			if after := resultsIn(t, dir, "out"); after[ids[0]].Name != name || after["absent"] == nil || c.returned != "" && !strings.Contains(read(t, dir, "out", "feedback.zip"), c.returned) {
				t.Errorf("late work lost the student's identity: %+v", after[ids[0]])
			}
		})
	}
}

func TestOneStudentsArchiveCannotHarmTheClass(t *testing.T) {
	needsGrading(t)
	dir, good := t.TempDir(), modelWalk(t)
	nested, many := good, map[string]string{}
	for range 4 {
		nested = zipOf(map[string]string{"in.zip": nested})
	}
	for i := range 5001 {
		many[fmt.Sprint(i)] = ""
	}
	reasons := map[string][2]string{
		"climbs": {zipOf(map[string]string{"../../random_walk.c": good}), "leads out"},
		"links":  {zipOf(map[string]string{"random_walk.c@": "../good.zip"}), "is a link"},
		"large":  {zipOf(map[string]string{"big": strings.Repeat("\x00", 65<<20)}), "limit of 64 MiB"},
		"many":   {zipOf(many), "limit of 5000 files"},
		"deep":   {nested, "nested deeper"},
		"broken": {"PK and no more", "damaged"},
		"two":    {zipOf(map[string]string{"random_walk.c": good, "random_walk (1).c": good + "\n"}), "holds 2 programs"},
		"none":   {zipOf(map[string]string{"essay.docx": "x"}), `no source file. It holds "none.zip/essay.docx"`},
	}
	for id, r := range reasons {
		write(t, filepath.Join(dir, "class", id+".zip"), r[0])
	}
	write(t, filepath.Join(dir, "class", "good.zip"), zipOf(map[string]string{"r\x82/random_walk.c": good, "r\x82/scraps.c": "not C", "r\x82/.git/old.c": good + "\n"}))
	run(t, dir, 0, "grade", "walk", "class")
	results := resultsIn(t, dir, "playmark-out")
	for id, r := range reasons {
		if s := results[id]; s.Status != reports.Review || s.PendingMarks != s.MaxScore || !strings.Contains(s.Findings[0].Message, r[1]) {
			t.Errorf("%s: %+v", id, s)
		}
	}
	if s := results["good"]; s.Score.String() != "32" {
		t.Errorf("the good submission got %+v", s)
	}
}

func TestStudentsTextStaysText(t *testing.T) {
	needsGrading(t)
	dir := t.TempDir()
	const id = "=cmd|'<img src=x onerror=alert(1)>\x1b[2J"
	write(t, filepath.Join(dir, "class", id, "<b>$(x).c"), "// </script><script>alert(1)</script>\n"+
		`int main(void) { puts("<script>alert(1)</script>\033]0;title\007\1]]>"); }`)
	shown := run(t, dir, 0, "grade", "walk", "class", "--out", "out") + run(t, dir, 0, "report", "out", "--format", "markdown")
	write(t, filepath.Join(dir, "junit.xml"), shell(t, dir, 0, "playmark report out --format junit 2>/dev/null"))
	feedback, _ := filepath.Glob(filepath.Join(dir, "out", "feedback", "*"))
	for _, text := range []string{shown, read(t, feedback[1]), read(t, dir, "junit.xml"), read(t, dir, "out", "marks.csv")} {
		if strings.ContainsAny(text, "\x1b\x07\x01") {
			t.Errorf("a raw control character in:\n%q", text)
		}
	}
	for _, page := range []string{read(t, feedback[0]), read(t, dir, "out", "index.html"), shown[strings.Index(shown, "# Random"):]} {
		if strings.Contains(page, "<script>alert") || strings.Contains(page, "<img") || strings.Contains(page, "<b>$") {
			t.Errorf("markup got through:\n%.3000s", page)
		}
	}
	if !strings.Contains(read(t, dir, "out", "marks.csv"), "\n'=cmd") || !strings.Contains(read(t, feedback[1]), "check walk '<b>$(x).c'") {
		t.Error("a formula or a command got through")
	}
	if _, err := exec.LookPath("xmllint"); err == nil {
		shell(t, dir, 0, "xmllint --noout junit.xml")
	}
}
