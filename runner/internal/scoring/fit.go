package scoring

import (
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// check returns a mistake if an override does not fit the class or its rubric.
func (v *Overrider) check(o Override) error {
	subject, name := subjectOf(o, v.Rubric)
	work, handedIn := v.class[o.ID]
	switch {
	case !handedIn && subject != anExcusal:
		return v.unknownStudent(o)
	case subject == unknownSubject:
		return o.At.Mistakef("there is no criterion %q%s", o.Criterion, games.Suggest(o.Criterion, v.criterionIDs()))
	case o.Withdraws || subject == anExcusal:
		return nil
	case subject == aCase:
		return v.checkCase(o, name)
	case subject == aFinding && !slices.Contains(codesIn(work), name):
		return o.At.Mistakef("%s has no finding %q%s", o.ID, name, games.Suggest(name, codesIn(work)))
	case o.Marks == nil:
		return nil
	case subject == aLine:
		return o.At.Mistakef("marks need a criterion; for what a comment costs, use adjustment")
	}
	return v.checkAmount(o, subject, name)
}

func (v *Overrider) unknownStudent(o Override) error {
	return o.At.Mistakef("there is no submission with the id %q%s", o.ID, games.Suggest(o.ID, v.studentIDs()))
}

func (v *Overrider) checkCase(o Override, name string) error {
	if !slices.Contains(v.Cases, name) {
		return o.At.Mistakef("there is no case %q%s", name, games.Suggest(name, v.Cases))
	}
	if o.Marks != nil && !o.Verdict {
		return o.At.Mistakef("a case takes pass or fail, not %s", o.writtenMarks())
	}
	return nil
}

func (v *Overrider) checkAmount(o Override, subject subject, name string) error {
	if o.Verdict {
		return o.At.Mistakef("only a case can pass or fail; %s takes a number", o.Criterion)
	}
	if o.Percent && subject != anAdjustment && subject != theLateness {
		return o.At.Mistakef("only an adjustment can be given in per cent")
	}

	var least, most games.Marks
	switch {
	case o.Percent:
		most = scenarios.HundredPerCent
	case subject == aCriterion:
		most = v.Rubric[criterionIndex(v.Rubric, name)].Marks
	case subject == aFinding:
		most = v.mostChargeable(v.class[o.ID], name)
	default:
		most = totalOf(v.Rubric)
	}
	if subject == anAdjustment {
		least = -most
	}

	if subject == aFinding && most == 0 && *o.Marks > 0 {
		return o.At.Mistakef("no criterion has a price for %s; use an adjustment", name)
	}
	if *o.Marks < least || *o.Marks > most {
		return o.At.Mistakef("%s must be from %s to %s, not %s", o.Criterion, least, most, *o.Marks)
	}
	return nil
}

// mostChargeable adds up the criteria that a finding can take marks from.
func (v *Overrider) mostChargeable(work Work, code string) (most games.Marks) {
	for _, i := range criteriaBearing(v.Rubric, work.Findings, code, judgedCases(work.Cases)) {
		most += v.Rubric[i].Marks
	}
	return most
}

func codesIn(work Work) []string {
	var codes []string
	for _, finding := range work.Findings {
		codes = append(codes, finding.Code)
	}
	for _, c := range work.Cases {
		if c.Difference != nil && !slices.Contains(codes, c.Difference.Code) {
			codes = append(codes, c.Difference.Code)
		}
	}
	return codes
}

// checkSource refuses a new comment on a line that the submission does not have.
func (v *Overrider) checkSource(o Override) error {
	if o.Source.File == "" {
		return nil
	}
	sources := markedSources(v.class[o.ID])
	text, exists := sources[o.Source.File]
	if !exists {
		hint := games.Suggest(o.Source.File, slices.Sorted(maps.Keys(sources)))
		return o.At.Mistakef("%s has no file %q%s", o.ID, o.Source.File, hint)
	}
	lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	if o.Source.Line > lines {
		return o.At.Mistakef("%s of %s has only %s", o.Source.File, o.ID, games.Count(lines, "line"))
	}
	return nil
}
