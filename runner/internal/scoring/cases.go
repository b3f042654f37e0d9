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

// caseVerdicts says how each of the named cases went.
func caseVerdicts(names []string, cases []outcome.Case) []reports.CaseVerdict {
	judged := judgedCases(cases)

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
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

func (card scorecard) chargeCases(cases []outcome.Case) {
	judged := judgedCases(cases)
	for i, rule := range card.rubric {
		card.chargeShares(&card.criteria[i], rule, judged)
	}
}

// chargeShares takes each failed case's share of a criterion. It rounds the running total, not each share,
// so that failing every case costs exactly the criterion.
func (card scorecard) chargeShares(
	criterion *reports.Criterion, rule scenarios.Criterion, judged map[string]outcome.Case,
) {
	var totalWeight games.Marks
	for _, weighted := range rule.Cases {
		totalWeight += weighted.Value
	}

	var failedWeight, lostSoFar games.Marks
	for _, weighted := range rule.Cases {
		c, wasJudged := judged[weighted.Name]
		if !wasJudged {
			criterion.Pending = true
			continue
		}
		cause := card.causeOfFailure(c)
		if cause == nil {
			continue
		}

		failedWeight += weighted.Value
		lost := rule.Marks.Share(failedWeight, totalWeight)
		if rule.AllOrNothing && failedWeight > 0 {
			lost = rule.Marks
		}
		charge(criterion, cause, lost-lostSoFar)
		lostSoFar = lost
	}
}

// causeOfFailure returns the finding that a case failed by, or nil. No mark is lost without one.
func (card scorecard) causeOfFailure(c outcome.Case) *reports.Finding {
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
