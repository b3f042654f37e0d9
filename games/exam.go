package games

import (
	"fmt"
	"slices"
)

// An Examiner is a [Setup] that can judge a program by the handout's rules.
type Examiner interface {
	// Examine plays against the exam's program and records what it finds.
	Examine(*Exam) error
	// Probes names the checks that [Exam.Case] can select.
	Probes() []string
}

// A Verdict is what is known about a program, before any rubric is applied.
type Verdict struct {
	Findings []Finding `json:"findings"`
	// Unchecked holds patterns of the codes that could be neither shown nor ruled out.
	Unchecked []string `json:"unchecked,omitempty"`
	// Review says why a person has to look at the program.
	Review []string `json:"review,omitempty"`
	// Notes are remarks that cost nothing.
	Notes []string `json:"notes,omitempty"`
}

// An Exam is the examination of one program. It sees to it that
// a failure is repeated before it counts, and that one cause is one finding.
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

	patience Patience
	// exhaustion is the confirmed hang, flood or memory limit.
	exhaustion *Transcript
	// cutShort counts the costly runs that were stopped, and tried the probes, for each build.
	cutShort, tried map[bool]int
	tallied         map[string]bool
	unrepeated      []Finding
}

// maxCutShort bounds how often a hang that is already shown is waited for again.
const maxCutShort = 20

// IsExhaustion says whether the run was stopped at one of its limits.
func (e Ending) IsExhaustion() bool { return e == Hung || e == Flooded || e == OutOfMemory }

// Run runs the program. It first allows it a part of the limits, and all of them if that was not enough.
// Once the program has passed even those, later runs are cut short early.
func (e *Exam) Run(launch Launch, newPlayer func() Player) (Transcript, error) {
	if launch.Patience != Patient {
		launch.Patience = e.patience
	}
	t, err := e.Program.Run(launch, newPlayer())
	if err != nil || !t.Ending.IsExhaustion() {
		return t, err
	}
	if e.exhaustion != nil || launch.Sanitized {
		if !t.OutOfDraws {
			e.cutShort = increment(e.cutShort, launch.Sanitized)
		}
		if e.exhaustion != nil {
			t.Ending, t.Cause = e.exhaustion.Ending, e.exhaustion.Cause
		}
		return t, nil
	}
	first := t
	launch.Patience = Patient
	if t, err = e.Program.Run(launch, newPlayer()); err != nil {
		return t, err
	}
	if first.Ending == OutOfMemory && t.Ending != Exited && t.Ending != Interrupted {
		t = first // a hog that never touches its memory fails in some other way
	}
	switch {
	case !t.Ending.IsExhaustion():
		e.patience = Patient
	case e.patience == Patient: // so its good runs are slow, and cannot be cut short
		e.exhaustion, e.cutShort = &t, map[bool]int{false: maxCutShort, true: maxCutShort}
	default:
		e.exhaustion, e.patience = &t, Brief
	}
	return t, nil
}

func increment(counts map[bool]int, key bool) map[bool]int {
	if counts == nil {
		counts = map[bool]int{}
	}
	counts[key]++
	return counts
}

// Spent says whether more runs of that build would mostly repeat a known hang.
func (e *Exam) Spent(sanitized bool) bool { return e.cutShort[sanitized] >= maxCutShort }

// A Probe is one check, made of one run or a few.
type Probe struct {
	Seed      *uint32
	Case      string
	Sanitized bool
	// Alone is set for a probe that is not one of a series, and is not counted with it.
	Alone bool
	Run   func() ([]Finding, error)
	// Shrink, if not nil, returns the same fault on the smallest input that it can find.
	Shrink func(Finding) (Finding, error)
}

// Try runs a probe, unless the exam selects another. The first sign of each fault has to appear twice.
func (e *Exam) Try(p Probe) error {
	if e.Case != "" && e.Case != p.Case {
		return nil
	}
	found, err := p.Run()
	if !p.Alone {
		e.tried = increment(e.tried, p.Sanitized)
	}
	for i, f := range found {
		if err != nil || slices.ContainsFunc(found[:i], func(g Finding) bool { return g.Code == f.Code }) {
			continue
		}
		if known := e.Finding(f.Code); known != nil {
			if known.FailedRuns++; known.TotalRuns > 0 {
				known.TotalRuns++
			}
		} else {
			err = e.confirm(p, f)
		}
	}
	return err
}

func (e *Exam) confirm(p Probe, f Finding) (err error) {
	exhausted := f.Code == Hang || f.Code == Flood || f.Code == MemoryLimit // Run has repeated it
	if !exhausted && !CodeMatches("layout/*", f.Code) {
		again, err := p.Run()
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(again, func(g Finding) bool { return g.Code == f.Code }) {
			e.unrepeated = append(e.unrepeated, f)
			return nil
		}
	}
	if p.Shrink != nil && !CodeMatches("layout/*", f.Code) {
		f, err = p.Shrink(f)
	}
	if f.Seed, f.Case, f.FailedRuns = p.Seed, p.Case, 1; p.Alone {
		f.TotalRuns = 1
	}
	if e.tallied == nil {
		e.tallied = map[string]bool{}
	}
	e.tallied[f.Code], e.Findings = p.Sanitized, append(e.Findings, f)
	return err
}

// Finding returns the finding with that code, or nil.
func (e *Exam) Finding(code string) *Finding {
	if i := slices.IndexFunc(e.Findings, func(f Finding) bool { return f.Code == code }); i >= 0 {
		return &e.Findings[i]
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

// Explain makes the findings with these codes free of charge if the cause has been found.
func (e *Exam) Explain(cause string, codes ...string) {
	for _, code := range codes {
		if f := e.Finding(code); f != nil && e.Has(cause) {
			f.SameCauseAs = cause
		}
	}
}

// LeaveOpen records that the codes could not be checked, so that their marks wait for a person.
func (v *Verdict) LeaveOpen(why string, codes ...string) {
	v.Unchecked, v.Notes = append(v.Unchecked, codes...), append(v.Notes, why)
}

// SendToReview is like LeaveOpen for a program that a person has to look at as a whole.
func (v *Verdict) SendToReview(why string, codes ...string) {
	v.Unchecked, v.Review = append(v.Unchecked, codes...), append(v.Review, why)
}

// Conclude settles the counts and the doubts. Call it once, after the last probe.
func (e *Exam) Conclude() {
	for i, f := range e.Findings {
		if sanitized, ok := e.tallied[f.Code]; ok && f.TotalRuns == 0 {
			e.Findings[i].TotalRuns = e.tried[sanitized]
		}
	}
	for _, f := range e.unrepeated {
		if !e.Has(f.Code) && !slices.Contains(e.Unchecked, f.Code) && f.Code != MemoryLeak {
			e.SendToReview(fmt.Sprintf("A failure (%s) did not repeat: %s", f.Code, f.Message), f.Code)
		}
	}
	if crash, fault := e.Finding(Crash), e.Finding(MemoryError); crash != nil && fault != nil {
		crash.Source, crash.Message = fault.Source, crash.Message+" "+fault.Message
		e.Drop(MemoryError)
	}
}
