package games

import (
	"cmp"
	"slices"
)

// maxTraced bounds the failed runs of one finding that are played again under the sanitizers.
const maxTraced = 20

// A failure is a probe that showed a fault, and that can be played under the sanitizers.
type failure struct {
	code  string
	probe Probe
}

// Explain makes the findings with these codes free of charge if the cause has been found.
func (e *Exam) Explain(cause string, codes ...string) {
	if !e.Has(cause) {
		return
	}
	for _, code := range codes {
		if f := e.Finding(code); f != nil {
			f.SameCauseAs = cause
		}
	}
}

// TraceToMemory plays failed probes again under the sanitizers, since that is where memory errors are likeliest.
// A finding is counted under the memory error if one comes first on each of its runs.
// The codes name the wrong results that a memory error can explain, besides crashes and hangs.
func (e *Exam) TraceToMemory(codes ...string) error {
	for _, code := range slices.Concat([]string{Crash, Hang, Flood, MemoryLimit}, codes) {
		failures := e.failuresWith(code)
		if !e.Has(code) || len(failures) == 0 {
			continue
		}
		cause, err := e.causeInMemory(failures)
		if err != nil {
			return err
		}

		switch {
		case code == Crash:
			e.crashStandsAlone = cause == nil
		case cause == nil || e.Finding(code).SameCauseAs != "":
		case cause.Code == MemoryUnset && cause.PricedAs == "":
			e.Explain(code, MemoryUnset) // a rubric that has no price for it must still charge for what it does
		default:
			e.Explain(cause.Code, code)
		}
	}
	return nil
}

func (e *Exam) failuresWith(code string) []Probe {
	var probes []Probe
	for _, f := range e.failures {
		if f.code == code && len(probes) < maxTraced {
			probes = append(probes, f.probe)
		}
	}
	return probes
}

// causeInMemory returns a memory error or an unset variable, if each of the probes shows one. Otherwise it returns nil.
func (e *Exam) causeInMemory(failed []Probe) (*Finding, error) {
	var cause *Finding
	for _, p := range failed {
		trial, err := e.Conduct(Probe{Seed: p.Seed, Case: p.Case, Sanitized: true, Run: p.RunSanitized})
		switch {
		case err == nil && hasCode(trial.Findings, MemoryError):
			cause = new(*e.Finding(MemoryError))
		case err == nil && hasCode(trial.Findings, MemoryUnset):
			cause = cmp.Or(cause, new(*e.Finding(MemoryUnset)))
		default:
			return nil, err
		}
	}
	return cause, nil
}

// joinCrashWithUnset charges once for a crash and for the unset variable that leads to it.
func (e *Exam) joinCrashWithUnset() {
	unset := e.Finding(MemoryUnset)
	if unset != nil && unset.PricedAs == MemoryError && !e.crashStandsAlone {
		e.Explain(Crash, MemoryUnset)
	}
}

// joinCrashWithMemoryError charges once for a crash and for the memory error that leads to it.
func (e *Exam) joinCrashWithMemoryError() {
	e.joinCrashWithUnset()
	crash, fault := e.Finding(Crash), e.Finding(MemoryError)
	if crash == nil || fault == nil || e.crashStandsAlone {
		return
	}
	for i := range e.Findings {
		if e.Findings[i].SameCauseAs == MemoryError {
			e.Findings[i].SameCauseAs = Crash
		}
	}

	wouldRevealHidden := slices.Contains(e.Hidden, MemoryError) && !slices.Contains(e.Hidden, Crash)
	switch {
	case wouldRevealHidden:
		e.Drop(MemoryError)
	case areOnDifferentLines(crash.Source, fault.Source):
		e.Explain(Crash, MemoryError)
	default:
		if crash.Source == nil {
			crash.Source = fault.Source
		}
		crash.Message += " " + fault.Message
		e.Drop(MemoryError)
	}
}

func areOnDifferentLines(a, b *Place) bool {
	return a != nil && b != nil && (a.File != b.File || a.Line != b.Line)
}

// SeedingHint returns a sentence to add, if the reason why this run is like every other is that nothing seeds rand.
func (e *Exam) SeedingHint(t Transcript) (string, error) {
	source, err := e.Source()
	seeds := func(call CallSite) bool { return call.Name == "srand" }
	if source == nil || t.Seedings > 0 || slices.ContainsFunc(source.Reach("main"), seeds) {
		return "", err
	}
	return " srand is never called.", err
}
