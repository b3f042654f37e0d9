package process

import (
	"testing"
	"time"

	"playmark/runner/internal/process/backend"
)

func TestActivityCountsOnlyThisRunAndUnbrokenSleep(t *testing.T) {
	ticks := []struct {
		usage       backend.Usage
		cpuUsed     time.Duration
		ticksAsleep time.Duration
	}{
		{backend.Usage{CPU: 100, Asleep: true}, 0, 0}, // a fork server's earlier runs
		{backend.Usage{CPU: 100, Asleep: true}, 0, 1},
		{backend.Usage{CPU: 100, Asleep: true}, 0, 2},
		{backend.Usage{CPU: 110, Asleep: true}, 10, 0}, // it worked between two looks
		{backend.Usage{CPU: 110, Asleep: true}, 10, 1},
		{backend.Usage{CPU: 110}, 10, 0}, // it waits for a processor
	}

	var run activity
	for i, tick := range ticks {
		run.note(tick.usage)
		if run.cpuUsed() != tick.cpuUsed || run.asleep != tick.ticksAsleep*backend.Tick {
			t.Errorf("tick %d: used %d, asleep for %d", i, run.cpuUsed(), run.asleep)
		}
	}
	if run.idle != 3*backend.Tick {
		t.Errorf("idle for %v; waking now and then must not hide that", run.idle)
	}
}

func TestARunThatKeepsAskingIsNotIdle(t *testing.T) {
	var run activity
	for range 3 {
		run.noteRequest()
		run.note(backend.Usage{Asleep: true})
	}
	if run.idle != 0 {
		t.Errorf("idle for %v, though it was only waiting for our answers", run.idle)
	}
}
