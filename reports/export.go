package reports

import (
	"archive/zip"
	"io"
	"strconv"
	"strings"
	"time"

	"playmark/games"
)

// WriteJUnit writes a test suite for each student, with a test for each criterion.
func (r *Results) WriteJUnit(w io.Writer) error {
	var report junitReport
	for _, s := range r.Submissions {
		for _, c := range s.Criteria {
			test := junitCase{Name: c.ID}
			switch {
			case s.Status == Errored:
				test.Error = &junitProblem{Message: s.Error}
			case c.Score+c.PendingMarks < c.MaxScore:
				test.Failure = &junitProblem{Message: c.standing(), Text: s.findingsText(c.ID)}
			case c.Pending:
				test.Skipped = &junitProblem{Message: c.standing()}
			}
			report.add(SafeLine(s.ID), test)
		}
	}
	return report.write(w)
}

// findingsText explains the findings of one criterion; "" selects the advice.
func (s *Submission) findingsText(criterion string) string {
	var parts []string
	for _, f := range s.Findings {
		if f.Criterion == criterion {
			parts = append(parts, s.findingText(f, Terminal{Width: 100}))
		}
	}
	return strings.Join(parts, "\n")
}

// WriteGradescope writes one student's results.json for Gradescope's autograder.
// Every output is marked as text, which Gradescope would otherwise render as HTML.
func (r *Results) WriteGradescope(w io.Writer, s *Submission) error {
	type test struct {
		Name       string      `json:"name"`
		Number     string      `json:"number"`
		Score      games.Marks `json:"score"`
		MaxScore   games.Marks `json:"max_score"`
		Status     string      `json:"status"`
		Output     string      `json:"output"`
		Visibility string      `json:"visibility"`
	}
	s = s.forStudent(r.Level)
	tests := []test{}
	for _, c := range s.Criteria {
		// Manual marks belong in a question of their own there; here they would read as lost.
		if c.Manual && c.Pending || s.Score == nil {
			continue
		}
		t := test{c.Title, strconv.Itoa(len(tests) + 1), c.Score, c.MaxScore, "passed", s.findingsText(c.ID), "visible"}
		if c.Score < c.MaxScore {
			t.Status = "failed"
		}
		if c.Pending {
			t.Output = "These marks are not lost: a person will look at this.\n" + t.Output
		}
		tests = append(tests, t)
	}
	return writeJSON(w, struct {
		Score            *games.Marks `json:"score,omitempty"`
		Output           string       `json:"output"`
		OutputFormat     string       `json:"output_format"`
		TestOutputFormat string       `json:"test_output_format"`
		Visibility       string       `json:"visibility"`
		Tests            []test       `json:"tests"`
	}{s.Score, strings.Join(append([]string{s.scoreLine()}, s.remarks()...), "\n") + "\n\n" + s.findingsText(""), "text", "text", "visible", tests})
}

// An ArchiveFile is an entry for [WriteZip].
type ArchiveFile struct {
	Name       string
	Content    []byte
	Executable bool
}

// WriteZip writes an archive whose bytes depend only on the files.
func WriteZip(w io.Writer, files []ArchiveFile) error {
	archive := zip.NewWriter(w)
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if header.SetMode(0o644); file.Executable {
			header.SetMode(0o755)
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(file.Content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
