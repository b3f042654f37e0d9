package scoring

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
)

// This file tells which cases fail alike. That decides how much evidence is shown, and never a mark.

// listOtherCases gives each finding the further cases that fail as its own does.
// Hidden cases are listed only under a finding that is hidden too.
func listOtherCases(findings []reports.Finding, cases []outcome.Case) {
	for i := range findings {
		if findings[i].Code != games.Differs {
			findings[i].OtherCases = otherCasesFailedBy(findings[i], cases)
		}
	}
	groupDifferences(findings)
}

func otherCasesFailedBy(finding reports.Finding, cases []outcome.Case) []string {
	var names []string
	for _, c := range cases {
		mayBeNamed := finding.Hidden || !c.Hidden
		if c.FailedBy == finding.Code && c.Name != finding.Case && mayBeNamed {
			names = append(names, c.Name)
		}
	}
	return names
}

// groupDifferences lists a differing case under an earlier one, if that shows every kind of flaw that it has.
func groupDifferences(findings []reports.Finding) {
	type group struct {
		lead  *reports.Finding
		flaws []string
	}
	var groups []group
	recurring := recurringSwaps(findings)

	for i := range findings {
		finding := &findings[i]
		if finding.Code != games.Differs || finding.Overridden {
			continue
		}
		flaws := flawsOf(*finding, recurring)
		at := slices.IndexFunc(groups, func(g group) bool {
			return g.lead.Hidden == finding.Hidden && containsAll(g.flaws, flaws)
		})
		if at < 0 {
			groups = append(groups, group{lead: finding, flaws: flaws})
			continue
		}
		lead := groups[at].lead
		lead.OtherCases = append(lead.OtherCases, finding.Case)
	}
}

func containsAll(sorted, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(text string) bool {
		_, found := slices.BinarySearch(sorted, text)
		return !found
	})
}

// flawsOf describes what is wrong in a case, without all that varies with its input. The result is sorted.
func flawsOf(finding reports.Finding, recurring map[swap]bool) []string {
	var flaws []string
	for problem := range strings.SplitSeq(problemsOf(finding.Finding), "; ") {
		flaws = append(flaws, withoutValues(strings.TrimSuffix(problem, ".")))
	}
	for _, diff := range finding.Diffs {
		for _, row := range diff.Rows {
			if row.Differs {
				flaws = append(flaws, diff.Name+": "+flawOf(row, recurring))
			}
		}
	}
	slices.Sort(flaws)
	return slices.Compact(flaws)
}

func problemsOf(difference games.Finding) string {
	return strings.TrimPrefix(difference.Message, "In case "+strconv.Quote(difference.Case)+": ")
}

func flawOf(row reports.DiffRow, recurring map[swap]bool) string {
	switch {
	case row.Actual == nil:
		return "a line is missing"
	case row.Expected == nil:
		return "a line is extra"
	}

	expected, actual := wordsOf(row.Expected), wordsOf(row.Actual)
	if strings.Join(expected, "") == strings.Join(actual, "") {
		return "the spacing differs"
	}

	change := firstSwap(expected, actual)
	if !strings.ContainsFunc(row.Expected.Text()+row.Actual.Text(), unicode.IsLetter) {
		return "a line without words differs" // as a row of a picture does, in another way for each size
	}
	if recurring[change] {
		return fmt.Sprint(change)
	}
	return "the text differs after " + change.label
}

// A swap is the first word in which two lines differ, with each number as 0.
type swap struct {
	// label is the line's first word, if that comes before the swap.
	label            string
	expected, actual string
}

func firstSwap(expected, actual []string) swap {
	same := 0
	for same < min(len(expected), len(actual)) && expected[same] == actual[same] {
		same++
	}

	change := swap{expected: maskedWord(expected, same), actual: maskedWord(actual, same)}
	if same > 0 {
		change.label = maskedWord(expected, 0)
	}
	return change
}

// recurringSwaps finds the swaps that several cases have. Those are in the program's wording, not in its data.
func recurringSwaps(findings []reports.Finding) map[swap]bool {
	firstCase := map[swap]string{}
	recurring := map[swap]bool{}
	for _, finding := range findings {
		for _, change := range swapsIn(finding.Diffs) {
			first, seen := firstCase[change]
			if !seen {
				firstCase[change] = finding.Case
			} else if first != finding.Case {
				recurring[change] = true
			}
		}
	}
	return recurring
}

func swapsIn(diffs []*reports.Diff) []swap {
	var swaps []swap
	for _, diff := range diffs {
		for _, row := range diff.Rows {
			if row.Differs && row.Expected != nil && row.Actual != nil {
				swaps = append(swaps, firstSwap(wordsOf(row.Expected), wordsOf(row.Actual)))
			}
		}
	}
	return swaps
}

func wordsOf(line *reports.DiffLine) []string {
	return strings.Fields(line.Text())
}

var (
	number = games.LazyPattern(`-?\d+(\.\d+)?`)
	quoted = games.LazyPattern(`"(\\.|[^"\\])*"`)
)

func maskedWord(words []string, i int) string {
	if i >= len(words) {
		return ""
	}
	return number().ReplaceAllString(words[i], "0")
}

func withoutValues(problem string) string {
	return number().ReplaceAllString(quoted().ReplaceAllString(problem, `""`), "0")
}

// symptomOf is equal for two students whose programs went wrong in a case at the same point, with the same output.
func symptomOf(c outcome.Case) string {
	if c.Difference == nil {
		return c.FailedBy
	}

	symptom := c.Difference.Message
	for _, diff := range c.Diffs {
		first := slices.IndexFunc(diff.Rows, func(row reports.DiffRow) bool { return row.Differs })
		if first >= 0 {
			symptom += "\n" + diff.Rows[first].Actual.Text()
		}
	}
	return symptom
}
