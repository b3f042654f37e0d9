package games

// A case never fails on a run that was cut short, since a slow program may yet give the right answer. So a program that
// hangs would cost its whole time limit in every case, were it not that most hangs can be told from slow work.

// A Rut identifies a loop in which a program gets nowhere.
type Rut uint64

// NoRut is for a run that was seen to make progress, or that could not be watched.
const NoRut Rut = 0

// A RutFinder is a [Program] that can tell a loop that gets nowhere from slow work.
type RutFinder interface {
	// RutOf repeats a run that hung, and watches it.
	RutOf(launch Launch, hung Transcript) (Rut, error)
}

// A knownHang is a run that did not end with all of the limits.
type knownHang struct {
	launch     Launch
	transcript Transcript
	// rut is nil until it is needed.
	rut *Rut
}

func (h *knownHang) rutBy(finder RutFinder) (Rut, error) {
	if h.rut != nil {
		return *h.rut, nil
	}
	rut, err := finder.RutOf(h.launch, h.transcript)
	h.rut = &rut
	return rut, err
}

// runIntoRut tries a launch briefly. If it falls into the rut of the known hang, it needs no more time.
func (e *Exam) runIntoRut(launch Launch, newPlayer func() Player) (t Transcript, isStuck bool, err error) {
	known := e.waiting.hang
	finder, canFind := e.Program.(RutFinder)
	if known == nil || !canFind || launch.Sanitized || launch.Natural {
		return t, false, nil
	}
	knownRut, err := known.rutBy(finder)
	if err != nil || knownRut == NoRut {
		return t, false, err
	}

	launch.Patience = Brief
	t, err = e.runOnce(launch, newPlayer())
	if err != nil || t.Ending != Hung || t.OutOfDraws || t.TookShortcut {
		return t, false, err
	}
	rut, err := finder.RutOf(launch, t)
	t.Cause = known.transcript.Cause
	return t, rut == knownRut, err
}
