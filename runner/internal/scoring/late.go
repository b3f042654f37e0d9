package scoring

import (
	"fmt"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/scenarios"
)

// A delay is what the late policy makes of one submission.
type delay struct {
	isLate bool
	cost   scenarios.Amount
	// days is 0 if the policy does not count them.
	days int
	// isUncounted is set if the work is late by a number of days that nothing tells.
	isUncounted bool
}

// delayOf goes by the time if there is a deadline to compare it with, and otherwise by the LMS's flag.
func delayOf(policy scenarios.LatePolicy, student intake.Student) delay {
	days, isTimed := policy.DaysOverdue(student.HandedIn)
	isLate := student.Late
	if isTimed {
		isLate = days > 0
	}

	switch {
	case !isLate:
		return delay{}
	case policy.PerDay.Value == 0:
		return delay{isLate: true, cost: policy.Penalty}
	case !isTimed:
		return delay{isLate: true, isUncounted: true}
	}
	cost := policy.PerDay
	cost.Value *= games.Marks(days)
	if cost.Percent {
		cost.Value = min(cost.Value, scenarios.HundredPerCent)
	}
	return delay{isLate: true, cost: cost, days: days}
}

// note tells the student what lateness costs, and why. A marker's decision, if any, replaces the policy's.
func (d delay) note(decided *scenarios.Amount) string {
	switch {
	case decided != nil && decided.Value == 0 && d.isLate:
		return "This was handed in late, but the penalty is waived."
	case decided != nil && decided.Value > 0:
		return "This was handed in late, which costs " + describeCost(*decided) + "."
	case decided != nil || d.cost.Value == 0:
		return ""
	case d.days > 0:
		return fmt.Sprintf("This was handed in %s late, which costs %s.", games.Count(d.days, "day"), describeCost(d.cost))
	}
	return "This was handed in late, which costs " + describeCost(d.cost) + "."
}

func describeCost(cost scenarios.Amount) string {
	if cost.Percent {
		return cost.String() + " of the marks earned"
	}
	return cost.String() + either(cost.Value == games.OneMark, " mark", " marks")
}

// LateDoubts returns a warning for each way in which the download leaves the policy without what it needs.
func (s Scheme) LateDoubts(class []Work) []string {
	if s.Late.Due == "" {
		return nil
	}
	var untimed []string
	missesZone := false
	for _, work := range class {
		isSettledByFlag := work.Late && s.Late.PerDay.Value == 0
		if work.HandedIn == "" && !isSettledByFlag {
			untimed = append(untimed, work.ID)
		}
		missesZone = missesZone || s.Late.MissesZone(work.HandedIn)
	}

	var doubts []string
	if untimed != nil {
		doubts = append(doubts, fmt.Sprintf("late: no time of handing in is known for %s, so no days are counted; "+
			"to charge one, give an override such as ID,late,10%%", games.Some(untimed)))
	}
	if missesZone {
		doubts = append(doubts, "late: due has no zone, so it is read in that of the download's times; "+
			"add yours, as in +02:00")
	}
	return doubts
}
