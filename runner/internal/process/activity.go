package process

import (
	"time"

	"playmark/runner/internal/process/backend"
)

// activity follows a run from tick to tick: how much it has worked, and for how long it has done nothing.
type activity struct {
	wasMeasured bool
	// hasAsked is set if the run has made a request since the last tick.
	hasAsked bool
	// firstCPU is not counted, because it holds a fork server's earlier runs.
	firstCPU, lastCPU time.Duration
	// These count the ticks that it slept through: without a break, since the last typed line, and in all.
	asleep, idle, idleInAll time.Duration
}

func (a *activity) note(usage backend.Usage) {
	if !a.wasMeasured {
		a.wasMeasured = true
		a.firstCPU = usage.CPU
	}

	sleptThroughTick := usage.Asleep && usage.CPU == a.lastCPU && !a.hasAsked
	a.lastCPU = usage.CPU
	a.hasAsked = false
	if !sleptThroughTick {
		a.wake()
		return
	}
	a.asleep += backend.Tick
	a.idle += backend.Tick
	a.idleInAll += backend.Tick
}

func (a *activity) wake() {
	a.asleep = 0
}

func (a *activity) noteRequest() {
	a.hasAsked = true
	a.wake()
}

func (a *activity) startTurn() {
	a.idle = 0
}

func (a *activity) cpuUsed() time.Duration {
	return a.lastCPU - a.firstCPU
}
