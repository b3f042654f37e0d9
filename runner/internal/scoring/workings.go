package scoring

import (
	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// This file gives the review page what it needs to add up a submission while a marker types.

func sharesOf(rubric []scenarios.Criterion) []reports.CaseShares {
	shares := make([]reports.CaseShares, len(rubric))
	for i, rule := range rubric {
		shares[i] = reports.CaseShares{AllOrNothing: rule.AllOrNothing, Provisional: rule.Provisional}
		for _, weighted := range rule.Cases {
			shares[i].Cases = append(shares[i].Cases, reports.CaseShare{Name: weighted.Name, Weight: weighted.Value})
		}
	}
	return shares
}

// workings returns what the marks are made of before any override, and the overrides beside it.
func (card *scorecard) workings(caseNames []string, late delay) reports.Workings {
	judged := judgedCases(card.work.Cases)
	workings := reports.Workings{
		IsAbsent:      card.work.isAbsent,
		Open:          card.openCriteria(),
		Cases:         verdictsOn(caseNames, judged),
		Waiting:       card.waiting,
		LateUncounted: late.isUncounted,
		Statements:    card.decided.statements,
		Edits:         card.decided.edits,
	}
	if late.cost.Value > 0 {
		workings.LateCost = late.cost.String()
	}

	for _, finding := range card.work.Findings {
		workings.Prices = append(workings.Prices, card.priceForPage(finding, judged))
	}
	for _, c := range card.work.Cases {
		if c.Difference != nil {
			price := card.priceForPage(*c.Difference, judged)
			price.Case = c.Name
			workings.Prices = append(workings.Prices, price)
		}
	}
	return workings
}

func (card *scorecard) priceForPage(finding games.Finding, judged map[string]outcome.Case) reports.Price {
	bearers := criteriaBearing(card.rubric, card.work.Findings, finding.Code, judged)
	return reports.Price{Code: finding.Code, Cost: card.quote(finding).cost, Bearers: bearers}
}
