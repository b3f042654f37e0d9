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
	ticksAsleep       int
}

func (a *activity) note(usage backend.Usage) {
	if !a.wasMeasured {
		a.wasMeasured = true
		a.firstCPU = usage.CPU
	}

	sleptThroughTick := usage.Asleep && usage.CPU == a.lastCPU
	if sleptThroughTick {
		a.ticksAsleep++
	} else {
		a.wake()
	}
	a.lastCPU = usage.CPU
}

func (a *activity) wake() {
	a.ticksAsleep = 0
}

func (a *activity) cpuUsed() time.Duration {
	return a.lastCPU - a.firstCPU
}
