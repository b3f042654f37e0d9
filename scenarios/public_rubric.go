package scenarios

import (
	"fmt"
	"slices"
	"strconv"

	"playmark/games"
	"playmark/scenarios/internal/splice"
)

// writeRubric leaves the marks of hidden cases to a manual criterion, so that students see the true total.
func (c *publicCopier) writeRubric(rubric []Criterion) {
	c.text.WriteString("rubric:\n")
	for _, whole := range rubric {
		shown := c.shownPart(whole)
		shown.Provisional = whole.Provisional || c.mayCostMore(whole, shown)
		fmt.Fprintf(&c.text, "  - %s\n", publicCriterion(shown))

		if shown.Marks < whole.Marks {
			hidden := Criterion{ID: whole.ID + "-hidden", Title: "Hidden cases", Marks: whole.Marks - shown.Marks}
			fmt.Fprintf(&c.text, "  - %s\n", publicCriterion(hidden))
		}
	}
}

// shownPart returns a criterion with only the cases that are shown, and their share of its marks.
// If none of those has a weight, it keeps all its marks and has no cases.
func (c *publicCopier) shownPart(whole Criterion) Criterion {
	var shownCases []Named[games.Marks]
	var shownWeight, totalWeight games.Marks
	for _, weighted := range whole.Cases {
		totalWeight += weighted.Value
		if c.shown[weighted.Name] {
			shownCases = append(shownCases, weighted)
			shownWeight += weighted.Value
		}
	}

	part := whole
	part.Cases = nil
	if shownWeight > 0 {
		part.Cases = shownCases
	}
	if shownWeight > 0 && !whole.AllOrNothing {
		part.Marks = whole.Marks.Share(shownWeight, totalWeight)
	}
	return part
}

// mayCostMore says whether the cases that are left out can take marks that the shown part of a criterion gives.
func (c *publicCopier) mayCostMore(whole, shown Criterion) bool {
	holdsHiddenMarks := len(shown.Cases) < len(whole.Cases) && (whole.AllOrNothing || shown.Cases == nil)
	leavesCasesOut := len(c.shown) < len(c.file.Cases())
	return holdsHiddenMarks || leavesCasesOut && slices.ContainsFunc(sortedKeys(whole.Deductions), dependsOnRuns)
}

// dependsOnRuns is false for the codes and families that are known without running any case.
func dependsOnRuns(pattern string) bool {
	isStatic := func(static string) bool { return games.CodeMatches(static, pattern) }
	return !slices.ContainsFunc([]string{"source/*", "build/*", games.LayoutFileName, games.LayoutPortable}, isStatic)
}

// publicCriterion writes a criterion on one line. One with nothing left to go by becomes manual.
func publicCriterion(c Criterion) string {
	keys := []string{
		"id: " + readable.Word(c.ID),
		"title: " + readable.Quote(c.Title),
		"marks: " + c.Marks.String(),
	}
	if len(c.Cases) > 0 {
		keys = append(keys, "cases: "+flowCaseNames(c.Cases))
	}
	if len(c.Deductions) > 0 {
		keys = append(keys, "deductions: "+flowDeductions(c))
	}
	if c.AllOrNothing && len(c.Cases) > 0 {
		keys = append(keys, "all_or_nothing: true")
	}
	if len(c.Cases) == 0 && len(c.Deductions) == 0 {
		keys = append(keys, "manual: true")
	} else if c.Provisional {
		keys = append(keys, "provisional: true")
	}
	return splice.FlowMapping(keys)
}

func flowCaseNames(cases []Named[games.Marks]) string {
	var names []string
	for _, weighted := range cases {
		names = append(names, readable.Quote(weighted.Name))
	}
	return splice.FlowList(names)
}

func flowDeductions(c Criterion) string {
	var entries []string
	for _, code := range sortedKeys(c.Deductions) {
		entries = append(entries, strconv.Quote(code)+": "+priceText(c, code))
	}
	return splice.FlowMapping(entries)
}
