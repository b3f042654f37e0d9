package process

import (
	"cmp"
	"fmt"
	"time"

	"playmark/games"
	"playmark/scenarios"
)

// limits bound one run. None of them counts time spent waiting for a processor,
// so a busy machine cannot make a correct program fail.
type limits struct {
	// cpu also bounds how long a program may be blocked between two typed lines.
	cpu time.Duration
	// sleep is how long a run's sleeps may be real.
	sleep   time.Duration
	natural bool
	// These are in bytes.
	memory, overhead, disk int64
	output                 int
}

const (
	kib = 1 << 10
	mib = 1 << 20
)

// These apply to a suite that sets no limits of its own.
const (
	defaultCPUSeconds = 2
	defaultMemoryMiB  = 256
	defaultOutputKiB  = 1024
)

// These apply to every suite.
const (
	// diskForWriting comes on top of the files that a run is given.
	diskForWriting = 16 * mib
	// maxTasks leaves room for a Java runtime's threads.
	maxTasks = 64
	// realSleep bounds the sleeps of a run that are not skipped.
	realSleep = 5 * time.Second
	// maxReadsAfterEnd is how often a program may ask for input that has ended.
	maxReadsAfterEnd = 1000
)

var buildLimits = limits{cpu: 30 * time.Second, memory: 2048 * mib, disk: 128 * mib, output: 4 * mib}

// drawBudgets holds how many calls of rand mean a hang. No correct walk was seen to need over 1,100.
var drawBudgets = map[games.Patience]int64{
	games.Brief:    20_000,
	games.Ordinary: 100_000,
	games.Patient:  20_000_000,
}

// limitsFor gives a patient run the suite's limits. The others get less, since a run that passes them is repeated.
func limitsFor(suite scenarios.Limits, launch games.Launch, givenBytes int64) limits {
	l := limits{
		cpu:    time.Duration(cmp.Or(suite.CPUSeconds, defaultCPUSeconds) * float64(time.Second)),
		memory: int64(cmp.Or(suite.MemoryMiB, defaultMemoryMiB)) * mib,
		output: cmp.Or(suite.OutputKiB, defaultOutputKiB) * kib,
		disk:   diskForWriting + givenBytes,
	}

	l.natural = launch.Natural
	l.sleep = max(realSleep, l.cpu)

	switch launch.Patience {
	case games.Ordinary:
		l.cpu /= 4
		l.output /= 8
	case games.Brief:
		l.cpu /= 40
		l.sleep /= 40
		l.output /= 32
	}

	if suite.OutputKiB == 0 {
		l.output += launch.ExtraOutput
	}

	if launch.Sanitized {
		const roomForReport = 64 * kib
		l.cpu *= 4
		l.memory *= 4
		l.output += roomForReport
	}
	return l
}

// forLanguage makes room for a language's own machine.
func (l limits) forLanguage(language language, suite scenarios.Limits) limits {
	full := limitsFor(suite, games.Launch{Patience: games.Patient}, 0)
	l.cpu = max(l.cpu, min(language.startUp, full.cpu))
	l.overhead = language.overhead
	return l
}

func (l limits) memoryWithOverhead() int64 {
	return l.memory + l.overhead
}

// maxIdle is longer for a run whose sleeps are real. In a natural run any wait may be one.
func (l limits) maxIdle(sleptReally bool) time.Duration {
	if sleptReally || l.natural {
		return 2*briefSilence + l.cpu + l.sleep
	}
	return 2*briefSilence + l.cpu
}

// A badEnding is how a run ended, if not by exiting, with its cause in words.
type badEnding struct {
	ending games.Ending
	cause  string
}

func (b badEnding) writeTo(transcript *games.Transcript) {
	transcript.Ending = b.ending
	transcript.Cause = b.cause
}

var (
	interrupted     = badEnding{games.Interrupted, "was still waiting for input"}
	readPastTheEnd  = badEnding{games.Hung, "kept asking for input after the input had ended"}
	stoodStill      = badEnding{games.Hung, "stood still without ending or reading its input"}
	sleptForever    = badEnding{games.Hung, "went on sleeping without end"}
	animatedForever = badEnding{games.Hung, "went on drawing and sleeping without end"}
	tooManyTasks    = badEnding{games.Flooded, fmt.Sprintf("started more than %d processes and was stopped", maxTasks)}
)

func (l limits) outOfTime() badEnding {
	return badEnding{games.Hung, fmt.Sprintf("did not end within %g s of CPU time", l.cpu.Seconds())}
}

func (l limits) outOfMemory() badEnding {
	return badEnding{games.OutOfMemory, fmt.Sprintf("needed more than %d MiB of memory", l.memory/mib)}
}

func (l limits) tooMuchOutput() badEnding {
	return badEnding{games.Flooded, fmt.Sprintf("printed more than %d KiB and was stopped", l.output/kib)}
}

func (l limits) diskFull() badEnding {
	return badEnding{games.Flooded, fmt.Sprintf("wrote too many files, or more than %d MiB to them", l.disk/mib)}
}

func outOfDraws(patience games.Patience) badEnding {
	return badEnding{games.Hung, fmt.Sprintf("drew %d random numbers without ending", drawBudgets[patience])}
}

func crashed(how string) badEnding {
	return badEnding{games.Crashed, "crashed: " + how}
}
