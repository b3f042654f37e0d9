package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/runner/internal/safefile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v; want one with %q", err, want)
	}
}

func create(t *testing.T) *Folder {
	t.Helper()
	folder, err := Create(t.TempDir())
	must(t, err)
	t.Cleanup(folder.Close)
	return folder
}

func write(t *testing.T, folder *Folder, name, text string) {
	t.Helper()
	must(t, safefile.Write(filepath.Join(folder.Path, name), []byte(text)))
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func recordOf(id, sha256 string) Record {
	record := Record{Key: "key"}
	record.ID = id
	record.SHA256 = sha256
	return record
}

func TestOnlyOnePlaymarkWritesToAFolder(t *testing.T) {
	folder := create(t)
	_, err := Create(folder.Path)
	checkError(t, err, "another playmark is using this folder")
	_, err = Open(folder.Path)
	checkError(t, err, "another playmark is using this folder")

	folder.Close()
	for range 2 { // readers do not keep each other out
		reader, err := Open(folder.Path)
		must(t, err)
		defer reader.Close()
	}
}

func TestFoldersOfOthersAreRefused(t *testing.T) {
	theirs := &Folder{Path: t.TempDir()}
	write(t, theirs, "saved/notes.txt", "mine")
	_, err := Create(theirs.Path)
	checkError(t, err, "playmark did not write this folder")
	_, err = Open(theirs.Path)
	checkError(t, err, "this is no results folder")
}

func TestHalfWrittenFilesAreClearedAway(t *testing.T) {
	folder := create(t)
	litter := "saved/students/" + safefile.TempPrefix + "1"
	write(t, folder, litter, "half")
	write(t, folder, "notes.txt", "mine")
	folder.Close()

	again, err := Create(folder.Path)
	must(t, err)
	defer again.Close()
	if safefile.Exists(filepath.Join(folder.Path, litter)) || read(t, folder.Path, "notes.txt") != "mine" {
		t.Error("the wrong files were removed")
	}
}

func TestDamageIsNoticed(t *testing.T) {
	folder := create(t)
	must(t, folder.SaveRecord(recordOf("ann", "1")))
	good := read(t, folder.recordPath("ann"))

	for _, damaged := range []string{"", good[:len(good)/2], strings.Replace(good, `"late":false`, `"late":true`, 1)} {
		write(t, folder, "saved/students/ann.json", damaged)
		_, err := folder.Record("ann")
		if !errors.Is(err, ErrDamaged) || !IsLost(err) || folder.Students() != nil {
			t.Errorf("%q gives %v, and the students %q", damaged, err, folder.Students())
		}
	}
}

func TestNewerFormatIsNotTakenForDamage(t *testing.T) {
	folder := create(t)
	must(t, folder.SaveRun(Run{}))
	write(t, folder, "saved/run.json", strings.Replace(read(t, folder.saved(runFile)), `"format":1`, `"format":2`, 1))

	_, err := folder.Run()
	checkError(t, err, "a newer playmark wrote this, in format 2")
	if IsLost(err) {
		t.Error("it would be overwritten")
	}
}

func TestOverridesMayBeMissingButNotDamaged(t *testing.T) {
	folder := create(t)
	overrides, err := folder.Overrides()
	if overrides != nil || err != nil {
		t.Errorf("a new folder gives %v, %v", overrides, err)
	}
	write(t, folder, "saved/overrides.json", "{")
	_, err = folder.Overrides()
	checkError(t, err, "apply the overrides again")
}

func TestOnlyADifferentResultIsKeptAsReplaced(t *testing.T) {
	first := recordOf("ann", "1")
	changed := func(change func(*Record)) Record {
		record := first
		change(&record)
		return record
	}
	for name, test := range map[string]struct {
		old, next Record
		kept      bool
	}{
		"other work":      {first, recordOf("ann", "2"), true},
		"now late":        {first, changed(func(r *Record) { r.Late = true }), true},
		"another outcome": {first, changed(func(r *Record) { r.Notes = []string{"note"} }), true},
		"other tools":     {first, changed(func(r *Record) { r.Key = "other" }), false},
		"after a failure": {changed(func(r *Record) { r.Error = "disk full" }), first, false},
	} {
		folder := create(t)
		must(t, folder.SaveRecord(test.old))
		write(t, folder, FeedbackText("ann"), "feedback")
		must(t, folder.SaveRecord(test.next))

		feedback, _ := filepath.Glob(filepath.Join(folder.Path, "replaced", "ann", "*.txt"))
		if slices.Contains(folder.Replaced("ann"), "1") != test.kept || (len(feedback) == 1) != test.kept {
			t.Errorf("%s: kept should be %v, but the feedback is %q", name, test.kept, feedback)
		}
	}
}

func TestEveryIDGetsAFileOfItsOwn(t *testing.T) {
	long := strings.Repeat("é", 150)
	ids := []string{"a/b", "a%2Fb", "..", ".hidden", "a\nb", `c:\d`, long + "1", long + "2"}
	folder := create(t)
	for _, id := range ids {
		must(t, folder.SaveRecord(recordOf(id, "1")))
	}
	if got := folder.Students(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(ids))) {
		t.Errorf("the students are %q", got)
	}
	if got := FeedbackPage("../x"); got != "feedback/%2E.%2Fx.html" {
		t.Errorf("the page is %q", got)
	}
}

func TestDigestKeepsPartsApart(t *testing.T) {
	if Digest("ab", "c") != Checksum([]byte("2:ab1:c")) || Digest("ab", "c") == Digest("a", "bc") {
		t.Error("digests are not what the release made")
	}
}

func writeReport(t *testing.T, folder *Folder, name, text string) (keptAside []string) {
	t.Helper()
	keptAside, err := folder.WriteReports(map[string][]byte{name: []byte(text)})
	must(t, err)
	if got := read(t, folder.Path, name); got != text {
		t.Errorf("%s holds %q, not %q", name, got, text)
	}
	return keptAside
}

func TestOnlyAnEditedReportIsKeptAside(t *testing.T) {
	folder := create(t)
	writeReport(t, folder, "marks.csv", "first")
	if kept := writeReport(t, folder, "marks.csv", "second"); kept != nil {
		t.Errorf("our own version is kept as %q", kept)
	}

	write(t, folder, "marks.csv", "edited")
	kept := writeReport(t, folder, "marks.csv", "third")
	if len(kept) != 1 || read(t, kept[0]) != "edited" {
		t.Errorf("kept aside: %q", kept)
	}
}

func TestAnothersFileStopsAllWriting(t *testing.T) {
	folder := create(t)
	write(t, folder, "marks.csv", "mine")
	_, err := folder.WriteReports(map[string][]byte{"index.html": []byte("page"), "marks.csv": []byte("ours")})
	checkError(t, err, "marks.csv: playmark did not write this file")
	if read(t, folder.Path, "marks.csv") != "mine" || safefile.Exists(filepath.Join(folder.Path, "index.html")) {
		t.Error("something was written")
	}
}

func TestTheTeachersSuiteNeverBecomesOurs(t *testing.T) {
	folder := create(t)
	write(t, folder, SuiteFile, "original")
	writeReport(t, folder, SuiteFile, "original")
	_, err := folder.WriteReports(map[string][]byte{SuiteFile: []byte("another")})
	checkError(t, err, "playmark did not write this file")
}

func TestNothingIsLostWithADamagedLedger(t *testing.T) {
	folder := create(t)
	writeReport(t, folder, "marks.csv", "first")
	write(t, folder, "saved/written.json", "{")
	kept := writeReport(t, folder, "marks.csv", "second")
	if len(kept) != 1 || read(t, kept[0]) != "first" {
		t.Errorf("kept aside: %q", kept)
	}
}

func TestBothVersionsAreOursWhileReportsAreWritten(t *testing.T) {
	folder := create(t)
	writeReport(t, folder, "marks.csv", "first")
	update, err := folder.planUpdate(map[string][]byte{"marks.csv": []byte("second")})
	must(t, err)

	for _, leftByKill := range []string{"first", "second"} {
		must(t, save(folder.saved(ledgerFile), update.ledgerDuring))
		write(t, folder, "marks.csv", leftByKill)
		if kept := writeReport(t, folder, "marks.csv", "third"); kept != nil {
			t.Errorf("the %s version is taken for an edit", leftByKill)
		}
	}
}
