package process

import (
	"cmp"
	"syscall"
	"time"

	"playmark/games"
	"playmark/runner/internal/process/backend"
)

// endingEvidence is what we know about a run that is over, beside what the dialogue saw.
type endingEvidence struct {
	exit       backend.Exit
	notes      *runNotes
	limits     limits
	patience   games.Patience
	diskIsFull bool
	// throughShell is set if the exit is that of a shell which ran the program.
	throughShell bool
}

// animationSleep is how long a program must have slept for its flood of output to be an animation.
const animationSleep = 10 * time.Second

// writeTo completes a transcript with the ending, and with what the runtime counted.
func (e endingEvidence) writeTo(transcript *games.Transcript) {
	transcript.Seedings = int(e.notes.seedings)
	transcript.Comparisons = int(e.notes.comparisons)
	transcript.Missed = e.notes.missed.String()

	// A run that stood still may only have been asleep in a way that we cannot see.
	stoodStillLong := transcript.Cause == stoodStill.cause
	transcript.TookShortcut = e.notes.tookShortcut != 0 || stoodStillLong

	wasAnimation := transcript.Ending == games.Flooded && e.notes.slept > animationSleep
	switch {
	case e.diskIsFull:
		e.limits.diskFull().writeTo(transcript)
	case wasAnimation:
		animatedForever.writeTo(transcript)
	case stoodStillLong && e.notes.slept > animationSleep:
		sleptForever.writeTo(transcript)
	case transcript.Ending != games.Exited:
		// The dialogue has said why it stopped the run.
	case e.exit.PeakMemory > e.limits.memoryWithOverhead():
		e.limits.outOfMemory().writeTo(transcript)
	default:
		e.writeExitTo(transcript)
	}
}

func (e endingEvidence) writeExitTo(transcript *games.Transcript) {
	transcript.ExitCode = e.exit.Code
	signal := e.fatalSignal()

	switch {
	case e.notes.outcome == ranOutOfDraws:
		outOfDraws(e.patience).writeTo(transcript)
		transcript.OutOfDraws = true
	case e.notes.outcome == sleptTooLong:
		sleptForever.writeTo(transcript)
	case signal != 0:
		crashed(cmp.Or(crashWords[signal], "signal "+signal.String())).writeTo(transcript)
	}
}

// fatalSignal returns the signal that ended the program, or 0.
func (e endingEvidence) fatalSignal() syscall.Signal {
	if e.exit.Signal != 0 || !e.throughShell {
		return e.exit.Signal
	}

	// A shell reports a signal as an exit code. So may a program itself, so only those of a crash are believed.
	const shellSignalBase = 128
	signal := syscall.Signal(e.exit.Code - shellSignalBase)
	if _, isCrash := crashWords[signal]; !isCrash {
		return 0
	}
	return signal
}

var crashWords = map[syscall.Signal]string{
	syscall.SIGSEGV: "segmentation fault (it used memory that is not its own)",
	syscall.SIGBUS:  "bus error (it used memory that is not its own)",
	syscall.SIGFPE:  "arithmetic error (such as a division by zero)",
	syscall.SIGABRT: "aborted (a failed assertion, an uncaught exception or damaged memory)",
	syscall.SIGILL:  "illegal instruction (such as a function that ends without its return)",
}
