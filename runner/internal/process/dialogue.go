package process

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// A dialogue is one run, from just after its start. It types the player's lines, and keeps the run within its limits.
type dialogue struct {
	sandbox backend.Sandbox
	work    *folders.Working
	memory  *sharedMemory
	limits  limits
	player  games.Player
	manner  manner

	transcript games.Transcript
	// failure is an error of ours.
	failure error

	// screen holds what was printed, and our echo of what was typed.
	screen []byte
	keyboard

	tasksStarted int
	activity     activity
}

// A manner is what sets one run's dialogue apart from another's.
type manner struct {
	// seesEveryWait says whether the run tells us each time that it waits for input. If not, we go by its silence.
	seesEveryWait func() bool
	// notice is printed on our account, and kept out of the screen.
	notice string
	// grace puts off the first check of the limits. A compiler's processes are dear to measure, and most end before it.
	grace time.Duration
}

// A playedRun is a run that is over.
type playedRun struct {
	// transcript has an ending only if the dialogue saw a bad one.
	transcript games.Transcript
	exit       backend.Exit
	// wasKilled is set if we ended the run, so that its exit says nothing.
	wasKilled bool
}

// hold plays the dialogue to its end.
func (d *dialogue) hold(ctx context.Context) (playedRun, error) {
	endedByItself := d.playUntilOver(ctx)
	exit, err := d.sandbox.Finish()
	d.readLastOutput()

	d.transcript.Screen = string(d.screen)
	d.transcript.Idle = d.activity.idleInAll
	return playedRun{transcript: d.transcript, exit: exit, wasKilled: !endedByItself}, cmp.Or(d.failure, err)
}

func (d *dialogue) playUntilOver(ctx context.Context) (endedByItself bool) {
	allow := d.allow
	nextCheck := time.Now().Add(backend.Tick + d.manner.grace)
	for d.goesOn() {
		event, err := d.sandbox.Await(allow)
		switch {
		case err != nil:
			d.failure = err
			return false
		case event == backend.Ended:
			return true
		case event == backend.Running:
			d.readOutput()
		}

		if d.goesOn() && time.Now().After(nextCheck) {
			d.check()
			d.failure = cmp.Or(ctx.Err(), d.failure)
			nextCheck = time.Now().Add(backend.Tick)
		}
		if d.goesOn() && d.runtimeAsked {
			d.supplyInput()
		}
	}
	return false
}

func (d *dialogue) goesOn() bool {
	return !d.isStopped() && d.failure == nil
}

func (d *dialogue) isStopped() bool {
	return d.transcript.Ending != games.Exited
}

// stop keeps the first reason.
func (d *dialogue) stop(reason badEnding) {
	if !d.isStopped() {
		reason.writeTo(&d.transcript)
	}
}

// maxScreen does not count our echo against the program.
func (d *dialogue) maxScreen() int {
	return d.limits.output + d.echoedBytes
}

func (d *dialogue) readOutput() {
	before := len(d.screen)
	d.screen = d.sandbox.Read(d.screen, d.maxScreen())
	if len(d.screen) == before {
		return
	}

	d.takeOut(d.manner.notice, before)
	if d.takeOut(inputRequest, before) {
		d.runtimeAsked = true
	}
	if len(d.screen) > d.maxScreen() {
		d.stop(d.limits.tooMuchOutput())
	}
}

// takeOut removes a text from the screen wherever it ends after an offset, and says whether it was there.
func (d *dialogue) takeOut(text string, after int) (found bool) {
	from := min(max(after-len(text), d.shownToPlayer), len(d.screen))
	for text != "" {
		at := bytes.Index(d.screen[from:], []byte(text))
		if at < 0 {
			break
		}
		from += at
		d.screen = slices.Delete(d.screen, from, from+len(text))
		found = true
	}
	return found
}

// readLastOutput cuts a flood off exactly at the limit, and leaves none of it for the next run.
func (d *dialogue) readLastOutput() {
	d.readOutput()
	if len(d.screen) > d.maxScreen() {
		everything := d.sandbox.Read(d.screen, math.MaxInt)
		d.screen = everything[:d.maxScreen()]
	}
}

// allow deals with a request, and says whether the run may go on.
func (d *dialogue) allow(request backend.Request) bool {
	d.activity.noteRequest()
	switch request {
	case backend.ReadInput:
		d.supplyInput()
	case backend.NewTask:
		d.countTask()
	}
	return !d.isStopped()
}

func (d *dialogue) countTask() {
	d.tasksStarted++
	mayHaveTooMany := d.tasksStarted > maxTasks // measuring is slow, and mostly not needed
	if mayHaveTooMany && d.sandbox.Usage().Tasks >= maxTasks {
		d.stop(tooManyTasks)
	}
}

// check looks at the run once a tick.
func (d *dialogue) check() {
	d.readOutput()
	usage := d.sandbox.Usage()
	d.activity.note(usage)
	_, diskIsFull := d.work.Files(d.limits.disk)

	// Memory and disk count for more than a flood of output that was seen just now.
	switch {
	case usage.Tasks > maxTasks:
		tooManyTasks.writeTo(&d.transcript)
	case usesMoreMemory(usage, d.limits.memoryWithOverhead()):
		d.limits.outOfMemory().writeTo(&d.transcript)
	case diskIsFull:
		d.limits.diskFull().writeTo(&d.transcript)
	case d.activity.cpuUsed() > d.limits.cpu:
		d.stop(d.limits.outOfTime())
	case d.seemsToWaitForInput():
		d.supplyInput()
		d.activity.wake()
	case d.activity.idle > d.limits.maxIdle(d.memory.notes.sleptReally != 0):
		d.stop(stoodStill)
	}
}

func usesMoreMemory(usage backend.Usage, limit int64) bool {
	return usage.Memory > limit && (usage.ExactMemory == nil || usage.ExactMemory() > limit)
}
