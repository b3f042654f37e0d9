package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/reports"
)

// checkLabels compares findings with a class's model-labelled codes, apart from those with the ignored prefixes.
func checkLabels(t *testing.T, class string, results map[string]*reports.Submission, ignored ...string) {
	t.Helper()
	for _, line := range strings.Split(strings.TrimSpace(read(t, inRepository("testdata", "classes", class+".tsv"))), "\n")[1:] {
		fields := strings.Split(line, "\t")
		s, want := results[fields[0]], strings.Split(strings.TrimPrefix(fields[1], "-"), ",")
		if fields[1] == "review" { // a person decides, and nothing is deducted
			if want = nil; s.Status != reports.Review {
				t.Errorf("%s: the status is %s", s.ID, s.Status)
			}
		}
		var got []string
		var lost, deducted games.Marks
		for _, f := range s.Findings {
			if deducted += f.Deduction; f.SameCauseAs == "" && !slices.ContainsFunc(ignored, func(prefix string) bool { return strings.HasPrefix(f.Code, prefix) }) {
				got = append(got, f.Code)
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if strings.Join(got, ",") != strings.Join(want, ",") || s.Score == nil {
			t.Errorf("%s: got %v, want %v %s", s.ID, got, want, s.Error)
			continue
		}
		if lost = s.MaxScore - *s.Score - s.PendingMarks; lost != deducted || fields[1] == "-" && s.Status != reports.Graded {
			t.Errorf("%s: %s marks lost, %s deducted, status %s", s.ID, lost, deducted, s.Status)
		}
	}
}

func TestSampleClasses(t *testing.T) {
	if needsGrading(t); testing.Short() {
		t.Skip("marks three whole classes")
	}
	for class, ignored := range map[string][]string{"walk": {"layout/"}, "jumble": {"layout/", "memory/leak"}, "swap": {"layout/", "memory/leak"}} {
		t.Run(class, func(t *testing.T) {
			t.Parallel() // which also keeps the cores busy
			dir, path := t.TempDir(), inRepository("testdata", "classes", class)
			run(t, dir, 0, "grade", class, path, "--out", "forked", "--jobs", "3")
			results := resultsIn(t, dir, "forked")
			checkLabels(t, class, results, ignored...)
			checkReproducing(t, path, results)
			t.Run("without the fork server", func(t *testing.T) { checkPlainStarts(t, dir, class, path) })
		})
	}
}

func checkPlainStarts(t *testing.T, dir, class, path string) {
	if !exhaustive() {
		t.Skip("marks the class again; set EXHAUSTIVE=1")
	}
	plain := exec.Command(playmark, "grade", class, path, "--out", "plain", "--jobs", "1")
	plain.Dir, plain.Env = dir, append(os.Environ(), "PLAYMARK_FORK_SERVER=off", "LC_ALL=tr_TR.UTF-8")
	must(t, plain.Run())
	if a, b := read(t, dir, "forked", "results.json"), read(t, dir, "plain", "results.json"); a != b {
		diff, _ := exec.Command("diff", filepath.Join(dir, "forked", "results.json"), filepath.Join(dir, "plain", "results.json")).Output()
		t.Errorf("the fork server and plain starts give different results:\n%.3000s", diff)
	}
}

// checkReproducing runs the command of each kind of deduction once, in the student's own folder.
func checkReproducing(t *testing.T, class string, results map[string]*reports.Submission) {
	tried := map[string]bool{}
	for id, s := range results {
		for _, f := range s.Findings {
			if f.Deduction > 0 && !tried[f.Code] {
				tried[f.Code] = true
				out := run(t, filepath.Join(class, id), 1, strings.Fields(f.Reproduce)[1:]...)
				if !strings.Contains(strings.Join(strings.Fields(out), " "), strings.Join(strings.Fields(reports.SafeLine(f.Message)), " ")) {
					t.Errorf("%s: %s does not show %q:\n%s", id, f.Reproduce, f.Message, out)
				}
			}
		}
	}
}
