package games

// maxCutShort bounds how often a hang that is already shown is waited for again.
const maxCutShort = 20

// waiting is what an exam has learnt about how long to wait for its program.
type waiting struct {
	patience Patience
	// exhaustion is the confirmed hang, flood or memory limit.
	exhaustion *Transcript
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
// Once the program has passed even those, later runs are cut short early. A [Patient] launch never is.
func (e *Exam) Run(launch Launch, newPlayer func() Player) (Transcript, error) {
	insists := launch.Patience == Patient
	if !insists {
		launch.Patience = e.waiting.patience
	}
	known := e.waiting.exhaustion
	// A hang of a kind that is known will not be repeated, so its one run has to be natural.
	isOnlyChance := insists && known != nil && !launch.Sanitized && e.shortcuts.mayBeSuspended()
	launch.Natural = launch.Natural || e.shortcuts.doHarm || e.shortcuts.areSuspended || isOnlyChance

	t, err := e.runOnce(launch, newPlayer())
	if err != nil || !t.Ending.IsExhaustion() {
		return t, err
	}

	isKnown := known != nil && (!insists || known.Ending == t.Ending)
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

func (e *Exam) runOnce(launch Launch, player Player) (Transcript, error) {
	t, err := e.Program.Run(launch, player)
	if launch.Natural {
		e.shortcuts.waited += t.Idle
	}
	return t, err
}

// confirmExhaustion repeats a run that was stopped, with all of the limits and none of the shortcuts.
func (e *Exam) confirmExhaustion(first Transcript, launch Launch, newPlayer func() Player) (Transcript, error) {
	shortcutsAreSuspected := launch.Patience == Patient && !launch.Natural
	launch.Patience = Patient
	launch.Natural = true
	t, err := e.runOnce(launch, newPlayer())
	if err != nil {
		return t, err
	}
	if shortcutsAreSuspected && !t.Ending.IsExhaustion() {
		e.giveUpShortcuts()
	}
	endedWell := t.Ending == Exited || t.Ending == Interrupted
	if first.Ending == OutOfMemory && !endedWell {
		t = first // a hog that never touches its memory fails in some other way
	}
	e.waiting.learn(t)
	return t, nil
}

// learn takes in how a run ended that had all of the limits.
func (w *waiting) learn(t Transcript) {
	if !t.Ending.IsExhaustion() {
		w.patience = Patient
		return
	}
	w.exhaustion = &t
	if goodRunsAreSlow := w.patience == Patient; goodRunsAreSlow {
		// Later runs cannot be cut short, so none are made.
		w.plainCutShort = maxCutShort
		w.sanitizedCutShort = maxCutShort
		return
	}
	w.patience = Brief
}
