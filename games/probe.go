package games

import (
	"fmt"
	"slices"
	"strings"
)

// A Probe is one check, made of one run or a few.
type Probe struct {
	Seed      *uint32
	Case      string
	Sanitized bool
	// Series names the probes that are counted together, as in "on 3 of 300 runs". It is empty for an examiner's.
	Series string
	// Alone is set for a probe that is not one of a series, and is not counted with it.
	Alone bool
	// OfMany is set for one of a case's many runs. Their differences are counted; see [Exam.TakeDifference].
	OfMany bool
	// Hidden is set if students must not see the evidence.
	Hidden bool
	Run    func() ([]Finding, error)
	// RunSanitized, if not nil, plays the same input under the sanitizers. See [Exam.TraceToMemory].
	RunSanitized func() ([]Finding, error)
	// Shrink, if not nil, returns the same fault on the smallest input that it can find.
	Shrink func(Finding) (Finding, error)
}

// A Trial is what became of one probe.
type Trial struct {
	// Findings are the faults that the probe showed, and that count.
	Findings []Finding
	// Unrepeated is set if it showed a fault that was gone on the second try.
	Unrepeated bool
}

// Try is [Exam.Conduct] for a caller that needs only the exam's findings.
func (e *Exam) Try(p Probe) error {
	_, err := e.Conduct(p)
	return err
}

// Conduct runs a probe, unless the exam selects another. A case's first sign of a fault has to appear twice.
//
// The exam keeps one finding for each code, and counts the later ones with it.
// The exception is [Differs]: that belongs to its case, and is only in the trial.
func (e *Exam) Conduct(p Probe) (Trial, error) {
	var trial Trial
	if e.Case != "" && e.Case != p.Case {
		return trial, nil
	}
	found, unrepeated, err := e.runAndRepeat(p)
	if err != nil {
		return trial, err
	}
	e.tally.countProbe(p)

	for i, f := range found {
		switch {
		case hasCode(found[:i], f.Code):
		case hasCode(unrepeated, f.Code):
			e.doubts = append(e.doubts, doubt{f, p.Hidden})
			trial.Unrepeated = true
		default:
			f, err = e.count(p, f)
			if err != nil {
				return trial, err
			}
			trial.Findings = append(trial.Findings, f)
		}
	}
	return trial, nil
}

func hasCode(findings []Finding, code string) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Code == code })
}

// count records a sign of a fault that needs no more proof, and returns its evidence.
func (e *Exam) count(p Probe, f Finding) (Finding, error) {
	if proven := (sign{f.Code, p.Case}); !slices.Contains(e.repeated, proven) {
		e.repeated = append(e.repeated, proven)
	}
	if p.RunSanitized != nil {
		e.failures = append(e.failures, failure{f.Code, p})
	}
	if known := e.Finding(f.Code); known != nil {
		e.tally.countAgain(p, known)
		return f, nil
	}

	f, err := p.evidenceOf(f)
	if err != nil || p.ownsAlone(f) {
		return f, err
	}
	err = e.locate(p, &f)
	e.keep(p, f)
	return f, err
}

func (e *Exam) keep(p Probe, f Finding) {
	e.Findings = append(e.Findings, f)
	e.tally.noteOrigin(p, f.Code)
	if p.Hidden {
		e.Hidden = append(e.Hidden, f.Code)
	}
}

// ownsAlone says whether a finding is a difference that no other probe shares.
func (p Probe) ownsAlone(f Finding) bool { return f.Code == Differs && !p.OfMany }

func isLayout(code string) bool { return CodeMatches("layout/*", code) }

// evidenceOf returns the finding on the smallest input, with what selects its probe.
func (p Probe) evidenceOf(f Finding) (Finding, error) {
	if p.Shrink != nil && !isLayout(f.Code) {
		smallest, err := p.Shrink(f)
		if err != nil {
			return f, err
		}
		f = smallest
	}
	f.Seed = p.Seed
	f.Case = p.Case
	f.FailedRuns = 1
	if p.Alone || p.ownsAlone(f) {
		f.TotalRuns = 1
	}
	return f, nil
}

// A doubt is a failure that did not repeat.
type doubt struct {
	Finding
	hidden bool
}

// output returns what the program showed, or else the grid that was read from that.
func (d doubt) output() string {
	if d.Shown != "" || d.Grid == nil {
		return d.Shown
	}
	var rows []string
	for _, cells := range d.Grid.Rows {
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, "\n")
}

// reviewDoubts leaves to a person each fault that showed once, and was never confirmed.
func (e *Exam) reviewDoubts() {
	for _, d := range e.doubts {
		settled := e.Has(d.Code) || slices.Contains(e.Unchecked, d.Code)
		if settled || d.Code == MemoryLeak {
			continue
		}
		evidence, output := d.Message, d.output()
		if d.hidden {
			evidence, output = "It was in a hidden case.", ""
		}
		e.ShowToReviewer(fmt.Sprintf("A failure (%s) did not repeat: %s", d.Code, evidence), output, d.Code)
	}
}
