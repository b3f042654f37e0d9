package runner

import "playmark/runner/internal/hosts"

// SubmitToSlurm submits the grading as a job array, and a job that merges the shards into Out.
// It does not wait. Submitting again marks only what is not marked yet.
func (g Grade) SubmitToSlurm(shards int, options []string) error {
	if err := g.check(); err != nil {
		return err
	}
	run := hosts.Slurm{
		Shards:    shards,
		Options:   options,
		Suite:     g.Suite,
		Paths:     g.Paths,
		Out:       g.Out,
		Patched:   g.Patched,
		Jobs:      g.Jobs,
		Force:     g.Force,
		NoSandbox: g.NoSandbox,
		Encoding:  g.Encoding,
	}
	submitted, err := run.Submit()
	if err != nil {
		return err
	}
	g.Observer.Say(submitted)
	return nil
}
