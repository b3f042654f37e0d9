package games

import "slices"

// TakeDifference ends a series of probes that are [Probe.OfMany], and returns its counted difference, or nil.
// A difference belongs to its case, so the exam forgets it.
func (e *Exam) TakeDifference() *Finding {
	kept := e.Finding(Differs)
	if kept == nil {
		return nil
	}
	difference := *kept
	e.tally.settle(&difference)

	e.Drop(Differs)
	e.Hidden = slices.DeleteFunc(e.Hidden, func(code string) bool { return code == Differs })
	e.doubts = slices.DeleteFunc(e.doubts, func(d doubt) bool { return d.Code == Differs && d.Case == difference.Case })
	return &difference
}
