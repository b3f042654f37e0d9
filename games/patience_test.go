package games

import (
	"maps"
	"testing"
)

// ending ends each run as the function says for its launch.
type ending func(Launch) Ending

func (e ending) Run(launch Launch, _ Player) (Transcript, error) {
	return Transcript{Ending: e(launch)}, nil
}

func sweep(program Program, runs uint32, patience Patience) *Exam {
	e := &Exam{Program: program}
	for clock := uint32(0); clock < runs && !e.Spent(false); clock++ {
		e.Try(Probe{Run: func() ([]Finding, error) {
			t, err := e.Run(Launch{Clock: clock, Patience: patience}, func() Player { return nil })
			return RunFindings(t, "Now", false), err
		}})
	}
	e.Conclude()
	return e
}

func TestASlowProgramIsNoHang(t *testing.T) {
	slow := ending(func(launch Launch) Ending {
		if launch.Patience == Patient {
			return Exited
		}
		return Hung
	})
	if e := sweep(slow, 10, Ordinary); e.Findings != nil || e.Review != nil {
		t.Errorf("got %+v", e.Verdict)
	}
}

func TestAHangIsWaitedForOnce(t *testing.T) {
	waits := map[Patience]int{}
	endless := ending(func(launch Launch) Ending {
		waits[launch.Patience]++
		return Hung
	})
	e := sweep(endless, 300, Ordinary)
	want := map[Patience]int{Ordinary: 1, Patient: 1, Brief: maxCutShort}
	if len(e.Findings) != 1 || !maps.Equal(waits, want) {
		t.Errorf("waited %v for %+v", waits, e.Findings)
	}
}

func TestAPatientRunKeepsItsOwnEndingAndEachKindIsRepeated(t *testing.T) {
	endings := []Ending{Hung, Hung, Flooded}
	runs := map[uint32]int{}
	e := sweep(ending(func(launch Launch) Ending {
		runs[launch.Clock]++
		return endings[launch.Clock]
	}), 3, Patient)

	if want := map[uint32]int{0: 2, 1: 1, 2: 2}; !maps.Equal(runs, want) {
		t.Errorf("ran %v, want %v", runs, want)
	}
	if !e.Has(Hang) || !e.Has(Flood) {
		t.Errorf("got %+v", e.Findings)
	}
}
