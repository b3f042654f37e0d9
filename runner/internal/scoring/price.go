package scoring

import (
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// noCriterion is the index of the criterion that advice belongs to.
const noCriterion = -1

// price returns the criterion that names a code most exactly, and what it charges.
func price(rubric []scenarios.Criterion, code string) (criterion int, cost games.Marks) {
	criterion = noCriterion
	best := -1
	for i, rule := range rubric {
		for pattern, deduction := range rule.Deductions {
			if games.CodeMatches(pattern, code) && exactness(pattern, code) > best {
				best = exactness(pattern, code)
				criterion = i
				cost = deduction
			}
		}
	}
	return criterion, cost
}

// exactness ranks the patterns that cover a code: the code itself, and then the longest prefix.
func exactness(pattern, code string) int {
	if pattern == code {
		return len(code) + 1
	}
	return len(strings.TrimSuffix(pattern, "*"))
}
