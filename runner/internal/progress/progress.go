// Package progress is how long work tells a person what it is doing, and how widely it spreads.
package progress

import "runtime"

// An Observer is told how work is going. Its methods may be called from several goroutines.
type Observer interface {
	Progress(done, total int)
	// Say passes on a warning or a remark.
	Say(message string)
}

// Workers returns how many things to do at once for the value of --jobs, where 0 means one for each core.
func Workers(jobs int) int {
	if jobs > 0 {
		return jobs
	}
	return runtime.GOMAXPROCS(0)
}

// Silent is an observer that drops all that it is told.
type Silent struct{}

func (Silent) Progress(int, int) {}
func (Silent) Say(string)        {}
