package scenarios

import (
	"cmp"
	"strings"
	"time"

	"playmark/games"
)

var lateFields = fields[Marking]{
	{
		name:  "late",
		help:  "What late work costs.",
		shape: "late",
		role:  pricesOrShows,
		read:  readLate,
	},
}

var underLate = fields[LatePolicy]{
	{
		name:  "penalty",
		help:  "What any late submission costs: marks, or a percentage of those earned.",
		shape: "amount",
		read:  func(l *loader, policy *LatePolicy, p pair) { policy.Penalty = l.amount(p) },
	},
	{
		name:  "per_day",
		help:  "What each day costs that has begun since due, in place of penalty.",
		shape: "amount",
		read:  func(l *loader, policy *LatePolicy, p pair) { policy.PerDay = l.amount(p) },
	},
	{
		name:  "due",
		help:  "The deadline, such as 2026-09-03 23:59 +02:00. Without it, the LMS's flag says who is late.",
		shape: "text",
		read:  func(l *loader, policy *LatePolicy, p pair) { policy.Due = l.deadline(p) },
	},
}

func readLate(l *loader, m *Marking, p pair) {
	start := l.checkpoint()
	underLate.readMapping(l, &m.Late, p)
	if !l.cleanSince(start) {
		return
	}

	hasPenalty, hasPerDay := m.Late.Penalty != Amount{}, m.Late.PerDay != Amount{}
	switch {
	case hasPenalty == hasPerDay:
		l.wrong(p.key, "late needs either penalty or per_day")
	case hasPerDay && m.Late.Due == "":
		l.wrong(p.key, "per_day needs due, from which the days are counted")
	}
}

func (l *loader) amount(p pair) Amount {
	text := l.text(p)
	digits, percent := strings.CutSuffix(text, "%")
	value, err := games.ParseMarks(strings.TrimSpace(digits))

	inRange := value >= 0 && (!percent || value <= HundredPerCent)
	if text != "" && (err != nil || !inRange) {
		l.wrong(p.value, "%s must be marks such as 2, or from 0%% to 100%%, not %q", p.name(), text)
	}
	return Amount{Value: value, Percent: percent}
}

// deadlineParts has the day, the hours and minutes, the seconds and the zone as its groups.
var deadlineParts = games.LazyPattern(`^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?:\d\d)(:\d\d)?)? *(Z|[-+]\d\d:\d\d)?$`)

// deadline lets a day or a minute run to its end: work handed in at 23:59:30 is on time for 23:59.
func (l *loader) deadline(p pair) string {
	text := l.text(p)
	parts := deadlineParts().FindStringSubmatch(text)
	if parts != nil {
		day, minute, second, zone := parts[1], cmp.Or(parts[2], "23:59"), cmp.Or(parts[3], ":59"), parts[4]
		due, err := time.Parse(WallClock, day+"T"+minute+second)
		_, zoneErr := time.Parse("Z07:00", cmp.Or(zone, "Z"))
		if err == nil && zoneErr == nil {
			return due.Format(WallClock) + zone
		}
	}
	if text != "" {
		l.wrong(p.value, "due must be a time such as 2026-09-03 23:59, or 2026-09-03 23:59 +02:00, not %q", text)
	}
	return ""
}
