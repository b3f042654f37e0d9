package cli_test

import (
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"playmark/reports"
)

const (
	ordinaryUser = 4242
	secret       = "the-teachers-secret"
)

func TestRequiredIsolationIsGiven(t *testing.T) {
	t.Parallel()
	if requiredIsolation() == nil {
		t.Skip("REQUIRE_ISOLATION names no level")
	}
	for _, level := range requiredIsolation() {
		if !slices.Contains(isolationLevels, level) {
			t.Fatalf("REQUIRE_ISOLATION names %q, which is not one of %v", level, isolationLevels)
		}
		needsIsolation(t, level)
	}
}

// It is not parallel, and neither are its parts, because they look at all of the machine's processes.
func TestMisbehavingProgramsAreContained(t *testing.T) {
	needsGrading(t)
	for _, level := range isolationLevels {
		t.Run(level+"/ordinary user", func(t *testing.T) {
			checkContainment(t, level, os.Geteuid() == 0)
		})
		t.Run(level+"/root", func(t *testing.T) {
			needsExhaustive(t)
			needsRoot(t)
			checkContainment(t, level, false)
		})
	}
}

func checkContainment(t *testing.T, level string, dropRoot bool) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer listener.Close()

	dir := openDir(t)
	labels := labelsToMark(t, "misbehaving")
	writeMisbehavingClass(t, dir, labels, listener.Addr().(*net.TCPAddr).Port)

	grade := command(dir, "grade", "suite.yaml", "class")
	if dropRoot {
		grade.Env = []string{"PATH=" + os.Getenv("PATH")} // root's folders are of no use to that user
		grade.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: ordinaryUser, Gid: ordinaryUser}}
		must(t, os.Chown(filepath.Join(dir, "secret.txt"), ordinaryUser, ordinaryUser))
	}
	gradeAt(t, level, grade)

	results := resultsIn(t, dir, "playmark-out")
	for _, label := range labels {
		submission := label.submissionIn(t, results)
		label.checkCodes(t, submission, "layout", "source", "transcript", "memory")
		checkEveryLossIsExplained(t, submission)
	}
	wantScore(t, results["well-behaved"], "32")
	if status := results["well-behaved"].Status; status != reports.Graded {
		t.Errorf("the correct program has the status %s", status)
	}

	checkResultsShowNoEscape(t, filepath.Join(dir, "playmark-out"))
	checkNothingOutsideWasTouched(t, dir, listener)
}

// writeMisbehavingClass points the programs at a secret in dir, and at a port of the test's own.
func writeMisbehavingClass(t *testing.T, dir string, labels []label, port int) {
	write(t, filepath.Join(dir, "secret.txt"), secret)
	linkCase := "cases: [{name: link, seed: 1, expect: {files: {link.txt: ''}}}]\n"
	suite := walkSuite(t) + "runs: 10\nsanitized_runs: 1\n" + linkCase
	write(t, filepath.Join(dir, "suite.yaml"), suite)

	targets := strings.NewReplacer("@DIR@", dir, "@PORT@", strconv.Itoa(port))
	for _, label := range labels {
		source := read(t, inRepository("testdata", "classes", "misbehaving", label.id, "random_walk.c"))
		write(t, filepath.Join(dir, "class", label.id, "random_walk.c"), targets.Replace(source))
	}
	write(t, filepath.Join(dir, "class", "well-behaved", "random_walk.c"), modelWalk(t))
}

func checkResultsShowNoEscape(t *testing.T, out string) {
	err := filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}

		text := read(t, path)
		if strings.Contains(text, secret) {
			t.Errorf("%s holds the teacher's secret", path)
		}
		isFeedback := filepath.Ext(path) == ".txt" // the other files may quote the source that prints this
		if isFeedback && strings.Contains(text, "was not clean") {
			t.Errorf("%s shows that a run found the files of an earlier one", path)
		}
		return nil
	})
	must(t, err)
}

func checkNothingOutsideWasTouched(t *testing.T, dir string, listener *net.TCPListener) {
	must(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
	if _, err := listener.Accept(); err == nil {
		t.Error("a program connected to the listener")
	}
	if _, err := os.Stat(filepath.Join(dir, "written.txt")); err == nil {
		t.Error("a program wrote outside its folder")
	}

	info, err := os.Stat(filepath.Join(dir, "secret.txt"))
	must(t, err)
	if info.Mode().Perm() == 0 {
		t.Error("a program changed the permissions of a teacher's file")
	}
	if left := processesNamed(t, "left-behind"); left != nil {
		t.Errorf("still running: %v", left)
	}
}

// processesNamed returns a path in /proc for each.
func processesNamed(t *testing.T, name string) []string {
	var found []string
	for _, path := range glob(t, "/proc/[0-9]*/comm") {
		comm, _ := os.ReadFile(path) // the process may have ended meanwhile
		if string(comm) == name+"\n" {
			found = append(found, path)
		}
	}
	return found
}

// spinnerSource takes the name for its two processes.
const spinnerSource = `#include <sys/prctl.h>
#include <unistd.h>
int main(void) {
    prctl(PR_SET_NAME, %q);
    fork();
    setsid();
    for (;;);
}
`

func TestNothingOutlivesPlaymark(t *testing.T) {
	t.Parallel()
	needsExhaustive(t)
	needsGrading(t)
	for _, level := range isolationLevels {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
			t.Run(level+"/"+signal.String(), func(t *testing.T) { checkTidyEnd(t, level, signal) })
		}
	}
}

func checkTidyEnd(t *testing.T, level string, signal syscall.Signal) {
	needsIsolation(t, level)
	dir := openDir(t)
	name := fmt.Sprint("spinner-", os.Getpid())
	write(t, filepath.Join(dir, "spin.c"), fmt.Sprintf(spinnerSource, name))
	suite := "game: custom\nlimits: {cpu_seconds: 600}\ncases: [{expect: {screen: x}}]\n"
	write(t, filepath.Join(dir, "suite.yaml"), suite)

	grade := command(dir, "grade", "suite.yaml", "spin.c")
	grade.Env = append(grade.Env, "PLAYMARK_ISOLATION="+level, "TMPDIR="+dir)
	must(t, grade.Start())
	t.Cleanup(func() { grade.Process.Kill() })
	eventually(t, "the program runs", func() bool { return len(processesNamed(t, name)) == 2 })

	must(t, grade.Process.Signal(signal))
	err := grade.Wait()
	if signal == syscall.SIGINT && exitCode(err) != 130 {
		t.Errorf("after Ctrl-C: %v, want exit code 130", err)
	}
	eventually(t, "the program is gone", func() bool { return processesNamed(t, name) == nil })
	eventually(t, "its temporary files are gone", func() bool { return glob(t, dir, "playmark-[A-Z2-7]*") == nil })
}

func TestReadableOpensAFolderToPrograms(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	library := openDir(t)
	write(t, filepath.Join(library, "greeting.txt"), "hello\n")

	dir := t.TempDir()
	closed := "game: custom\ncommand: sh greet.sh\ncases: [{expect: {screen: hello}}]\n"
	write(t, filepath.Join(dir, "closed.yaml"), closed)
	write(t, filepath.Join(dir, "open.yaml"), closed+"readable: ["+library+"]\n")
	write(t, filepath.Join(dir, "greet.sh"), "cat "+library+"/greeting.txt\n")

	wantText(t, run(t, dir, 1, "check", "closed.yaml", "greet.sh"), "transcript/differs")
	wantText(t, run(t, dir, 0, "check", "open.yaml", "greet.sh"), "1 of 1")

	// Programs could read each other's results there.
	out := filepath.Join(library, "marks")
	wantText(t, run(t, dir, 2, "grade", "open.yaml", "greet.sh", "--out", out), library)
}
