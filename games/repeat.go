package games

import (
	"slices"
	"time"
)

// Programs are run with shortcuts: sleeps that take no time, an invented pid, a fork server. None of them may cost a
// mark, so the run that repeats a failure is a natural one, without them. See [Launch.Natural].

// maxFutileWaiting bounds how long the natural runs of one program are waited for while none of them has helped it.
const maxFutileWaiting = 15 * time.Second

// shortcuts is what an exam has learnt about whether its program can bear them.
type shortcuts struct {
	// doHarm is set once they have caused a failure. All later runs are natural.
	doHarm bool
	// areSuspended is set during a repeat.
	areSuspended bool
	// waited is how long natural runs have been idle.
	waited time.Duration
}

func (s *shortcuts) mayBeSuspended() bool { return s.waited < maxFutileWaiting }

func (e *Exam) giveUpShortcuts() {
	if e.shortcuts.doHarm {
		return
	}
	e.shortcuts.doHarm = true
	e.Notes = append(e.Notes, "It needs real time or a process of its own, so it was run without playmark's shortcuts.")
}

// A sign is a fault as one case shows it.
type sign struct{ code, inCase string }

// needsRepeat is false for what the exam's runs repeat themselves, for layout, and for what the case has shown before.
func (e *Exam) needsRepeat(p Probe, f Finding) bool {
	if IsExhaustion(f.Code) || isLayout(f.Code) {
		return false
	}
	return !e.Has(f.Code) || !slices.Contains(e.repeated, sign{f.Code, p.Case})
}

// runAndRepeat returns what a probe shows, and those of these findings that were gone on the second try.
func (e *Exam) runAndRepeat(p Probe) (found, unrepeated []Finding, err error) {
	found, err = p.Run()
	unproven := slices.DeleteFunc(slices.Clone(found), func(f Finding) bool { return !e.needsRepeat(p, f) })
	if err != nil || len(unproven) == 0 {
		return found, nil, err
	}

	isOnlyRunWithoutShortcuts := !e.shortcuts.doHarm && e.shortcuts.mayBeSuspended()
	e.shortcuts.areSuspended = isOnlyRunWithoutShortcuts
	again, err := p.Run()
	e.shortcuts.areSuspended = false
	unrepeated = absentFrom(again, unproven)
	if err != nil || len(unrepeated) == 0 || !isOnlyRunWithoutShortcuts {
		return found, unrepeated, err
	}

	// Either the shortcuts are the cause, or the program fails only now and then.
	withShortcuts, err := p.Run()
	if err != nil || len(absentFrom(withShortcuts, unrepeated)) > 0 {
		return found, unrepeated, err
	}
	e.giveUpShortcuts()
	return e.runAndRepeat(p)
}

// absentFrom returns those of the findings whose code a run did not show.
func absentFrom(shown, findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return hasCode(shown, f.Code) })
}
