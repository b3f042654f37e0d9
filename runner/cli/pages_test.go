package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// followPage does in dir what a page of the manual tells its reader to do.
//
// An sh block is run. In a console block each "$ " line is run, and must print the lines below it, in that order;
// it may print others too, and "..." stands for any text. To show a file that is not there yet is to write it.
func followPage(t *testing.T, dir, page string) {
	t.Helper()
	followText(t, dir, read(t, inRepository(page)))
}

func followText(t *testing.T, dir, text string) {
	t.Helper()
	blocks := regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(text, -1) {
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
		if strings.TrimSpace(line) != "" && strings.TrimSpace(line) != "..." {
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

func TestThePageOnProjectsWorks(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	needs(t, "make", "python3")
	followPage(t, t.TempDir(), "docs/projects.md")
}

func TestThePagesOnAnswersAndCasesWork(t *testing.T) {
	t.Parallel()
	needsGrading(t)

	for _, page := range []string{"answers.md", "cases.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			followPage(t, t.TempDir(), "docs/"+page)
		})
	}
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

func TestTheReadmeWorks(t *testing.T) {
	t.Parallel()
	needsGrading(t)

	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "docs"), os.DirFS(inRepository("docs"))))
	_, afterInstalling, _ := strings.Cut(read(t, inRepository("README.md")), "\n## ")
	followText(t, dir, afterInstalling)
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	docs := inRepository("docs")
	pages := slices.Concat(glob(t, inRepository("*.md")), glob(t, docs, "*.md"), glob(t, docs, "*", "*.md"))
	relativeLink := regexp.MustCompile(`\]\(([\w./-]*)(#[\w-]+)?\)`)

	for _, page := range pages {
		for _, link := range relativeLink.FindAllStringSubmatch(read(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), link[1]), link[2]
			if link[1] == "" {
				target = page
			}
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.Contains(anchorsIn(read(t, target)), anchor) {
				t.Errorf("%s links to %s%s, which is not there", page, link[1], anchor)
			}
		}
	}
}

// anchorsIn spells each heading as GitHub does in a link.
func anchorsIn(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, "#"+strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
