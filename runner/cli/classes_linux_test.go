package cli_test

import (
	"cmp"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/reports"
)

func TestEverySampleProgramHasALabel(t *testing.T) {
	for _, table := range glob(t, inRepository("testdata", "classes"), "*.tsv") {
		folder := strings.TrimSuffix(table, ".tsv")
		entries, err := os.ReadDir(folder)
		must(t, err)

		var programs, labelled []string
		for _, entry := range entries {
			programs = append(programs, entry.Name())
		}
		for _, label := range labelsOf(t, filepath.Base(folder)) {
			labelled = append(labelled, label.id)
		}

		slices.Sort(labelled)
		if !slices.Equal(programs, labelled) {
			t.Errorf("%s labels\n%v\nbut the programs are\n%v", table, labelled, programs)
		}
	}
}

func TestSampleClasses(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	for _, game := range []string{"walk", "jumble", "swap"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			checkSampleClass(t, game)
		})
	}
}

// Each row holds programs that have to score less than all in the next row.
var walksByMerit = [][]string{
	{"bad-one-move", "bad-never-moves", "bad-three-moves", "bad-scattered-letters", "bad-fixed-picture"},
	{"bad-wraps-rarely", "bad-stops-rarely", "bad-reads-past-corner"},
	{"ok-row-pointers"},
}

func TestMarksRankPrograms(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	dir := t.TempDir()
	args := []string{"grade", "walk", inRepository("testdata", "classes", "walk"), "--out", "results"}
	var rows [][]string
	for _, row := range walksByMerit {
		if !exhaustive() {
			row = row[:1]
		}
		rows = append(rows, row)
		for _, id := range row {
			args = append(args, "--only", id)
		}
	}
	run(t, dir, 0, args...)

	results := resultsIn(t, dir, "results")
	byScore := func(a, b string) int { return cmp.Compare(*results[a].Score, *results[b].Score) }
	for i := 1; i < len(rows); i++ {
		worse, better := slices.MaxFunc(rows[i-1], byScore), slices.MinFunc(rows[i], byScore)
		if byScore(worse, better) >= 0 {
			t.Errorf("%s gets %s, and %s only %s", worse, results[worse].Score, better, results[better].Score)
		}
	}
}

func checkSampleClass(t *testing.T, game string) {
	dir := t.TempDir()
	class := inRepository("testdata", "classes", game)
	labels := labelsToMark(t, game)

	args := []string{"grade", game, class, "--jobs", "3"}
	if !exhaustive() {
		for _, label := range labels {
			args = append(args, "--only", label.id)
		}
	}
	run(t, dir, 0, append(args, "--out", "forked")...)

	results := resultsIn(t, dir, "forked")
	for _, label := range labels {
		submission := label.submissionIn(t, results)
		label.checkCodes(t, submission)
		label.checkPending(t, submission)
		checkEveryLossIsExplained(t, submission)
	}

	t.Run("deductions reproduce", func(t *testing.T) { checkReproducing(t, class, results) })
	t.Run("without the fork server", func(t *testing.T) { checkPlainStarts(t, dir, game, class) })
	t.Run("on the portable back end", func(t *testing.T) {
		if !exhaustive() {
			args = []string{"grade", game, class, "--only", labels[0].id}
		}
		checkPortableAgrees(t, results, command(dir, args...))
	})
}

// checkReproducing runs the command of each kind of deduction once, in the student's own folder.
// Outside CI it stops after the first.
func checkReproducing(t *testing.T, class string, results map[string]*reports.Submission) {
	tried := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(results)) {
		for _, finding := range results[id].Findings {
			if finding.Deduction == 0 || tried[finding.Code] {
				continue
			}
			tried[finding.Code] = true

			args := strings.Fields(finding.Reproduce)[1:]
			shown := run(t, filepath.Join(class, id), 1, args...)
			wantText(t, unwrapped(shown), unwrapped(reports.SafeLine(finding.Message)))
			if !exhaustive() {
				return
			}
		}
	}
	if len(tried) == 0 {
		t.Error("the class has no deduction to reproduce")
	}
}

func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

// checkPlainStarts marks the class again, with all that must not matter changed.
func checkPlainStarts(t *testing.T, dir, game, class string) {
	needsExhaustive(t)
	grade := command(dir, "grade", game, class, "--out", "plain", "--jobs", "1")
	grade.Env = append(grade.Env, "PLAYMARK_FORK_SERVER=off", "LC_ALL=tr_TR.UTF-8")
	finish(t, grade, 0)

	forked := filepath.Join(dir, "forked", "results.json")
	plain := filepath.Join(dir, "plain", "results.json")
	if read(t, forked) != read(t, plain) {
		diff, _ := exec.Command("diff", forked, plain).Output()
		t.Errorf("the fork server and plain starts give different results:\n%.3000s", diff)
	}
}
