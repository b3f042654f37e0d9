package runner

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/sheet"
	"playmark/runner/internal/store"
)

const (
	resultsFile   = "results.json"
	marksFile     = "marks.csv"
	gradebookFile = "gradebook.csv"
)

var classReports = map[string]func(*reports.Results, io.Writer) error{
	resultsFile:  (*reports.Results).WriteJSON,
	marksFile:    (*reports.Results).WriteCSV,
	"index.html": (*reports.Results).WritePage,
}

func feedbackStem(id string) string { return path.Join("feedback", store.FileName(id)) }

// claimReports finds a file that is in the way before any time is spent.
func claimReports(folder *store.Folder, run store.Run) error {
	names := []string{"provenance.json"}
	for name := range classReports {
		names = append(names, name)
	}
	for _, id := range run.Students {
		names = append(names, feedbackStem(id)+".txt", feedbackStem(id)+".html")
	}
	for name, content := range run.Files {
		if present, _ := os.ReadFile(filepath.Join(folder.Path, name)); !bytes.Equal(present, content) {
			names = append(names, name)
		}
	}
	return folder.Claim(names)
}

// A publication scores records and writes the reports. It writes nothing if any of its input is wrong.
type publication struct {
	folder *store.Folder
	run    store.Run
	// imported holds records, and the overrides of each other folder, that are still to be saved in this one.
	imported          map[string]store.Record
	importedOverrides map[string][]sheet.Override
	overrides         []string
	gradebook         *sheet.Gradebook
	comments          bool
	observer          Observer
}

func (p publication) write() (*reports.Results, error) {
	results, err := p.score()
	if err != nil {
		return nil, err
	}
	overrides, err := p.applyOverrides(results)
	if err != nil {
		return nil, err
	}
	files, err := p.render(results)
	if err != nil {
		return nil, err
	}
	for _, id := range p.run.Students {
		if record, ok := p.imported[id]; ok && err == nil {
			err = p.folder.Save(record)
		}
	}
	if err == nil {
		err = errors.Join(p.folder.SaveOverrides(overrides), p.folder.SaveRun(p.run))
	}
	if err != nil {
		return nil, err
	}
	if marks, _ := os.ReadFile(filepath.Join(p.folder.Path, marksFile)); p.gradebook == nil && !bytes.Equal(marks, files[marksFile]) && safefile.Exists(filepath.Join(p.folder.Path, gradebookFile)) {
		p.observer.Say("warning: marks have changed, so " + gradebookFile + " is out of date; run report --gradebook again")
	}
	keptAside, err := p.folder.Publish(files)
	for _, name := range keptAside {
		p.observer.Say("warning: a report had been edited; that version is kept as " + name)
	}
	if err != nil {
		return nil, err
	}
	return results, nil
}

func (p publication) score() (*reports.Results, error) {
	scorer, err := newScorer(p.run.Scheme)
	if err != nil {
		return nil, err
	}
	results := scorer.results()
	var outdated []string
	for _, id := range p.run.Students {
		record, imported := p.imported[id]
		if !imported {
			if record, err = p.folder.Record(id); store.Lost(err) {
				return nil, games.Place{File: p.folder.Path}.Mistakef("the saved result of %s is damaged or missing; grade that submission again", id)
			} else if err != nil {
				return nil, err
			}
		}
		if record.Error == "" && record.Suite != p.run.Suite {
			outdated = append(outdated, id)
			record.Notes = append(record.Notes, "This was marked with an earlier version of the suite.")
		}
		results.Submissions = append(results.Submissions, scorer.score(record))
	}
	if outdated != nil {
		p.observer.Say("warning: still marked with an earlier version of the suite: " + strings.Join(outdated, ", "))
	}
	return results, nil
}

func (p publication) applyOverrides(results *reports.Results) ([]sheet.Override, error) {
	remembered, err := p.folder.Overrides()
	if err != nil {
		return nil, err
	}
	set := newOverrideSet(results, p.observer)
	imported := map[string][]sheet.Override{}
	for _, dir := range slices.Sorted(maps.Keys(p.importedOverrides)) {
		if imported[safefile.RelativeTo(p.folder.Path, dir)], err = set.merge(dir, p.importedOverrides[dir], nil); err != nil {
			return nil, err
		}
	}
	if remembered, err = set.withImported(remembered, imported); err != nil {
		return nil, err
	}
	overrides, err := set.merge(p.folder.Path, remembered, p.overrides)
	if err == nil {
		set.apply(overrides)
	}
	return overrides, err
}

func (p publication) render(results *reports.Results) (files map[string][]byte, err error) {
	files = maps.Clone(p.run.Files)
	add := func(name string, write func(io.Writer) error) {
		var out bytes.Buffer
		err = cmp.Or(err, write(&out))
		files[name] = out.Bytes()
	}
	for name, write := range classReports {
		add(name, func(w io.Writer) error { return write(results, w) })
	}
	add("provenance.json", func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(p.run.Provenance)
	})
	var returned []reports.ArchiveFile
	var unreturned []string
	for _, s := range results.Submissions {
		text := []byte(results.FeedbackText(s, reports.Terminal{Width: 100}))
		files[feedbackStem(s.ID)+".txt"] = text
		add(feedbackStem(s.ID)+".html", func(w io.Writer) error { return results.WriteFeedbackPage(w, s) })
		if s.ReturnAs != "" {
			returned = append(returned, reports.ArchiveFile{Name: s.ReturnAs + "feedback.txt", Content: text})
		} else {
			unreturned = append(unreturned, s.ID)
		}
	}
	if returned != nil {
		add("feedback.zip", func(w io.Writer) error { return reports.WriteZip(w, returned) })
		if unreturned != nil {
			p.observer.Say("feedback.zip: left out, as they were in no download: " + strings.Join(unreturned, ", "))
		}
	}
	if p.gradebook != nil && err == nil {
		files[gradebookFile], err = p.fillGradebook(results)
	}
	return files, err
}

func (p publication) fillGradebook(results *reports.Results) ([]byte, error) {
	book := *p.gradebook
	var err error
	if book.Data, err = textfile.Read(book.Name, textfile.MaxListMiB); err != nil {
		return nil, games.Place{File: book.Name}.Mistakef("%v", err)
	}
	if p.comments {
		book.Comment = results.Comment
	}
	filled, remarks, err := book.Fill(results.Submissions)
	for _, remark := range remarks {
		p.observer.Say(fmt.Sprintf("%s: %s", gradebookFile, remark))
	}
	return filled, err
}

// ReadResults reads the results.json of a results folder.
func ReadResults(dir string) (*reports.Results, error) {
	name := dir
	if info, err := os.Stat(dir); err != nil || info.IsDir() {
		name = filepath.Join(dir, resultsFile)
	}
	data, err := textfile.Read(name, 1024)
	var results *reports.Results
	if err == nil {
		if results, err = reports.ReadResults(data); err == nil && results.Format != 1 {
			err = errors.New("these are no results of format 1")
		}
	}
	if err != nil {
		return nil, games.Place{File: name}.Mistakef("%v", err)
	}
	return results, nil
}
