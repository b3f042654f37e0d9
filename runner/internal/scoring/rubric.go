package scoring

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// criteriaOf returns the lines of a rubric with nothing earned.
func criteriaOf(rubric []scenarios.Criterion) []reports.Criterion {
	var criteria []reports.Criterion
	for _, rule := range rubric {
		criteria = append(criteria, reports.Criterion{
			ID:       rule.ID,
			Title:    rule.Title,
			MaxScore: rule.Marks,
			Manual:   rule.Manual,
		})
	}
	return criteria
}

// A scorecard is one submission's marks while a rubric is applied to it.
type scorecard struct {
	rubric []scenarios.Criterion
	// criteria runs parallel to rubric.
	criteria []reports.Criterion
	findings []reports.Finding
}

// applyRubric returns what each criterion earns, and writes into each finding what it cost.
func applyRubric(
	rubric []scenarios.Criterion, game *games.Game, found outcome.Outcome, findings []reports.Finding,
) []reports.Criterion {
	card := scorecard{rubric: rubric, criteria: criteriaOf(rubric), findings: findings}
	for i := range card.criteria {
		criterion := &card.criteria[i]
		criterion.Score = criterion.MaxScore
		criterion.Pending = criterion.Manual || rubric[i].Provisional || found.Error != ""
	}

	card.chargeCases(found.Cases)
	card.chargeFindings()
	card.leaveUncheckedPending(game, found.Verdict)
	card.withholdPending()
	return card.criteria
}

func (card scorecard) chargeFindings() {
	for i := range card.findings {
		finding := &card.findings[i]
		if finding.SameCauseAs != "" {
			continue
		}
		criterion, cost := card.price(finding.Code)
		if criterion != nil {
			charge(criterion, finding, cost)
		}
	}
}

// charge takes no more than the criterion has left, so that the deductions add up to the marks lost.
func charge(criterion *reports.Criterion, finding *reports.Finding, cost games.Marks) {
	cost = min(cost, criterion.Score)
	criterion.Score -= cost
	finding.Deduction += cost
	finding.Criterion = cmp.Or(finding.Criterion, criterion.ID)
}

// price returns the criterion that names a code most exactly, and what it charges. For advice, that is nil.
func (card scorecard) price(code string) (criterion *reports.Criterion, cost games.Marks) {
	best := -1
	for i, rule := range card.rubric {
		for pattern, deduction := range rule.Deductions {
			if games.CodeMatches(pattern, code) && exactness(pattern, code) > best {
				best = exactness(pattern, code)
				criterion = &card.criteria[i]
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

// leaveUncheckedPending gives to a person each criterion that an unchecked code could have cost marks.
func (card scorecard) leaveUncheckedPending(game *games.Game, verdict games.Verdict) {
	for _, code := range game.Codes() {
		criterion, cost := card.price(code)
		if cost > 0 && isUndecided(code, verdict) {
			criterion.Pending = true
		}
	}
}

// isUndecided says whether a code was neither shown nor ruled out.
func isUndecided(code string, verdict games.Verdict) bool {
	if code == games.NoSource || code == games.LayoutFileName {
		return false // these are known of every submission, even one that never ran
	}
	shown := slices.ContainsFunc(verdict.Findings, func(f games.Finding) bool { return f.Code == code })
	unchecked := slices.ContainsFunc(verdict.Unchecked, func(pattern string) bool {
		return games.CodeMatches(pattern, code)
	})
	return unchecked && !shown
}

// withholdPending turns what is left of each pending criterion from earned marks into pending ones.
// A criterion with nothing left needs no person.
func (card scorecard) withholdPending() {
	for i := range card.criteria {
		criterion := &card.criteria[i]
		if criterion.Pending {
			criterion.PendingMarks = criterion.Score
			criterion.Score = 0
			criterion.Pending = criterion.PendingMarks > 0
		}
	}
}
