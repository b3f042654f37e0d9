//go:build unix

package hosts

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fakeSbatch puts a script first on the PATH, in a new working folder. Each call's arguments and script go to the file
// "calls", and then the answer is run.
func fakeSbatch(t *testing.T, answer string) {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	write(t, "sbatch", "#!/bin/sh\n{ echo \"$*\"; cat; } >>calls\n"+answer+"\n")
}

func checkCalls(t *testing.T, wanted ...string) {
	t.Helper()
	calls, _ := os.ReadFile("calls")
	for _, want := range wanted {
		if !strings.Contains(string(calls), want) {
			t.Errorf("sbatch never got %q in:\n%s", want, calls)
		}
	}
}

var twoShards = Slurm{Shards: 2, Suite: "walk", Paths: []string{"class"}, Out: "marks"}

func TestSlurmSubmitsAnArrayAndItsMerge(t *testing.T) {
	fakeSbatch(t, `case "$*" in *--array*) echo '41;cluster';; *) echo 42;; esac`)
	s := twoShards
	s.Paths = []string{"my class"}
	s.Options = []string{"--partition=short"}
	s.Jobs = 3
	s.Force = true

	said, err := s.Submit()
	if err != nil || !strings.HasPrefix(said, "Submitted job array 41 and merge job 42.") {
		t.Errorf("got %q, %v", said, err)
	}
	checkCalls(t,
		"/marks/shards/%a.log --partition=short --array=1-2\n",
		`grade --force --jobs 3 --shard "$SLURM_ARRAY_TASK_ID/2" --out `,
		`/"$SLURM_ARRAY_TASK_ID-of-2" -- walk 'my class'`,
		"/marks/shards/merge.log --partition=short --dependency=afterany:41\n",
		"report --out marks ",
		"/marks/shards/2-of-2",
	)
}

func TestSlurmFindsTheJobsIDPastAGreeting(t *testing.T) {
	for _, answer := range []string{
		`printf 'Welcome; it is\n2026\n--> Checking...OK\n4242\n'`,
		`printf '4242;north\r\nYou have 12 hours left\n'`,
		`echo 'Welcome'; echo 'Submitted batch job 4242'`,
	} {
		fakeSbatch(t, answer)
		if _, err := twoShards.Submit(); err != nil {
			t.Errorf("%s: %v", answer, err)
		}
		checkCalls(t, "--dependency=afterany:4242\n")
	}
}

func TestSlurmFailsIfAJobIsRefused(t *testing.T) {
	for answer, want := range map[string]string{
		`echo 'invalid partition' >&2; exit 1`:               "invalid partition",
		`echo 'Hours left:'; echo 0; echo 12; exit 1`:        "refused the job",
		`echo 'Your account has expired'`:                    "Your account has expired",
		`echo 41; case "$*" in *--dependency*) exit 1; esac`: "Job array 41 was submitted, but not its merge",
	} {
		fakeSbatch(t, answer)
		_, err := twoShards.Submit()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", answer, err, want)
		}
	}
}

func TestSlurmStillMergesWhenATaskFailsUnderWait(t *testing.T) {
	fakeSbatch(t, `echo 41; case "$*" in *--array*) exit 1; esac`)
	s := twoShards
	s.Options = []string{"--wait"}
	if _, err := s.Submit(); err != nil {
		t.Error(err)
	}
	checkCalls(t, "--dependency=afterany:41\n")
}

func TestSlurmNeedsSbatch(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := twoShards.Submit()
	if err == nil || !strings.Contains(err.Error(), "--slurm needs sbatch") {
		t.Errorf("got %v", err)
	}
}
