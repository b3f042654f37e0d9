// Package hosts hands the grading to another machine: a Slurm cluster, or Gradescope's containers.
//
// It marks nothing itself. It writes the shell scripts with which the host runs playmark's own commands, so a host
// gives the same results as the teacher's machine.
package hosts

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/runner/internal/safefile"
)

// A Slurm run grades a class as a job array, with a task for each shard, and then merges the shards in one more job.
type Slurm struct {
	Shards int
	// Options go to sbatch, for both jobs.
	Options []string

	// The rest is what the teacher gave to grade.
	Suite            string
	Paths            []string
	Out              string
	Patched          string
	Encoding         string
	Jobs             int
	Force, NoSandbox bool
}

// Submit queues both jobs, and does not wait. It returns what to tell the teacher.
func (s Slurm) Submit() (string, error) {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return "", errors.New("--slurm needs sbatch, which is not installed, or not on the PATH")
	}
	start, err := startOfScript()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(safefile.Canonical(s.Out), "shards")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", safefile.Failure(dir, err)
	}
	logIn := "--output=" + strings.ReplaceAll(dir, "%", "%%")

	array, err := sbatch(start+s.gradeWords(dir), slices.Concat(
		[]string{"--job-name=playmark", "--requeue", logIn + "/%a.log"},
		s.Options,
		[]string{fmt.Sprintf("--array=1-%d", s.Shards)},
	))
	if err != nil {
		return "", err
	}

	// With afterok, a failed task would leave the merge waiting for ever. This way the merge names the shard.
	merge, err := sbatch(start+s.mergeWords(dir), slices.Concat(
		[]string{"--job-name=playmark-merge", logIn + "/merge.log"},
		s.Options,
		[]string{"--dependency=afterany:" + array},
	))
	if err != nil {
		const unmerged = "%w\nJob array %s was submitted, but not its merge. When it has ended, run:\n  playmark %s"
		return "", fmt.Errorf(unmerged, err, array, s.mergeWords(dir))
	}

	const submitted = "Submitted job array %s and merge job %s. The results will be in %s, and the logs in %s."
	return fmt.Sprintf(submitted, array, merge, s.Out, dir), nil
}

// startOfScript is a script that runs this playmark in this folder, up to its arguments.
func startOfScript() (string, error) {
	playmark, err := os.Executable()
	if err != nil {
		return "", err
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("#!/bin/sh\ncd %s && exec %s ", games.ShellWords(here), games.ShellWords(playmark)), nil
}

// gradeWords are playmark's arguments in a task of the array.
func (s Slurm) gradeWords(dir string) string {
	const shard = "$SLURM_ARRAY_TASK_ID"
	return strings.Join([]string{
		"grade",
		games.ShellWords(s.gradeFlags()...),
		fmt.Sprintf(`--shard "%s/%d"`, shard, s.Shards),
		fmt.Sprintf(`--out %s/"%s"`, games.ShellWords(dir), s.shardName(shard)),
		"--",
		games.ShellWords(s.Suite),
		games.ShellWords(s.Paths...),
	}, " ")
}

func (s Slurm) gradeFlags() (flags []string) {
	if s.Force {
		flags = append(flags, "--force")
	}
	if s.NoSandbox {
		flags = append(flags, "--no-sandbox")
	}
	if s.Jobs > 0 {
		flags = append(flags, "--jobs", strconv.Itoa(s.Jobs))
	}
	if s.Patched != "" {
		flags = append(flags, "--patched", s.Patched)
	}
	return append(flags, s.encodingFlag()...)
}

func (s Slurm) encodingFlag() []string {
	if s.Encoding == "" {
		return nil
	}
	return []string{"--encoding", s.Encoding}
}

// mergeWords are playmark's arguments in the last job.
func (s Slurm) mergeWords(dir string) string {
	words := append([]string{"report", "--out", s.Out}, s.encodingFlag()...)
	for shard := 1; shard <= s.Shards; shard++ {
		words = append(words, filepath.Join(dir, s.shardName(strconv.Itoa(shard))))
	}
	return games.ShellWords(words...)
}

func (s Slurm) shardName(shard string) string {
	return fmt.Sprintf("%s-of-%d", shard, s.Shards)
}
