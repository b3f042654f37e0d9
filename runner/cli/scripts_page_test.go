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
