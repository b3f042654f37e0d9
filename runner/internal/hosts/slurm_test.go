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

func TestSlurmPassesOnARefusal(t *testing.T) {
	fakeSbatch(t, `echo 'invalid partition' >&2; exit 1`)
	_, err := twoShards.Submit()
	if err == nil || !strings.Contains(err.Error(), "invalid partition") {
		t.Errorf("got %v", err)
	}
}

func TestSlurmNeedsSbatch(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := twoShards.Submit()
	if err == nil || !strings.Contains(err.Error(), "--slurm needs sbatch") {
		t.Errorf("got %v", err)
	}
}
