package games

import "slices"

// An Examiner is a [Setup] that can judge a program by the handout's rules.
type Examiner interface {
	// Examine plays against the exam's program and records what it finds.
	Examine(*Exam) error
	// Probes names the checks that [Exam.Case] can select.
	Probes() []string
}

// An Exam is the examination of one program. Every check of it, an examiner's or a written case, is a [Probe].
// The exam sees to it that a failure is repeated before it counts, that a hang is waited for only once,
// and that one cause is one finding.
type Exam struct {
	Program Program
	// FirstSeed is where the examiner's seeds begin.
	FirstSeed uint32
	// Seed and Case, if set, narrow the exam to what reproduces one finding.
	Seed *uint32
	Case string
	// Runs and SanitizedRuns are 0 for the examiner's own numbers.
	Runs, SanitizedRuns int

	Verdict
	// Hidden lists the codes whose evidence comes from a hidden probe.
	Hidden []string

	waiting   waiting
	shortcuts shortcuts
	// repeated lists the faults that have appeared twice.
	repeated []sign
	tally    tally
	doubts   []doubt
	failures []failure
	// crashStandsAlone is set if a crash was seen without a memory error before it.
	crashStandsAlone bool
}

// Finding returns the finding with that code, or nil.
func (e *Exam) Finding(code string) *Finding {
	for i := range e.Findings {
		if e.Findings[i].Code == code {
			return &e.Findings[i]
		}
	}
	return nil
}

// Has says whether any of the codes has been found.
func (e *Exam) Has(codes ...string) bool {
	return slices.ContainsFunc(codes, func(code string) bool { return e.Finding(code) != nil })
}

// Report records a finding that needs no repeating, unless its code is already there.
func (e *Exam) Report(f Finding) {
	if !e.Has(f.Code) {
		e.Findings = append(e.Findings, f)
	}
}

// Drop removes the findings with these codes.
func (e *Exam) Drop(codes ...string) {
	e.Findings = slices.DeleteFunc(e.Findings, func(f Finding) bool { return slices.Contains(codes, f.Code) })
}

// Conclude settles the counts and the doubts. Call it once, after the last probe.
func (e *Exam) Conclude() {
	for i := range e.Findings {
		e.tally.settle(&e.Findings[i])
	}
	e.reviewDoubts()
	e.joinCrashWithMemoryError()
}
