package process

import (
	"cmp"
	"context"
	"math"
	"time"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// A dialogue is one run, from just after its start. It types the player's lines, and keeps the run within its limits.
type dialogue struct {
	sandbox backend.Sandbox
	work    *folders.Working
	limits  limits
	player  games.Player

	transcript games.Transcript
	// failure is an error of ours.
	failure error

	// screen holds what was printed, and our echo of what was typed.
	screen []byte
	// shownToPlayer is the length of the screen at the player's last line.
	shownToPlayer int
	echoedBytes   int

	// untyped is the part of a long line that the sandbox could not take yet.
	untyped       string
	inputHasEnded bool
	readsAfterEnd int

	tasksStarted int
	activity     activity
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
	return playedRun{transcript: d.transcript, exit: exit, wasKilled: !endedByItself}, cmp.Or(d.failure, err)
}

func (d *dialogue) playUntilOver(ctx context.Context) (endedByItself bool) {
	allow := d.allow
	nextCheck := time.Now().Add(backend.Tick)
	for !d.isStopped() && d.failure == nil {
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

		if !d.isStopped() && time.Now().After(nextCheck) {
			d.check()
			d.failure = cmp.Or(ctx.Err(), d.failure)
			nextCheck = time.Now().Add(backend.Tick)
		}
	}
	return false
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
	d.screen = d.sandbox.Read(d.screen, d.maxScreen())
	if len(d.screen) > d.maxScreen() {
		d.stop(d.limits.tooMuchOutput())
	}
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
	d.activity.wake()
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

// supplyInput types for a program that waits, unless it has yet to read what was typed last.
func (d *dialogue) supplyInput() {
	if d.sandbox.HasInput() {
		return
	}
	d.readOutput()

	needsNewLine := d.untyped == "" && !d.inputHasEnded
	if needsNewLine && !d.isStopped() {
		d.askPlayer()
	}
	if d.inputHasEnded {
		d.repeatEndOfInput()
	}
	if !d.isStopped() {
		d.untyped, d.failure = d.sandbox.Type(d.untyped)
	}
}

func (d *dialogue) askPlayer() {
	reply := d.player(string(d.screen[d.shownToPlayer:]))
	switch reply.Action {
	case games.TypeLine:
		d.enterLine(reply.Line)
	case games.EndInput:
		d.inputHasEnded = true
	case games.Interrupt:
		d.stop(interrupted)
	}
}

// enterLine echoes a line exactly where it was asked for, and queues it for typing.
func (d *dialogue) enterLine(line string) {
	d.transcript.Typed = append(d.transcript.Typed, games.Input{Offset: len(d.screen), Line: line})
	d.untyped = line + "\n"

	d.screen = append(d.screen, d.untyped...)
	d.echoedBytes += len(d.untyped)
	d.shownToPlayer = len(d.screen)
}

// repeatEndOfInput makes the end last, as a file's does. On a terminal it holds for only one read.
func (d *dialogue) repeatEndOfInput() {
	d.untyped = backend.EndOfFile
	d.readsAfterEnd++
	if d.readsAfterEnd > maxReadsAfterEnd {
		d.stop(readPastTheEnd)
	}
}

// quietTicks of sleep mean that a program waits for input in a way that makes no request, such as select.
const quietTicks = 5

// check looks at the run once a tick.
func (d *dialogue) check() {
	d.readOutput()
	usage := d.sandbox.Usage()
	d.activity.note(usage)
	_, diskIsFull := d.work.Files(d.limits.disk)

	maxTicksAsleep := 2*quietTicks + int(d.limits.cpu/backend.Tick)
	seemsToWaitForInput := d.activity.ticksAsleep == quietTicks && !d.sandbox.HasInput()

	// Memory and disk count for more than a flood of output that was seen just now.
	switch {
	case usage.Memory > d.limits.memory:
		d.limits.outOfMemory().writeTo(&d.transcript)
	case diskIsFull:
		d.limits.diskFull().writeTo(&d.transcript)
	case d.activity.cpuUsed() > d.limits.cpu:
		d.stop(d.limits.outOfTime())
	case d.activity.ticksAsleep > maxTicksAsleep:
		d.stop(stoodStill)
	case seemsToWaitForInput:
		d.supplyInput()
		d.activity.wake()
	}
}
