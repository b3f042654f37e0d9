package runner

import (
	"bytes"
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

// SubmitToSlurm submits the grading as a job array, and a job that merges the shards into Out.
// It does not wait. Submitting again marks only what is not marked yet.
func (g Grade) SubmitToSlurm(shards int, options []string) error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return fmt.Errorf("--slurm needs sbatch, which is not installed, or not on the PATH")
	}
	self, err := os.Executable()
	if err == nil {
		err = g.check()
	}
	if err != nil {
		return err
	}
	dir := filepath.Join(safefile.Canonical(g.Out), "shards")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return safefile.Failure(dir, err)
	}
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	grade := []string{self, "grade"}
	for _, flag := range []struct {
		applies bool
		words   []string
	}{
		{g.Force, []string{"--force"}}, {g.NoSandbox, []string{"--no-sandbox"}},
		{g.Jobs > 0, []string{"--jobs", strconv.Itoa(g.Jobs)}}, {g.Patched != "", []string{"--patched", g.Patched}},
	} {
		if flag.applies {
			grade = append(grade, flag.words...)
		}
	}
	merge := []string{self, "report", "--out", g.Out}
	for shard := 1; shard <= shards; shard++ {
		merge = append(merge, filepath.Join(dir, fmt.Sprintf("%d-of-%d", shard, shards)))
	}
	enter := "#!/bin/sh\ncd " + games.ShellWords(here) + " && exec "
	task := fmt.Sprintf(`%s%s --shard "$SLURM_ARRAY_TASK_ID/%d" --out %s/"$SLURM_ARRAY_TASK_ID-of-%[3]d" -- %[5]s`,
		enter, games.ShellWords(grade...), shards, games.ShellWords(dir), games.ShellWords(append([]string{g.Suite}, g.Paths...)...))
	logs := "--output=" + strings.ReplaceAll(dir, "%", "%%")

	array, err := sbatch(task, slices.Concat([]string{"--job-name=playmark", "--requeue", logs + "/%a.log"}, options, []string{fmt.Sprintf("--array=1-%d", shards)}))
	if err != nil {
		return err
	}
	// With afterok, a failed task would leave the merge waiting for ever. This way the merge names the shard.
	last, err := sbatch(enter+games.ShellWords(merge...), slices.Concat([]string{"--job-name=playmark-merge", logs + "/merge.log"}, options, []string{"--dependency=afterany:" + array}))
	if err == nil {
		g.Observer.Say(fmt.Sprintf("Submitted job array %s and merge job %s. The results will be in %s, and the logs in %s.", array, last, g.Out, dir))
	}
	return err
}

// sbatch returns the job's id.
func sbatch(script string, options []string) (string, error) {
	command := exec.Command("sbatch", append([]string{"--parsable"}, options...)...)
	var complaint bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(script+"\n"), &complaint
	out, err := command.Output()
	id, _, _ := strings.Cut(strings.TrimSpace(string(out)), ";")
	if id == "" { // with --wait, sbatch also fails when a task does, which the merge will report
		return "", fmt.Errorf("sbatch refused the job (%v): %s", err, strings.TrimSpace(complaint.String()))
	}
	return id, nil
}
