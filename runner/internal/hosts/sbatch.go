package hosts

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"playmark/games"
)

// jobLine is "4242" or "4242;cluster". A site's wrapper may drop --parsable, and then it is a sentence.
var jobLine = games.LazyPattern(`^(?:Submitted batch job )?([1-9]\d*)(?:;\S+| on cluster \S+)?$`)

// sbatch submits a script, and returns the job's id.
func sbatch(script string, options []string) (string, error) {
	var complaint strings.Builder
	command := exec.Command("sbatch", append([]string{"--parsable"}, options...)...)
	command.Stdin = strings.NewReader(script + "\n")
	command.Stderr = &complaint
	out, err := command.Output()

	id := jobID(string(out))
	said := strings.TrimSpace(complaint.String() + string(out))
	// With --wait, sbatch also fails when a task does, which the merge will report.
	mayBeTheTasksFailure := id != "" && waits(options)
	switch {
	case err != nil && !mayBeTheTasksFailure:
		return "", fmt.Errorf("sbatch refused the job (%v): %s", err, said)
	case id == "":
		return "", fmt.Errorf("sbatch gave no job id: %s", said)
	}
	return id, nil
}

// jobID takes the last line that can be one, since many sites print a greeting first.
func jobID(out string) (id string) {
	for line := range strings.Lines(out) {
		if match := jobLine().FindStringSubmatch(strings.TrimSpace(line)); match != nil {
			id = match[1]
		}
	}
	return id
}

func waits(options []string) bool {
	return slices.Contains(options, "--wait") || slices.Contains(options, "-W") || os.Getenv("SBATCH_WAIT") != ""
}
