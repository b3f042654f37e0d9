package cli_test

import "testing"

func TestThePageOnScriptsWorks(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	needsExhaustive(t)

	dir := t.TempDir()
	followPage(t, dir, "docs/scripts.md")
	wantText(t, read(t, dir, "raj.txt"), `Given: the input "1\n-1\n"`)
	wantText(t, read(t, dir, "again.txt"), "Largest: -1", "Largest: 0")
	results := resultsIn(t, dir, "marks")
	wantScore(t, results["ann"], "10")
	wantScore(t, results["raj"], "4")
	wantScore(t, results["sam"], "6")
}

func TestSubtleFaultsAreShownOnTheirLeastInputs(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	needsExhaustive(t)

	out := t.TempDir()
	run(t, inRepository("testdata", "assignments", "largest"), 0, "grade", "suite.yaml", "class", "--out", out)
	for id, least := range map[string]string{
		"tie":           `2\n0 0\n`,
		"all-negative":  `1\n-1\n`,
		"one-element":   `1\n0\n`,
		"last-element":  `2\n0 1\n`,
		"least-int":     `1\n-2147483648\n`,
		"sum-overflows": `2\n-1 -2147483648\n`,
	} {
		wantText(t, read(t, out, "feedback", id+".txt"), `Given: the input "`+least+`"`)
	}
}
