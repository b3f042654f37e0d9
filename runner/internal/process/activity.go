package process

import (
	"time"

	"playmark/runner/internal/process/backend"
)

// activity follows a run from tick to tick: how much it has worked, and for how long it has done nothing.
type activity struct {
	wasMeasured bool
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

	sleptThroughTick := usage.Asleep && usage.CPU == a.lastCPU
	a.lastCPU = usage.CPU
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

func (a *activity) startTurn() {
	a.idle = 0
}

func (a *activity) cpuUsed() time.Duration {
	return a.lastCPU - a.firstCPU
}
