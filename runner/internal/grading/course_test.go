package grading

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/runner/internal/safefile"
)

// testSuite is out of 12, of which 2 are manual.
const testSuite = `game: walk
rubric:
  - {id: builds, marks: 2, deductions: {build/failed: 2}}
  - {id: runs, marks: 8, deductions: {run/hang: 5, run/crash: 3}}
  - {id: style, marks: 2, manual: true}
`

// A fakeAssessor takes a program's text for a list of the codes that are found in it. Other words mean nothing.
type fakeAssessor struct {
	compiler string
	// before, if set, is called with each program's text, and can fail its marking.
	before func(text string) error

	mu     sync.Mutex
	marked []string
}

func (a *fakeAssessor) Provenance() process.Provenance {
	return process.Provenance{Compilers: []process.Compiler{{Name: a.compiler}}}
}

func (a *fakeAssessor) Mark(_ context.Context, program intake.Program) (outcome.Outcome, error) {
	text := string(program.Files[program.Main])
	a.mu.Lock()
	a.marked = append(a.marked, text)
	a.mu.Unlock()

	var found outcome.Outcome
	if a.before != nil {
		if err := a.before(text); err != nil {
			return found, err
		}
	}
	for word := range strings.FieldsSeq(text) {
		if strings.Contains(word, "/") {
			found.Findings = append(found.Findings, games.Finding{Code: word, Message: "It shows " + word + "."})
		}
		if word == games.BuildFailed {
			found.SendToReview("It does not build.", "*")
		}
	}
	return found, nil
}

// A course is a teacher's working folder, with week.yaml and a class in it. It is the observer of its own commands.
type course struct {
	t        *testing.T
	ctx      context.Context
	assessor fakeAssessor

	mu   sync.Mutex
	said []string
}

// newCourse has ann, who earns 10, bob with 5 and cy with 7.
func newCourse(t *testing.T) *course {
	t.Chdir(t.TempDir())
	c := &course{t: t, ctx: t.Context()}
	c.write("week.yaml", testSuite)
	c.write("class/ann/walk.c", "correct")
	c.write("class/bob/walk.c", games.Hang)
	c.write("class/cy/walk.c", games.Crash)
	return c
}

func (c *course) Progress(int, int) {}

func (c *course) Say(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.said = append(c.said, message)
}

func (c *course) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *course) write(path, text string) {
	c.t.Helper()
	c.must(safefile.Write(path, []byte(text)))
}

// failOn makes the machine fail on the programs with that text.
func (c *course) failOn(failing string) {
	c.assessor.before = func(text string) error {
		if text == failing {
			return errors.New("out of memory")
		}
		return nil
	}
}

// grade fills in week.yaml, class and out where the options leave them open.
func (c *course) grade(options Options) outputs {
	c.said = nil
	c.assessor.marked = nil
	if options.SuiteName == "" {
		options.SuiteName = "week.yaml"
	}
	if options.Paths == nil {
		options.Paths = []string{"class"}
	}
	if options.Out == "" {
		options.Out = "out"
	}

	suite, err := marking.LoadSuite(options.SuiteName, textfile.Encoding{}, c)
	c.must(err)
	plan, err := NewPlan(suite, options, c)
	if err != nil {
		return outputs{course: c, err: err}
	}
	defer plan.Close()
	results, err := plan.Grade(c.ctx, &c.assessor)
	return outputs{c, results, err}
}

// report fills in out where the report leaves its folders open.
func (c *course) report(report Report) outputs {
	c.said = nil
	if report.Out == "" {
		report.Out = "out"
	}
	if report.Dirs == nil {
		report.Dirs = []string{report.Out}
	}
	report.Observer = c
	results, err := report.Run()
	return outputs{c, results, err}
}

// shareIdentity starts a folder with the random identity of another, so that their pages can be compared.
func (c *course) shareIdentity(from, to string) {
	c.write(to+"/saved/playmark.lock", "")
	c.write(to+"/saved/team.json", c.snapshot(from)["saved/team.json"])
}

// snapshot returns the content of each file in a folder.
func (c *course) snapshot(dir string) map[string]string {
	c.t.Helper()
	files := map[string]string{}
	root := os.DirFS(dir)
	c.must(fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, path)
		files[path] = string(data)
		return err
	}))
	return files
}

// outputs are what a command gave. Their methods check them, and can be chained.
type outputs struct {
	*course
	results *reports.Results
	err     error
}

// gives checks for success, and the scores, as in "ann=10 bob=5".
func (o outputs) gives(want string) outputs {
	o.t.Helper()
	o.must(o.err)
	return o.scores(want)
}

func (o outputs) scores(want string) outputs {
	o.t.Helper()
	var scores []string
	for _, submission := range o.results.Submissions {
		scores = append(scores, fmt.Sprint(submission.ID, "=", submission.Score))
	}
	if got := strings.Join(scores, " "); got != want {
		o.t.Errorf("the scores are %q, not %q", got, want)
	}
	return o
}

func (o outputs) fails(want string) outputs {
	o.t.Helper()
	if o.err == nil || !strings.Contains(o.err.Error(), want) {
		o.t.Fatalf("the error is %v; want one with %q", o.err, want)
	}
	return o
}

func (o outputs) says(want string) outputs {
	o.t.Helper()
	if !slices.ContainsFunc(o.said, func(message string) bool { return strings.Contains(message, want) }) {
		o.t.Errorf("nothing says %q in %q", want, o.said)
	}
	return o
}

// runs checks how many programs the assessor was given.
func (o outputs) runs(want int) outputs {
	o.t.Helper()
	if len(o.assessor.marked) != want {
		o.t.Errorf("want %d programs marked, not %q", want, o.assessor.marked)
	}
	return o
}
