package games

import "fmt"

// Whereabouts say where in its source a program crashed, or went round and round. They are zero if that is not known.
type Whereabouts struct {
	At Place
	// LastLine is the last of a loop, of which At is the first.
	LastLine int
	// Function is empty at the top level of a script.
	Function string
	// Unset is there if a variable that was never set is the cause.
	Unset *MemoryFault
}

// A Locator is a [Program] that can look into its own bad endings.
type Locator interface {
	// Locate repeats the last run that ended that way, and watches it.
	Locate(Ending) (Whereabouts, error)
}

var locatedEndings = map[string]Ending{Crash: Crashed, Hang: Hung, Flood: Flooded}

// locate leads a finding about the last run to its line. It also keeps a cause that comes to light on the way.
func (e *Exam) locate(p Probe, f *Finding) error {
	ending, hasPlace := locatedEndings[f.Code]
	locator, canLocate := e.Program.(Locator)
	if !hasPlace || !canLocate {
		return nil
	}
	found, err := locator.Locate(ending)
	if err != nil {
		return err
	}

	if found.At.File != "" {
		f.Source = &found.At
		f.Message += " " + found.sentence(ending)
	}
	if found.Unset != nil && !e.Has(MemoryUnset) {
		cause := memoryFinding(Transcript{Memory: found.Unset}, "In the run that does not end,")
		cause.Seed, cause.Case = p.Seed, p.Case
		cause.FailedRuns, cause.TotalRuns = 1, 1
		e.keep(p, cause)
	}
	return nil
}

func (w Whereabouts) sentence(ending Ending) string {
	where := fmt.Sprintf("at line %d", w.At.Line)
	if w.LastLine > w.At.Line {
		where = fmt.Sprintf("at lines %d to %d", w.At.Line, w.LastLine)
	}
	if w.Function != "" {
		where = fmt.Sprintf("in %.80s, %s", w.Function, where)
	}

	if ending == Crashed {
		return "That was " + where + "."
	}
	return "It was looping " + where + "."
}
