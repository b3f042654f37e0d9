package reports

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
)

// byCause returns the findings that pass the filter as they are shown: the differing cases of one cause become
// one finding, with the evidence of one case and the deductions of all.
func byCause(findings []Finding, isShown func(Finding) bool) []Finding {
	leadOf := map[string]string{}
	for _, f := range findings {
		for _, name := range f.OtherCases {
			if f.Code == games.Differs {
				leadOf[name] = f.Case
			}
		}
	}

	var shown []Finding
	indexOf := map[differenceGroup]int{}
	for _, f := range findings {
		if !isShown(f) {
			continue
		}
		if f.Code != games.Differs {
			shown = append(shown, f)
			continue
		}

		group := differenceGroup{lead: cmp.Or(leadOf[f.Case], f.Case), hidden: f.Hidden, cause: f.SameCauseAs}
		if f.Overridden && f.Deduction == 0 {
			group = differenceGroup{hidden: f.Hidden, isForgiven: true}
		}
		f.OtherCases = nil
		if i, exists := indexOf[group]; exists {
			shown[i] = group.join(shown[i], f)
		} else {
			indexOf[group] = len(shown)
			shown = append(shown, f)
		}
	}

	slices.SortStableFunc(shown, func(a, b Finding) int { return cmp.Compare(b.Deduction, a.Deduction) })
	return shown
}

// shownFindings returns all the findings, by their cause.
func (s *Submission) shownFindings() []Finding {
	return byCause(s.Findings, func(Finding) bool { return true })
}

// A differenceGroup is the differing cases that are shown as one. Those whose names are kept back have no lead.
type differenceGroup struct {
	lead, cause string
	hidden      bool
	isForgiven  bool
}

// join adds a case to what is shown of the group. The lead gives the evidence, because it has all the flaws.
func (g differenceGroup) join(shown, next Finding) Finding {
	if g.lead != "" && next.Case == g.lead {
		next.OtherCases = shown.OtherCases
		shown, next = next, shown
	}

	shown.Deduction += next.Deduction
	shown.Criterion = cmp.Or(shown.Criterion, next.Criterion)
	shown.OtherCases = append(shown.OtherCases, next.Case)
	return shown
}

// otherCasesNote is empty for a finding that only one case shows.
func (f Finding) otherCasesNote() string {
	switch {
	case len(f.OtherCases) == 0:
		return ""
	case f.OtherCases[0] == "":
		return "The same goes for " + games.Count(len(f.OtherCases), "more case") + "."
	}
	return "The same kind of fault shows in " + namedCases(f.OtherCases) + "."
}

// casesShown joins the names of a finding's cases with slashes, which no name has.
func (f Finding) casesShown() string {
	return strings.Trim(strings.Join(append([]string{f.Case}, f.OtherCases...), "/"), "/")
}
