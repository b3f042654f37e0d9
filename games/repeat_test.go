package games

import (
	"testing"
	"time"
)

// tryEachCase examines a program on a case of each name. The case's number is its clock.
func tryEachCase(program Program, names ...string) *Exam {
	e := &Exam{Program: program}
	for i, name := range names {
		e.Try(Probe{Case: name, Run: func() ([]Finding, error) {
			t, err := e.Run(Launch{Clock: uint32(i), Patience: Patient}, func() Player { return nil })
			return RunFindings(t, "Now", false), err
		}})
	}
	e.Conclude()
	return e
}

func TestAFailureThatOurShortcutsCauseCostsNothing(t *testing.T) {
	for _, harm := range []Ending{Crashed, Hung, Flooded, OutOfMemory} {
		e := tryEachCase(ending(func(launch Launch) Ending {
			if launch.Natural {
				return Exited
			}
			return harm
		}), "a", "b")
		if e.Findings != nil || e.Review != nil || e.Unchecked != nil || len(e.Notes) != 1 {
			t.Errorf("ending %d: got %+v", harm, e.Verdict)
		}
	}
}

// harmedInSecondCase always ends that way in the first case, and in the second only because of a shortcut.
type harmedInSecondCase Ending

func (h harmedInSecondCase) Run(launch Launch, _ Player) (Transcript, error) {
	if launch.Natural && launch.Clock == 1 {
		return Transcript{}, nil
	}
	return Transcript{Ending: Ending(h), TookShortcut: launch.Clock == 1}, nil
}

func TestARealFaultInOneCaseDoesNotTakeTheNetFromTheNext(t *testing.T) {
	for harm, code := range map[Ending]string{Crashed: Crash, Hung: Hang} {
		e := tryEachCase(harmedInSecondCase(harm), "faulty", "harmed")
		if f := e.Finding(code); f == nil || f.FailedRuns != 1 || e.Review != nil {
			t.Errorf("%s: got %+v", code, e.Verdict)
		}
	}
}

func TestAFaultBehindTheHarmIsStillFound(t *testing.T) {
	e := tryEachCase(ending(func(launch Launch) Ending {
		if launch.Natural {
			return Crashed
		}
		return Hung
	}), "a")
	if len(e.Findings) != 1 || !e.Has(Crash) {
		t.Errorf("got %+v", e.Verdict)
	}
}

// A sleeper crashes in every run, in a natural one after five seconds.
type sleeper struct{ waited time.Duration }

func (s *sleeper) Run(launch Launch, _ Player) (Transcript, error) {
	t := Transcript{Ending: Crashed}
	if launch.Natural {
		t.Idle = 5 * time.Second
	}
	s.waited += t.Idle
	return t, nil
}

func TestNaturalRunsThatDoNotHelpAreBounded(t *testing.T) {
	var program sleeper
	e := tryEachCase(&program, "a", "b", "c", "d", "e", "f")
	if program.waited != maxFutileWaiting || e.Finding(Crash).FailedRuns != 6 {
		t.Errorf("waited %v for %+v", program.waited, e.Findings)
	}
}
