package grading

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/store"
)

// The names in a results folder.
const (
	resultsFile    = "results.json"
	marksFile      = "marks.csv"
	casesFile      = "cases.csv"
	pageFile       = "index.html"
	provenanceFile = "provenance.json"
	archiveFile    = "feedback.zip"
	gradebookFile  = "gradebook.csv"
	suiteFilesDir  = "suite-files"
)

// feedbackWidth is fixed, so that the same results give the same bytes on any terminal.
const feedbackWidth = 100

// checkReportsWritable finds a file that is in the way before any time is spent.
func checkReportsWritable(folder *store.Folder, run store.Run) error {
	names := []string{provenanceFile, resultsFile, marksFile, pageFile}
	if len(run.Cases) > 0 {
		names = append(names, casesFile)
	}
	for _, id := range run.Students {
		names = append(names, store.FeedbackText(id), store.FeedbackPage(id))
	}
	for _, name := range slices.Sorted(maps.Keys(run.SuiteFiles)) {
		// The teacher's own suite may lie in the folder, and then needs no writing.
		present, _ := os.ReadFile(filepath.Join(folder.Path, name))
		if !bytes.Equal(present, run.SuiteFiles[name]) {
			names = append(names, name)
		}
	}
	return folder.CheckWritable(names)
}

// A rendering collects files in memory, and the first error in making one.
type rendering struct {
	files map[string][]byte
	err   error
}

func (r *rendering) add(name string, write func(io.Writer) error) {
	var content bytes.Buffer
	r.err = cmp.Or(r.err, write(&content))
	r.files[name] = content.Bytes()
}

// render returns every report, by its name in the folder.
func (e *edition) render(results *reports.Results) (map[string][]byte, error) {
	r := &rendering{files: maps.Clone(e.run.SuiteFiles)}
	r.add(resultsFile, results.WriteJSON)
	r.add(marksFile, results.WriteCSV)
	if results.HasCases() {
		r.add(casesFile, results.WriteCasesCSV)
	}
	r.add(pageFile, results.WritePage)
	for _, marker := range results.Team.Markers {
		r.add(store.MarkersPage(marker), func(w io.Writer) error { return results.WriteMarkersPage(w, marker) })
	}
	r.add(provenanceFile, e.run.Provenance.WriteJSON)
	for _, submission := range results.Submissions {
		text := results.FeedbackText(submission, reports.Terminal{Width: feedbackWidth})
		r.files[store.FeedbackText(submission.ID)] = []byte(text)
		r.add(store.FeedbackPage(submission.ID), func(w io.Writer) error {
			return results.WriteFeedbackPage(w, submission)
		})
	}
	e.addFeedbackArchive(r, results.Submissions)
	if r.err != nil || e.gradebook == nil {
		return r.files, r.err
	}

	filled, err := e.fillGradebook(results)
	r.files[gradebookFile] = filled
	return r.files, err
}

// addFeedbackArchive packs the feedback under the names that the LMS takes, if the class came from one.
func (e *edition) addFeedbackArchive(r *rendering, class []*reports.Submission) {
	var entries []reports.ArchiveFile
	var leftOut []string
	for _, submission := range class {
		if submission.Workings.IsAbsent {
			continue
		}
		if submission.ReturnAs == "" {
			leftOut = append(leftOut, submission.ID)
			continue
		}
		entries = append(entries, reports.ArchiveFile{
			Name:    submission.ReturnAs + "feedback.txt",
			Content: r.files[store.FeedbackText(submission.ID)],
		})
	}
	if len(entries) == 0 {
		return
	}

	r.add(archiveFile, func(w io.Writer) error { return reports.WriteZip(w, entries) })
	if len(leftOut) > 0 {
		sayf(e.observer, "%s: left out, as they were in no download: %s", archiveFile, everyone(leftOut))
	}
}

func (e *edition) fillGradebook(results *reports.Results) ([]byte, error) {
	book := *e.gradebook
	data, err := textfile.Read(book.Name, textfile.MaxListMiB)
	if err != nil {
		return nil, games.Place{File: book.Name}.Mistakef("%v", err)
	}
	book.Data = data
	book.Encoding = e.encoding
	if e.comments {
		book.Comment = results.Comment
	}

	filled, remarks, err := book.Fill(results.Submissions)
	for _, remark := range remarks {
		sayf(e.observer, "%s: %s", gradebookFile, remark)
	}
	return filled, err
}
