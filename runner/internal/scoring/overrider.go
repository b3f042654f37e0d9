package scoring

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

const hundredPerCent = 100 * games.OneMark

// An Overrider checks overrides against a scored class, decides which are in force, and applies them.
//
// A results folder remembers each row of each file apart, so that a change to one file leaves the others' rows
// alone. [Overrider.Import] and [Overrider.Merge] bring those rows up to date, and [Overrider.Apply] uses them.
type Overrider struct {
	class  map[string]*reports.Submission
	rubric []reports.Criterion
	say    func(message string)
}

// NewOverrider returns an overrider that changes results, and passes its remarks to say.
func NewOverrider(results *reports.Results, say func(message string)) *Overrider {
	class := map[string]*reports.Submission{}
	for _, submission := range results.Submissions {
		class[submission.ID] = submission
	}
	return &Overrider{class: class, rubric: results.Rubric, say: say}
}

func (v *Overrider) sayf(format string, args ...any) { v.say(fmt.Sprintf(format, args...)) }

// criterionIDs lists all that an override can name. The rubric's own come first, in their order.
func (v *Overrider) criterionIDs() []string {
	var ids []string
	for _, criterion := range v.rubric {
		ids = append(ids, criterion.ID)
	}
	return append(ids, scenarios.Adjustment, scenarios.Excused)
}

// criterionMeant forgives the capital that a spreadsheet adds.
func (v *Overrider) criterionMeant(written string) string {
	ids := v.criterionIDs()
	if slices.Contains(ids, written) {
		return written
	}
	for _, id := range ids {
		if strings.EqualFold(id, written) {
			return id
		}
	}
	return written
}

// check returns a mistake if an override does not fit the class or its rubric.
func (v *Overrider) check(o Override) error {
	if v.class[o.ID] == nil {
		return v.unknownStudent(o)
	}
	ids := v.criterionIDs()
	if !slices.Contains(ids, o.Criterion) {
		return o.At.Mistakef("there is no criterion %q%s", o.Criterion, games.Suggest(o.Criterion, ids))
	}
	if !o.givesMarks() || o.Criterion == scenarios.Excused {
		return nil
	}

	if o.Percent && o.Criterion != scenarios.Adjustment {
		return o.At.Mistakef("only an adjustment can be given in per cent")
	}
	least, most := v.bounds(o)
	if *o.Marks < least || *o.Marks > most {
		return o.At.Mistakef("%s must be from %s to %s, not %s", o.Criterion, least, most, *o.Marks)
	}
	return nil
}

func (v *Overrider) unknownStudent(o Override) error {
	hint := games.Suggest(o.ID, slices.Sorted(maps.Keys(v.class)))
	if o.Criterion == scenarios.Excused {
		hint = "; for a student who handed in nothing, first grade an empty folder of that name"
	}
	return o.At.Mistakef("there is no submission with the id %q%s", o.ID, hint)
}

// bounds returns the marks that an override may give.
func (v *Overrider) bounds(o Override) (least, most games.Marks) {
	switch {
	case o.Percent:
		return -hundredPerCent, hundredPerCent
	case o.Criterion == scenarios.Adjustment:
		total := v.class[o.ID].MaxScore
		return -total, total
	}
	return 0, v.criterion(o).MaxScore
}

// criterion returns the line of a submission that a checked override names.
func (v *Overrider) criterion(o Override) *reports.Criterion {
	return &v.class[o.ID].Criteria[slices.Index(v.criterionIDs(), o.Criterion)]
}
