package games

import (
	"maps"
	"testing"
)

// looping is a program whose runs, by their clock, are in these ruts. Without one, a run is slow, but ends in time.
type looping struct {
	ruts        []Rut
	patientRuns map[uint32]int
}

func (l looping) Run(launch Launch, _ Player) (Transcript, error) {
	if launch.Patience != Patient {
		return Transcript{Ending: Hung}, nil
	}
	l.patientRuns[launch.Clock]++
	if l.ruts[launch.Clock] == NoRut {
		return Transcript{}, nil
	}
	return Transcript{Ending: Hung}, nil
}

func (l looping) RutOf(launch Launch, _ Transcript) (Rut, error) { return l.ruts[launch.Clock], nil }

func TestOnlyARunInTheKnownRutIsCutShort(t *testing.T) {
	program := looping{ruts: []Rut{7, 7, NoRut, 8, 7}, patientRuns: map[uint32]int{}}
	e := sweep(program, 5, Patient)

	if want := map[uint32]int{0: 2, 2: 1, 3: 1}; !maps.Equal(program.patientRuns, want) {
		t.Errorf("runs with all of the limits: %v, want %v", program.patientRuns, want)
	}
	if hang := e.Finding(Hang); hang == nil || hang.FailedRuns != 4 {
		t.Errorf("got %+v", e.Findings)
	}
}
