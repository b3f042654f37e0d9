package games

import (
	"slices"
	"testing"
)

// scripted ends each run as the function says for the patience that it was given.
type scripted func(Patience) Ending

func (s scripted) Run(launch Launch, _ Player) (Transcript, error) {
	return Transcript{Ending: s(launch.Patience)}, nil
}

func examine(program Program, runs int) *Exam {
	e := &Exam{Program: program}
	for i := 0; i < runs && !e.Spent(false); i++ {
		e.Try(Probe{Run: func() ([]Finding, error) {
			t, err := e.Run(Launch{}, func() Player { return nil })
			return RunFindings(t, "Now", false), err
		}})
	}
	e.Conclude()
	return e
}

func TestAFailureThatDoesNotRepeatGoesToReview(t *testing.T) {
	runs := 0
	e := examine(scripted(func(Patience) Ending {
		if runs++; runs == 3 {
			return Crashed
		}
		return Exited
	}), 10)
	if e.Findings != nil || len(e.Review) != 1 || !slices.Equal(e.Unchecked, []string{Crash}) {
		t.Errorf("got %+v", e.Verdict)
	}
}

func TestASlowProgramIsNoHang(t *testing.T) {
	e := examine(scripted(func(p Patience) Ending {
		if p == Patient {
			return Exited
		}
		return Hung
	}), 10)
	if e.Findings != nil || e.Review != nil {
		t.Errorf("got %+v", e.Verdict)
	}
}

func TestAHangIsWaitedForOnce(t *testing.T) {
	waits := map[Patience]int{}
	e := examine(scripted(func(p Patience) Ending { waits[p]++; return Hung }), 300)
	if len(e.Findings) != 1 || waits[Ordinary] != 1 || waits[Patient] != 1 || waits[Brief] != maxCutShort {
		t.Errorf("waited %v for %+v", waits, e.Findings)
	}
}
