package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// followPage does in dir what a page of the manual tells its reader to do.
//
// An sh block is run. In a console block each "$ " line is run, and must print the lines below it, in that order;
// it may print others too, and "..." stands for any text. To show a file that is not there yet is to write it.
func followPage(t *testing.T, dir, page string) {
	t.Helper()
	blocks := regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(read(t, inRepository(page)), -1) {
		if block[1] == "sh" {
			shell(t, dir, 0, block[2])
			continue
		}
		for _, step := range strings.Split("\n"+block[2], "\n$ ")[1:] {
			line, shown, _ := strings.Cut(step, "\n")
			followStep(t, dir, line, strings.TrimRight(shown, "\n"))
		}
	}
}

func followStep(t *testing.T, dir, line, shown string) {
	t.Helper()
	name, isShowing := strings.CutPrefix(line, "cat ")
	_, err := os.Stat(filepath.Join(dir, name))
	if isShowing && err != nil && !strings.Contains(name, "/") {
		write(t, filepath.Join(dir, name), shown+"\n")
		return
	}

	cmd := exec.Command("bash", "-c", line)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil && shown == "" {
		t.Fatalf("%s: %v\n%s", line, err, out)
	}
	if !patternOf(shown).Match(out) {
		t.Fatalf("$ %s\nprints:\n%s\nbut the page shows:\n%s", line, out, shown)
	}
}

func patternOf(shown string) *regexp.Regexp {
	var lines []string
	for line := range strings.SplitSeq(shown, "\n") {
		if strings.TrimSpace(line) != "" && line != "..." {
			lines = append(lines, "^"+strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*")+`\r?$`)
		}
	}
	return regexp.MustCompile("(?m)" + strings.Join(lines, "(?s:.*?)"))
}

func TestThePageOnCustomAssignmentsWorks(t *testing.T) {
	t.Parallel()
	needsGrading(t)

	dir := t.TempDir()
	followPage(t, dir, "docs/custom.md")
	results := resultsIn(t, dir, "marks")
	wantScore(t, results["ann"], "10")
	wantScore(t, results["raj"], "4")
}

func TestThePagesOnTheExampleClassWork(t *testing.T) {
	t.Parallel()
	needsGrading(t)

	for _, page := range []string{"walkthrough.md", "overrides.md", "review.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS(inRepository("docs", "week3"))))
			followPage(t, dir, "docs/"+page)
		})
	}
}
