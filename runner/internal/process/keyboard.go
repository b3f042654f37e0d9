package process

import (
	"time"

	"playmark/games"
)

// A line is typed when the program waits for one, and at no other time. We learn that in one of three ways: the back
// end sees a read, the runtime sees the program look for input in vain, or, failing both, the program falls silent.

// inputRequest is what the runtime writes to the terminal to ask for a line. It is INPUT_REQUEST in input.c.
const inputRequest = "\033_playmark:input\033\\"

// A keyboard is the state of a dialogue's typing.
type keyboard struct {
	// shownToPlayer is the length of the screen at the player's last line.
	shownToPlayer int
	echoedBytes   int

	// runtimeAsked is set from an inputRequest until it is answered.
	runtimeAsked bool
	// untyped is the part of a long line that the sandbox could not take yet.
	untyped       string
	inputHasEnded bool
	readsAfterEnd int
}

// supplyInput types for a program that waits, unless it has yet to read what was typed last.
func (d *dialogue) supplyInput() {
	if d.sandbox.HasInput() {
		d.runtimeAsked = false
		return
	}
	d.readOutput()
	d.runtimeAsked = false

	needsNewLine := d.untyped == "" && !d.inputHasEnded
	if needsNewLine && !d.isStopped() {
		d.askPlayer()
	}
	d.memory.noteTyping()

	switch {
	case d.isStopped():
	case d.inputHasEnded:
		d.repeatEndOfInput()
	default:
		d.activity.startTurn()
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
	d.readsAfterEnd++
	if d.readsAfterEnd > maxReadsAfterEnd {
		d.stop(readPastTheEnd)
		return
	}
	d.failure = d.sandbox.EndInput()
}

// These are the silences after which a program is taken to wait for input. The longer one lets a natural run pause.
const (
	briefSilence = 50 * time.Millisecond
	longSilence  = time.Second
)

// seemsToWaitForInput is the guess for a run that does not tell.
func (d *dialogue) seemsToWaitForInput() bool {
	silence := briefSilence
	if d.limits.natural && d.activity.idleInAll < 2*d.limits.sleep {
		silence = longSilence
	}
	if d.activity.asleep < silence || d.manner.seesEveryWait() {
		return false
	}
	return !d.memory.hasSleepers() && !d.sandbox.HasInput()
}
