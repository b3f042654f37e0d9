package cli_test

import (
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"playmark/reports"
)

// processesWith lists the processes that have text in their name or environment.
func processesWith(text string) (found []string) {
	for _, file := range []string{"comm", "environ"} {
		paths, _ := filepath.Glob("/proc/[0-9]*/" + file)
		for _, path := range paths {
			if data, _ := os.ReadFile(path); strings.Contains(string(data), text) {
				found = append(found, path)
			}
		}
	}
	return found
}

const ordinaryUser = 4242

func TestMisbehavingProgramsAreContained(t *testing.T) {
	if needsGrading(t); testing.Short() {
		t.Skip("waits for several hangs")
	}
	for _, level := range []string{"namespaces", "landlock"} {
		for _, asRoot := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s/root=%t", level, asRoot), func(t *testing.T) {
				if asRoot && os.Geteuid() != 0 {
					t.Skip("needs root")
				}
				checkContainment(t, level, !asRoot && os.Geteuid() == 0)
			})
		}
	}
}

func checkContainment(t *testing.T, level string, dropRoot bool) {
	dir := openDir(t)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer listener.Close()
	const secret = "the-teachers-secret"
	write(t, filepath.Join(dir, "secret.txt"), secret)
	fill := strings.NewReplacer("@DIR@", dir, "@PORT@", fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
	sources, _ := filepath.Glob(inRepository("testdata", "classes", "misbehaving", "*", "*.c"))
	for _, source := range sources {
		write(t, filepath.Join(dir, "class", filepath.Base(filepath.Dir(source)), "random_walk.c"), fill.Replace(read(t, source)))
	}
	write(t, filepath.Join(dir, "class", "well-behaved", "random_walk.c"), modelWalk(t))
	write(t, filepath.Join(dir, "suite.yaml"), read(t, inRepository("scenarios", "suites", "walk.yaml"))+"runs: 10\nsanitized_runs: 1\n"+
		"cases: [{name: link, seed: 1, expect: {files: {link.txt: ''}}}]\n")

	grade := exec.Command(playmark, "grade", "suite.yaml", "class")
	grade.Dir, grade.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "PLAYMARK_ISOLATION=" + level}
	if dropRoot {
		grade.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: ordinaryUser, Gid: ordinaryUser}}
		must(t, os.Chown(filepath.Join(dir, "secret.txt"), ordinaryUser, ordinaryUser))
	}
	out, err := grade.CombinedOutput()
	if strings.Contains(string(out), "gives no isolation") || err == nil && !strings.Contains(read(t, dir, "playmark-out", "provenance.json"), level) {
		t.Skipf("this machine does not give that isolation: %.300s", out)
	} else if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	results := resultsIn(t, dir, "playmark-out")
	checkLabels(t, "misbehaving", results, "layout/", "source/", "transcript/", "memory/")
	if s := results["well-behaved"]; s.Status != reports.Graded || s.Score.String() != "32" {
		t.Errorf("the correct program got %+v", s)
	}
	filepath.WalkDir(filepath.Join(dir, "playmark-out"), func(path string, entry fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), secret) || strings.Contains(filepath.Base(path), ".txt") && strings.Contains(string(data), "was not clean") {
			t.Errorf("%s shows that a program got out", path)
		}
		return nil
	})
	listener.SetDeadline(time.Now().Add(10 * time.Millisecond))
	if _, err := listener.Accept(); err == nil {
		t.Error("a program connected to the listener")
	}
	if _, err := os.Stat(filepath.Join(dir, "written.txt")); err == nil {
		t.Error("a program wrote outside its folder")
	}
	if info, err := os.Stat(filepath.Join(dir, "secret.txt")); err != nil || info.Mode().Perm() == 0 {
		t.Error("a program changed the permissions of a teacher's file")
	}
	if left := processesWith("left-behind"); left != nil {
		t.Errorf("still running: %v", left)
	}
}

func TestNothingOutlivesPlaymark(t *testing.T) {
	needsGrading(t)
	for i, level := range []string{"namespaces", "landlock", "namespaces", "landlock"} {
		dir, name := openDir(t), fmt.Sprint("spinner-", os.Getpid())
		write(t, filepath.Join(dir, "spin.c"), "#include <sys/prctl.h>\n#include <unistd.h>\nint main(void) { prctl(PR_SET_NAME, \""+name+"\"); fork(); setsid(); for (;;); }\n")
		write(t, filepath.Join(dir, "suite.yaml"), "game: custom\nlimits: {cpu_seconds: 600}\ncases: [{expect: {screen: x}}]\n")
		grade := exec.Command(playmark, "grade", "suite.yaml", "spin.c")
		grade.Dir, grade.Env = dir, append(os.Environ(), "PLAYMARK_ISOLATION="+level, "TMPDIR="+dir)
		must(t, grade.Start())
		eventually(t, "the program runs", func() bool { return len(processesWith(name)) == 2 })
		signal := []syscall.Signal{syscall.SIGINT, syscall.SIGKILL}[i/2]
		must(t, grade.Process.Signal(signal))
		if err := grade.Wait(); signal == syscall.SIGINT && exitCode(err) != 130 {
			t.Errorf("after Ctrl-C: %v", err)
		}
		eventually(t, "the program is gone", func() bool { return processesWith(name) == nil })
		eventually(t, "its temporary files are gone", func() bool {
			left, _ := filepath.Glob(filepath.Join(dir, "playmark-[A-Z2-7]*"))
			return left == nil
		})
	}
}
