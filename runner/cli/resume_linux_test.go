package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// smallClass returns a folder with suite.yaml, a class of eight, and their undisturbed results in whole.
func smallClass(t *testing.T) string {
	needsGrading(t)
	dir := openDir(t)
	run(t, dir, 0, "init", "walk")
	for i := range 3 {
		write(t, filepath.Join(dir, "class", fmt.Sprint("copy-", i), "random_walk.c"), modelWalk(t)+strings.Repeat("\n", i+1))
	}
	write(t, filepath.Join(dir, "suite.yaml"), read(t, dir, "suite.yaml")+"runs: 40\nsanitized_runs: 5\n")
	run(t, dir, 0, "grade", "suite.yaml", "class", "--out", "whole")
	return dir
}

func sameResults(t *testing.T, dir, out string) {
	t.Helper()
	if read(t, dir, out, "results.json") != read(t, dir, "whole", "results.json") {
		t.Errorf("the results in %s differ from those of an undisturbed run", out)
	}
}

func TestNoMarkIsLost(t *testing.T) {
	t.Parallel()
	dir := smallClass(t)
	for name, signal := range map[string]syscall.Signal{"interrupted": syscall.SIGINT, "killed": syscall.SIGKILL} {
		t.Run(name, func(t *testing.T) {
			grade := exec.Command(playmark, "grade", "suite.yaml", "class", "--out", name, "--jobs", "1")
			grade.Dir = dir
			must(t, grade.Start())
			eventually(t, "a result is saved", func() bool {
				saved, _ := filepath.Glob(filepath.Join(dir, name, "saved", "students", "*.json"))
				return saved != nil
			})
			must(t, grade.Process.Signal(syscall.SIGSTOP))
			if out := run(t, dir, 2, "grade", "suite.yaml", "class", "--out", name); !strings.Contains(out, "another playmark") {
				t.Errorf("a second playmark was not refused:\n%s", out)
			}
			grade.Process.Signal(signal)
			grade.Process.Signal(syscall.SIGCONT)
			grade.Wait()
			if out := run(t, dir, 2, "report", name); !strings.Contains(out, "did not finish") {
				t.Errorf("half a class was reported:\n%s", out)
			}
			if out := run(t, dir, 0, "grade", "suite.yaml", "class", "--out", name); strings.Contains(out, "; 0 unchanged") {
				t.Errorf("everything was marked again:\n%s", out)
			}
			sameResults(t, dir, name)
		})
	}
	t.Run("full disk", func(t *testing.T) {
		if exec.Command("unshare", "-rm", "true").Run() != nil {
			t.Skip("needs a mount namespace")
		}
		out := shell(t, dir, 0, `mkdir disk; unshare -rm bash -euc '
			mount -t tmpfs -o size=32k none disk
			playmark grade suite.yaml class --out disk || echo "exit $?"
			mount -o remount,size=8m disk
			playmark grade suite.yaml class --out disk >/dev/null
			cp -r disk full
			mount -o remount,ro disk
			playmark grade suite.yaml class --out disk/new || echo "exit $?"'`)
		if !strings.Contains(out, "no space left on device\nexit 3") || !strings.Contains(out, "read-only file system\nexit 3") {
			t.Errorf("unclear failure:\n%s", out)
		}
		sameResults(t, dir, "full")
	})
	t.Run("closed pipe", func(t *testing.T) {
		r, w, err := os.Pipe()
		must(t, err)
		r.Close()
		var complaint strings.Builder
		grade := exec.Command(playmark, "grade", "suite.yaml", "class", "--out", "piped")
		grade.Dir, grade.Stdout, grade.Stderr = dir, w, &complaint
		if err := grade.Run(); exitCode(err) != 3 || strings.Count(complaint.String(), "broken pipe") != 1 {
			t.Errorf("%v\n%s", err, &complaint)
		}
		sameResults(t, dir, "piped")
	})
	t.Run("parallel", func(t *testing.T) {
		needs(t, "parallel")
		_, block, _ := strings.Cut(read(t, inRepository("docs", "large-courses.md")), "```sh\nparallel")
		line, _, _ := strings.Cut(block, "\n")
		shell(t, dir, 0, "export PARALLEL=--will-cite; parallel"+line)
		sameResults(t, dir, "marks")
	})
	t.Run("slurm", func(t *testing.T) {
		needs(t, "sbatch", "slurmctld", "slurmd", "munged", "ip")
		if os.Geteuid() != 0 || testing.Short() {
			t.Skip("starting a one-node Slurm takes root, and some time")
		}
		shell(t, dir, 0, `unshare --net --pid --fork --kill-child --mount-proc bash "$REPO/testdata/slurm.sh"`)
		sameResults(t, dir, "cluster")
	})
}
