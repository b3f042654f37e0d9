package cli_test

import (
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"playmark/reports"
)

// inRepository returns the absolute path of one of the project's files. Call it only while a test runs.
func inRepository(path ...string) string {
	return filepath.Join(repositoryRoot(), filepath.Join(path...))
}

// repositoryRoot also shows go test's cache the files that only child processes read. The cache notes each
// folder that the test process itself opens, with the size and time of its entries.
var repositoryRoot = sync.OnceValue(func() string {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		log.Fatal(err)
	}

	passOn := func(_ string, _ fs.DirEntry, err error) error { return err }
	for _, name := range []string{"testdata", "docs", ".ci", "main.go"} {
		if err := filepath.WalkDir(filepath.Join(root, name), passOn); err != nil {
			log.Fatal(err)
		}
	}
	return root
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

// glob returns the paths that match, in order.
func glob(t *testing.T, pattern ...string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(pattern...))
	must(t, err)
	return paths
}

// openDir returns a folder that any user can use, as a careless teacher's would be.
func openDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "playmark-open-")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	must(t, os.Chmod(dir, 0o777))
	return dir
}

// resultsIn returns the submissions of a results folder, by id.
func resultsIn(t *testing.T, dir ...string) map[string]*reports.Submission {
	t.Helper()
	text := read(t, filepath.Join(dir...), "results.json")
	results, err := reports.ReadResults([]byte(text))
	must(t, err)

	byID := map[string]*reports.Submission{}
	for _, submission := range results.Submissions {
		byID[submission.ID] = submission
	}
	return byID
}

// modelWalk returns the source of a random walk that gets all 32 automatic marks.
func modelWalk(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	run(t, dir, 0, "init", "walk")
	return read(t, dir, "class", "correct", "random_walk.c")
}

// quickWalkSuite returns the bundled walk suite with few seeds, for tests that are not about the examiner.
func quickWalkSuite(t *testing.T) string {
	t.Helper()
	return walkSuite(t) + "runs: 40\nsanitized_runs: 2\n"
}

func walkSuite(t *testing.T) string {
	t.Helper()
	return read(t, inRepository("scenarios", "suites", "walk.yaml"))
}

func wantScore(t *testing.T, submission *reports.Submission, want string) {
	t.Helper()
	if submission == nil || submission.Score == nil || submission.Score.String() != want {
		t.Errorf("want the score %s, got %+v", want, submission)
	}
}
