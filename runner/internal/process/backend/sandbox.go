package backend

import (
	"syscall"
	"time"

	"playmark/runner/internal/process/folders"
)

// A Sandbox runs one command after another, on a terminal and in a working folder of its own.
// It is not safe for concurrent use.
type Sandbox interface {
	// Layout returns the parts that stay the same from run to run.
	Layout() Layout
	// Install puts a file where commands can run it but not change it, and returns the path that they see.
	Install(name string, content []byte) (string, error)
	// Close ends everything in the sandbox, and removes its files.
	Close()

	// Start begins a run in the working folder, on a clean terminal.
	Start(Command) error
	// Await lets the run go on until something happens, for at most a [Tick]. If the run asks for something, allow
	// is called while it waits. After a refusal it goes on waiting, to be finished.
	Await(allow func(Request) bool) (Event, error)
	// Usage measures the processes of the run.
	Usage() Usage
	// Finish says how a run ended, and kills what it left behind. A run that has not ended is killed; its Exit is zero.
	Finish() (Exit, error)

	// Read appends what has been printed to screen, until that is longer than limit. It never waits.
	Read(screen []byte, limit int) []byte
	// Type gives the run as much of keys as it can take now, and returns the rest. Nothing is echoed.
	Type(keys string) (rest string, err error)
	// EndInput makes one read find no input.
	EndInput() error
	// HasInput says whether something that was typed has yet to be read.
	HasInput() bool
}

// Tick is the longest that [Sandbox.Await] waits.
const Tick = 10 * time.Millisecond

// A Layout holds the fixed parts of a sandbox.
type Layout struct {
	Work *folders.Working
	// WorkPath and SharedPath are where commands see the working folder and the scratch folder's shared one.
	WorkPath, SharedPath string
	// SharedMemory is what a command with ShareMemory can map.
	SharedMemory []byte
}

// A Command is what to run.
type Command struct {
	Path string
	// Args begins with the command's own name.
	Args, Env []string
	// Input, if not nil, is all of standard input. The run then has no terminal, as in "program < file | cat":
	// its output is still there to Read, but HasInput is always true, so that nothing is typed.
	Input *string
	// DiscardErrors sends standard error nowhere.
	DiscardErrors bool
	// LargeStack makes room for the sanitizers, whose frames are many times the usual size.
	LargeStack bool
	// ShareMemory hands the shared memory over, for the preloaded runtime.
	ShareMemory bool
	// MayFork says that the runtime can stop this program just before main, so that the back end may serve runs with
	// the same Path and Args as forks of one process. It needs ShareMemory. A back end may ignore it.
	MayFork bool
}

// Streams are the descriptors that become a command's standard input, output and error.
type Streams struct{ Input, Output, Errors int }

// Before returns all of a command's descriptors, in order.
func (s Streams) Before(files []int) []int {
	return append([]int{s.Input, s.Output, s.Errors}, files...)
}

// An Event is why [Sandbox.Await] returned.
type Event int

// The events.
const (
	Running Event = iota // it has printed, or time has passed
	Asked                // it made a request
	Ended
)

// A Request is something that a run is waiting to do. A back end makes only those that it can see.
type Request int

// The requests.
const (
	ReadInput Request = iota
	NewTask           // a process or a thread
)

// Usage is what the processes of a run are using.
type Usage struct {
	// CPU includes children that have ended, and so may include earlier runs of a fork server.
	CPU time.Duration
	// Memory may count a page once for each process that shares it, and ExactMemory does not. That takes longer, and
	// is nil if it would be no better.
	Memory      int64
	ExactMemory func() int64
	Tasks       int
	// Asleep is set if none of them is running, or waiting for a processor or a disk.
	Asleep bool
}

// An Exit is how a run ended.
type Exit struct {
	// Code is -1 if a signal ended the run.
	Code int
	// Signal is 0 if none did.
	Signal syscall.Signal
	// PeakMemory is in bytes.
	PeakMemory int64
}

// ExitFrom reads what the wait call gives.
func ExitFrom(status syscall.WaitStatus, peakMemory int64) Exit {
	exit := Exit{Code: status.ExitStatus(), PeakMemory: peakMemory}
	if status.Signaled() {
		exit.Signal = status.Signal()
	}
	return exit
}
