package scoring

import (
	"slices"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// caseNames returns the suite's cases in order. Older results folders list none, but their rubric and work name them.
func (s Scheme) caseNames(class []Work) []string {
	names := slices.Clone(s.Cases)
	listed := map[string]bool{}
	for _, name := range names {
		listed[name] = true
	}
	add := func(name string) {
		if !listed[name] {
			listed[name] = true
			names = append(names, name)
		}
	}

	for _, rule := range s.Rubric {
		for _, weighted := range rule.Cases {
			add(weighted.Name)
		}
	}
	if s.Cases == nil {
		for _, work := range class {
			for _, c := range work.Cases {
				add(c.Name)
			}
		}
	}
	return names
}

// judgedCases returns, by name, the cases that passed or failed.
func judgedCases(cases []outcome.Case) map[string]outcome.Case {
	judged := map[string]outcome.Case{}
	for _, c := range cases {
		if !c.Pending {
			judged[c.Name] = c
		}
	}
	return judged
}

// decidedCases returns the cases that passed or failed, once people have had their say.
// To cancel a finding is to pass the cases that failed by it.
func decidedCases(cases []outcome.Case, decided decisions) map[string]outcome.Case {
	judged := judgedCases(cases)
	for name, c := range judged {
		price, isPriced := decided.prices[c.FailedBy]
		_, isDecided := decided.passes[name]
		if isPriced && price == 0 && !isDecided {
			judged[name] = outcome.Case{Name: name}
		}
	}
	for name, passes := range decided.passes {
		if passes {
			judged[name] = outcome.Case{Name: name}
		} else if judged[name].FailedBy == "" {
			judged[name] = outcome.Case{Name: name, FailedBy: games.Differs}
		}
	}
	return judged
}

// caseVerdicts says how each of the named cases went.
func (card *scorecard) caseVerdicts(names []string) []reports.CaseVerdict {
	return verdictsOn(names, card.cases)
}

func verdictsOn(names []string, judged map[string]outcome.Case) []reports.CaseVerdict {
	var verdicts []reports.CaseVerdict
	for _, name := range names {
		c, wasJudged := judged[name]
		verdict := reports.CaseVerdict{Name: name, Status: reports.Pass}
		switch {
		case !wasJudged:
			verdict.Status = reports.Pending
		case c.FailedBy != "":
			verdict.Status = reports.Fail
			verdict.Symptom = symptomOf(c)
			verdict.Cause = c.FailedBy
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

// chargeShares takes each failed case's share of a criterion. It rounds the running total, not each share,
// so that failing every case costs exactly the criterion.
func (card *scorecard) chargeShares(criterion int) {
	rule := card.rubric[criterion]
	totalWeight := weightOfCases(rule)

	var failedWeight, lostSoFar games.Marks
	for _, weighted := range rule.Cases {
		cause := card.causeOfFailure(card.cases[weighted.Name])
		if cause == nil || card.isRepriced(cause.Code) {
			continue
		}

		failedWeight += weighted.Value
		lost := rule.Marks.Share(failedWeight, totalWeight)
		if rule.AllOrNothing && failedWeight > 0 {
			lost = rule.Marks
		}
		card.charge(criterion, cause, lost-lostSoFar)
		lostSoFar = lost
	}
}

func weightOfCases(rule scenarios.Criterion) (weight games.Marks) {
	for _, weighted := range rule.Cases {
		weight += weighted.Value
	}
	return weight
}

// atStake returns how much of a criterion hangs on cases that have neither passed nor failed.
// One that waits for a person holds up its own share. One that has no result at all holds up everything.
func (card *scorecard) atStake(rule scenarios.Criterion) games.Marks {
	var waiting games.Marks
	for _, weighted := range rule.Cases {
		if _, isJudged := card.cases[weighted.Name]; isJudged {
			continue
		}
		if rule.AllOrNothing || !slices.Contains(card.waiting, weighted.Name) {
			return rule.Marks
		}
		waiting += weighted.Value
	}
	if waiting == 0 {
		return 0
	}
	return max(rule.Marks.Share(waiting, weightOfCases(rule)), 1) // so that rounding cannot hide it
}

// waitingCases names those that were run, and that a person has to judge.
func waitingCases(cases []outcome.Case) (names []string) {
	for _, c := range cases {
		if c.Pending {
			names = append(names, c.Name)
		}
	}
	return names
}

// causeOfFailure returns the finding that a case failed by, or nil. No mark is lost without one.
func (card *scorecard) causeOfFailure(c outcome.Case) *reports.Finding {
	if c.FailedBy == "" {
		return nil
	}
	for i := range card.findings {
		finding := &card.findings[i]
		// One crash can fail many cases, but each difference is a finding of its own case.
		ofAnotherCase := finding.Code == games.Differs && finding.Case != c.Name
		if finding.Code == c.FailedBy && !ofAnotherCase {
			return finding
		}
	}
	return nil
}
