package reports

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
)

// ChangedMarks returns a line for each student whose marks are not those of earlier results: from what, to what, and
// why. The causes are given as the reason where a student's own result shows none.
func (r *Results) ChangedMarks(earlier *Results, causes []string) []string {
	var lines []string
	for _, pair := range pairByID(earlier.Submissions, r.Submissions) {
		before, now := pair.before.markText(), pair.now.markText()
		moved := pair.movedCriteria()
		switch {
		case before == now && moved == nil:
		case pair.before == nil:
			lines = append(lines, fmt.Sprintf("%s: %s → %s (%s)", pair.now.ID, before, now, pair.now.arrival()))
		case pair.now == nil:
			lines = append(lines, fmt.Sprintf("%s: %s → %s (no longer listed)", pair.before.ID, before, now))
		default:
			if before == now {
				now += ", with " + strings.Join(moved, " and ")
			}
			why := strings.Join(pair.reasons(causes), "; ")
			lines = append(lines, fmt.Sprintf("%s: %s → %s (%s)", pair.now.ID, before, now, why))
		}
	}
	return lines
}

// markText gives all that a gradebook would take from a submission, which may be nil.
func (s *Submission) markText() string {
	if s == nil || s.Score == nil && !s.Excused {
		return "no mark"
	}
	if s.PendingMarks > 0 && !s.Excused {
		return fmt.Sprintf("%s and %s pending", s.scoreCell(), s.PendingMarks)
	}
	return s.scoreCell()
}

func (s *Submission) arrival() string {
	if s.Workings.IsAbsent {
		return "an override"
	}
	return "a new student"
}

// movedCriteria describes the criteria whose marks differ, which may leave the total as it was.
func (p submissionPair) movedCriteria() (moved []string) {
	if !p.hasBoth() {
		return nil
	}
	for _, now := range p.now.Criteria {
		i := slices.IndexFunc(p.before.Criteria, func(c Criterion) bool { return c.ID == now.ID })
		if i >= 0 && p.before.Criteria[i].standing() != now.standing() {
			moved = append(moved, now.ID+" now "+now.standing())
		}
	}
	return moved
}

func (p submissionPair) reasons(causes []string) []string {
	var reasons []string
	switch {
	case p.now.Error != "" && p.before.Error == "":
		reasons = append(reasons, "not marked yet")
	case p.before.Error != "" && p.now.Error == "":
		reasons = append(reasons, "marked at last")
	case p.before.SHA256 != p.now.SHA256:
		reasons = append(reasons, "another submission")
	case p.before.repairText() != p.now.repairText() && p.now.Repair == nil:
		reasons = append(reasons, "the repair is dropped")
	case p.before.repairText() != p.now.repairText():
		reasons = append(reasons, "a repair")
	}
	if p.before.Late != p.now.Late || p.before.LateNote != p.now.LateNote {
		reasons = append(reasons, "lateness")
	}
	reasons = append(reasons, p.overrideChanges()...)

	for _, cause := range causes {
		reasons = append(reasons, string(cause))
	}
	if changes := p.findingChanges(); changes != nil {
		reasons = append(reasons, "findings: "+games.Some(changes))
	}
	if reasons == nil {
		return []string{"marked again"}
	}
	return reasons
}

func (s *Submission) repairText() string {
	var text strings.Builder
	for _, diff := range s.Repair {
		for _, row := range diff.Rows {
			text.WriteString(row.Actual.Text() + "\n")
		}
	}
	return text.String()
}

// overrideChanges says which marks people have given, changed or taken back.
func (p submissionPair) overrideChanges() []string {
	before, now := p.before.givenMarks(), p.now.givenMarks()

	var changes []string
	for _, criterion := range slices.Sorted(maps.Keys(now)) {
		if before[criterion] != now[criterion] {
			changes = append(changes, "override: "+criterion+" "+now[criterion])
		}
	}
	for _, criterion := range slices.Sorted(maps.Keys(before)) {
		if now[criterion] == "" {
			changes = append(changes, "no longer overridden: "+criterion)
		}
	}
	if !slices.Equal(p.before.Undecided, p.now.Undecided) {
		changes = append(changes, p.now.Undecided...)
	}
	return changes
}

// givenMarks describes the overrides' marks by their criterion.
func (s *Submission) givenMarks() map[string]string {
	given := map[string]string{}
	for _, o := range s.Overrides {
		if o.Marks == "" {
			continue
		}
		if given[o.Criterion] != "" {
			given[o.Criterion] += " and "
		}
		given[o.Criterion] += o.Marks
		if o.Marker != "" {
			given[o.Criterion] += " by " + o.Marker
		}
	}
	return given
}
