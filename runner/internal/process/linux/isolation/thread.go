//go:build linux

package isolation

import "runtime"

// A thread runs functions on one thread of the operating system, which does nothing else.
// Landlock and seccomp restrict the thread that asks for them, and leave the rest of the helper free.
type thread struct {
	jobs    chan func() error
	results chan error
}

func startThread() *thread {
	t := &thread{jobs: make(chan func() error), results: make(chan error)}
	go func() {
		runtime.LockOSThread()
		for job := range t.jobs {
			t.results <- job()
		}
	}()
	return t
}

func (t *thread) run(job func() error) error {
	t.jobs <- job
	return <-t.results
}
