package scenarios

import (
	"time"

	"playmark/games"
)

// A LatePolicy says what late work costs. The zero policy costs nothing.
type LatePolicy struct {
	// Due is in RFC 3339, or has the layout [WallClock] if no zone was given. It is empty if the LMS's flag decides.
	Due string
	// Penalty is paid once, and PerDay for each day that has begun.
	Penalty, PerDay Amount
}

// WallClock is the layout of a time in the course's own zone.
const WallClock = "2006-01-02T15:04:05"

// An Amount is a number of marks, or a percentage of the marks that a student has earned.
type Amount struct {
	Value   games.Marks
	Percent bool
}

// HundredPerCent is the Value of an amount that is all of the marks.
const HundredPerCent = 100 * games.OneMark

// Of returns the amount in marks.
func (a Amount) Of(earned games.Marks) games.Marks {
	if a.Percent {
		return earned.Share(a.Value, HundredPerCent)
	}
	return a.Value
}

func (a Amount) String() string {
	if a.Percent {
		return a.Value.String() + "%"
	}
	return a.Value.String()
}

// DaysOverdue counts the days that had begun since the deadline, if both times are known.
// It compares the two clocks as they read, unless both have a zone.
func (p LatePolicy) DaysOverdue(handedIn string) (days int, isKnown bool) {
	const day = 24 * time.Hour

	due, layout := p.Due, time.RFC3339
	if !hasZone(due) || !hasZone(handedIn) {
		due, handedIn, layout = withoutZone(due), withoutZone(handedIn), WallClock
	}
	deadline, dueErr := time.Parse(layout, due)
	arrival, arrivalErr := time.Parse(layout, handedIn)
	if dueErr != nil || arrivalErr != nil {
		return 0, false
	}

	overdue := max(arrival.Truncate(time.Second).Sub(deadline), 0)
	return int((overdue + day - 1) / day), true
}

// MissesZone says whether a time has a zone, and the deadline has none to compare it in.
func (p LatePolicy) MissesZone(handedIn string) bool { return hasZone(handedIn) && !hasZone(p.Due) }

func hasZone(moment string) bool { return len(moment) > len(WallClock) }

func withoutZone(moment string) string { return moment[:min(len(moment), len(WallClock))] }
