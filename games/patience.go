package games

// maxCutShort bounds how often a hang that is already shown is waited for again.
const maxCutShort = 20

// waiting is what an exam has learnt about how long to wait for its program.
type waiting struct {
	patience Patience
	// exhaustion is the confirmed hang, flood or memory limit.
	exhaustion *Transcript
	// hang is the first confirmed one.
	hang *knownHang
	// The costly runs that were stopped, on each build.
	plainCutShort, sanitizedCutShort int
}

func (w *waiting) cutShort(sanitized bool) *int {
	if sanitized {
		return &w.sanitizedCutShort
	}
	return &w.plainCutShort
}

// Spent says whether more runs of that build would mostly repeat a known hang.
func (e *Exam) Spent(sanitized bool) bool {
	return *e.waiting.cutShort(sanitized) >= maxCutShort
}

// Run runs the program. It first allows it a part of the limits, and all of them if that was not enough.
// Once the program has passed even those, later runs are cut short early. A [Patient] launch is only in a [Rut].
// A [Brief] one only tries out a guess, and nothing is learnt from how it ends.
func (e *Exam) Run(launch Launch, newPlayer func() Player) (Transcript, error) {
	if launch.Patience == Brief {
		return e.Program.Run(launch, newPlayer())
	}
	insists := launch.Patience == Patient
	if !insists {
		launch.Patience = e.waiting.patience
	}
	launch.Natural = launch.Natural || e.shortcuts.doHarm || e.shortcuts.areSuspended
	t, err := e.runUnlessStuck(launch, newPlayer)
	if err != nil || !t.Ending.IsExhaustion() {
		return t, err
	}

	known := e.waiting.exhaustion
	isKnown := known != nil && (!insists || e.needsNoConfirming(t, launch))
	if !isKnown && !launch.Sanitized {
		return e.confirmExhaustion(t, launch, newPlayer)
	}
	if !t.OutOfDraws {
		*e.waiting.cutShort(launch.Sanitized)++
	}
	if isKnown && !insists {
		// The run met only a part of the limits, so its own ending proves nothing.
		t.Ending = known.Ending
		t.Cause = known.Cause
	}
	return t, nil
}

// needsNoConfirming takes a run that had all of the limits, and was stopped like one before it.
func (e *Exam) needsNoConfirming(t Transcript, launch Launch) bool {
	mayBeOurDoing := t.TookShortcut && !launch.Natural && e.shortcuts.mayBeSuspended()
	return e.waiting.exhaustion.Ending == t.Ending && !mayBeOurDoing
}

func (e *Exam) runUnlessStuck(launch Launch, newPlayer func() Player) (Transcript, error) {
	if launch.Patience == Patient {
		t, isStuck, err := e.runIntoRut(launch, newPlayer)
		if err != nil || isStuck {
			return t, err
		}
	}
	return e.runOnce(launch, newPlayer())
}

func (e *Exam) runOnce(launch Launch, player Player) (Transcript, error) {
	t, err := e.Program.Run(launch, player)
	if launch.Natural {
		e.shortcuts.waited += t.Idle
	}
	return t, err
}

// confirmExhaustion repeats a run that was stopped, with all of the limits and none of the shortcuts.
func (e *Exam) confirmExhaustion(first Transcript, launch Launch, newPlayer func() Player) (Transcript, error) {
	lackedTime := launch.Patience != Patient
	launch.Patience = Patient
	natural := launch
	natural.Natural = true

	t, err := e.runOnce(natural, newPlayer())
	if err != nil {
		return t, err
	}
	if first.Ending == OutOfMemory && t.Ending != Exited && t.Ending != Interrupted {
		t = first // a hog that never touches its memory fails in some other way
	}
	e.waiting.learn(launch, t)
	if t.Ending.IsExhaustion() || launch.Natural {
		return t, nil
	}

	// If more time is all that it needs, it keeps the shortcuts, which make its output repeatable.
	if lackedTime {
		usual, err := e.runOnce(launch, newPlayer())
		if err != nil || !usual.Ending.IsExhaustion() {
			return usual, err
		}
	}
	e.giveUpShortcuts()
	return t, nil
}

// learn takes in how a run ended that had all of the limits.
func (w *waiting) learn(launch Launch, t Transcript) {
	if !t.Ending.IsExhaustion() {
		w.patience = Patient
		return
	}
	w.exhaustion = &t
	if w.hang == nil && t.Ending == Hung {
		w.hang = &knownHang{launch: launch, transcript: t}
	}
	if goodRunsAreSlow := w.patience == Patient; goodRunsAreSlow {
		// Later runs cannot be cut short, so none are made.
		w.plainCutShort = maxCutShort
		w.sanitizedCutShort = maxCutShort
		return
	}
	w.patience = Brief
}
