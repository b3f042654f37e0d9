package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// A smallClass is a folder with suite.yaml, and eight students in class.
type smallClass struct {
	dir string
	// undisturbed is results.json after a run that nothing got in the way of.
	undisturbed string
}

// smallClassResults is filled by the first test that needs it.
var smallClassResults struct {
	sync.Mutex
	text string
}

func newSmallClass(t *testing.T) smallClass {
	t.Helper()
	needsExhaustive(t)
	needsGrading(t)

	dir := openDir(t)
	run(t, dir, 0, "init", "walk")
	write(t, filepath.Join(dir, "suite.yaml"), quickWalkSuite(t))
	for i := range 3 {
		source := modelWalk(t) + strings.Repeat("\n", i+1)
		write(t, filepath.Join(dir, "class", fmt.Sprint("copy-", i), "random_walk.c"), source)
	}

	smallClassResults.Lock()
	defer smallClassResults.Unlock()
	if smallClassResults.text == "" {
		run(t, dir, 0, "grade", "suite.yaml", "class", "--out", "undisturbed")
		smallClassResults.text = read(t, dir, "undisturbed", "results.json")
	}
	return smallClass{dir: dir, undisturbed: smallClassResults.text}
}

func (c smallClass) gradeCommand(flags ...string) *exec.Cmd {
	args := []string{"grade", "suite.yaml", "class", "--out", "marks"}
	return command(c.dir, append(args, flags...)...)
}

func (c smallClass) wantUndisturbedResults(t *testing.T, out string) {
	t.Helper()
	if read(t, c.dir, out, "results.json") != c.undisturbed {
		t.Errorf("the results in %s differ from those of an undisturbed run", out)
	}
}

func TestNoMarkIsLostToASignal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) { checkResumingAfter(t, signal) })
	}
}

func checkResumingAfter(t *testing.T, signal syscall.Signal) {
	class := newSmallClass(t)
	first := class.gradeCommand("--jobs", "1")
	must(t, first.Start())
	t.Cleanup(func() { first.Process.Kill() })
	eventually(t, "a result is saved", func() bool {
		return glob(t, class.dir, "marks", "saved", "students", "*.json") != nil
	})

	must(t, first.Process.Signal(syscall.SIGSTOP))
	wantText(t, finish(t, class.gradeCommand(), 2), "another playmark")

	must(t, first.Process.Signal(signal))
	first.Process.Signal(syscall.SIGCONT)
	first.Wait()
	wantText(t, run(t, class.dir, 2, "report", "marks"), "did not finish")

	wantNoText(t, finish(t, class.gradeCommand(), 0), "; 0 unchanged")
	class.wantUndisturbedResults(t, "marks")
}

func TestNoMarkIsLostToAFullDisk(t *testing.T) {
	t.Parallel()
	class := newSmallClass(t)
	needs(t, "unshare")
	if err := exec.Command("unshare", "-rm", "true").Run(); err != nil {
		lacksIsolation(t, "namespaces", "unshare: "+err.Error())
	}

	out := shell(t, class.dir, 0, `mkdir disk; unshare -rm bash -euc '
		mount -t tmpfs -o size=32k none disk
		playmark grade suite.yaml class --out disk || echo "exit $?"
		mount -o remount,size=8m disk
		playmark grade suite.yaml class --out disk >/dev/null
		cp -r disk marks
		mount -o remount,ro disk
		playmark grade suite.yaml class --out disk/new || echo "exit $?"'`)
	wantText(t, out, "no space left on device\nexit 3", "read-only file system\nexit 3")
	class.wantUndisturbedResults(t, "marks")
}

func TestNoMarkIsLostToAClosedPipe(t *testing.T) {
	t.Parallel()
	class := newSmallClass(t)
	reader, writer, err := os.Pipe()
	must(t, err)
	reader.Close()
	defer writer.Close()

	var complaints strings.Builder
	grade := class.gradeCommand()
	grade.Stdout = writer
	grade.Stderr = &complaints
	err = grade.Run()

	if exitCode(err) != 3 || strings.Count(complaints.String(), "broken pipe") != 1 {
		t.Errorf("want exit code 3 and one complaint, got %v\n%s", err, &complaints)
	}
	class.wantUndisturbedResults(t, "marks")
}

func TestThePageOnGNUParallelWorks(t *testing.T) {
	t.Parallel()
	class := newSmallClass(t)
	needs(t, "parallel")

	page := read(t, inRepository("docs", "large-courses.md"))
	_, block, _ := strings.Cut(page, "```sh\nparallel")
	arguments, _, _ := strings.Cut(block, "\n")
	shell(t, class.dir, 0, "export PARALLEL=--will-cite; parallel"+arguments)
	class.wantUndisturbedResults(t, "marks")
}

func TestSlurm(t *testing.T) {
	t.Parallel()
	class := newSmallClass(t)
	needs(t, "sbatch", "slurmctld", "slurmd", "munged", "ip")
	needsRoot(t)

	shell(t, class.dir, 0, `unshare --net --pid --fork --kill-child --mount-proc bash "$REPO/testdata/slurm.sh"`)
	class.wantUndisturbedResults(t, "cluster")
}
