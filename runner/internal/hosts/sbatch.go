package hosts

import (
	"fmt"
	"os/exec"
	"strings"
)

// sbatch submits a script, and returns the job's id.
func sbatch(script string, options []string) (string, error) {
	var complaint strings.Builder
	command := exec.Command("sbatch", append([]string{"--parsable"}, options...)...)
	command.Stdin = strings.NewReader(script + "\n")
	command.Stderr = &complaint
	out, err := command.Output()

	id, _, _ := strings.Cut(strings.TrimSpace(string(out)), ";")
	if id == "" { // with --wait, sbatch also fails when a task does, which the merge will report
		return "", fmt.Errorf("sbatch refused the job (%v): %s", err, strings.TrimSpace(complaint.String()))
	}
	return id, nil
}
