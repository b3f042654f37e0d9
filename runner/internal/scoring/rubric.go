package scoring

import (
	"cmp"
	"maps"
	"slices"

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
	rubric  []scenarios.Criterion
	game    *games.Game
	work    Work
	decided decisions
	// cases holds those that passed or failed.
	cases map[string]outcome.Case
	// waiting names those that marking left to a person.
	waiting []string

	// criteria runs parallel to rubric.
	criteria []reports.Criterion
	findings []reports.Finding
	charges  []charge
}

// A charge is what one finding takes from one criterion.
type charge struct {
	criterion int
	finding   *reports.Finding
	cost      games.Marks
}

func (s scorer) newScorecard(work Work, decided decisions) *scorecard {
	return &scorecard{
		rubric:   s.Rubric,
		game:     s.game,
		work:     work,
		decided:  decided,
		cases:    decidedCases(work.Cases, decided),
		waiting:  waitingCases(work.Cases),
		criteria: criteriaOf(s.Rubric),
		findings: s.findings(work, decided),
	}
}

// fillIn returns what each criterion earns, and the findings with what each cost, the dearest first.
func (card *scorecard) fillIn() ([]reports.Criterion, []reports.Finding) {
	if card.work.isAbsent {
		return card.criteria, card.findings
	}
	for i := range card.criteria {
		card.criteria[i].Score = card.criteria[i].MaxScore
		card.chargeShares(i)
	}
	card.chargeFindings()
	card.chargeRepriced()

	for i, isOpen := range card.openCriteria() {
		card.settle(i, isOpen)
	}
	card.writeDeductions()
	sortByCost(card.findings)
	return card.criteria, card.findings
}

func (card *scorecard) isRepriced(code string) bool {
	_, isPriced := card.decided.prices[code]
	return isPriced
}

func (card *scorecard) chargeFindings() {
	for i := range card.findings {
		finding := &card.findings[i]
		quoted := card.quote(finding.Finding)
		if quoted.criterion == noCriterion || finding.Overridden {
			continue
		}
		card.charge(quoted.criterion, finding, quoted.cost)
		finding.Least, finding.Most = rangeOf(card.rubric, finding.Finding, quoted)
	}
}

// quote returns what the rubric charges for one of the findings, and where.
func (card *scorecard) quote(finding games.Finding) quote {
	return quoteAmong(card.rubric, finding, card.work.Findings)
}

// chargeRepriced takes a marker's price, once for each code, from the criteria that would have borne the finding.
func (card *scorecard) chargeRepriced() {
	judged := judgedCases(card.work.Cases)
	for _, code := range slices.Sorted(maps.Keys(card.decided.prices)) {
		first := slices.IndexFunc(card.findings, func(f reports.Finding) bool { return f.Code == code })
		owed := card.decided.prices[code]
		for _, criterion := range criteriaBearing(card.rubric, card.work.Findings, code, judged) {
			owed -= card.charge(criterion, &card.findings[first], owed)
		}
	}
}

// criteriaBearing returns the criterion that prices a code, and then those with a case that failed by it.
func criteriaBearing(
	rubric []scenarios.Criterion, found []games.Finding, code string, judged map[string]outcome.Case,
) []int {
	bearers := []int{}
	pricing := pricingCriterion(rubric, found, code)
	if pricing != noCriterion {
		bearers = append(bearers, pricing)
	}

	failedByCode := func(c scenarios.Named[games.Marks]) bool { return judged[c.Name].FailedBy == code }
	for i, rule := range rubric {
		if i != pricing && slices.ContainsFunc(rule.Cases, failedByCode) {
			bearers = append(bearers, i)
		}
	}
	return bearers
}

// charge takes no more than the criterion has left, and returns what it took.
func (card *scorecard) charge(criterion int, finding *reports.Finding, cost games.Marks) games.Marks {
	cost = min(cost, card.criteria[criterion].Score)
	card.criteria[criterion].Score -= cost
	card.charges = append(card.charges, charge{criterion: criterion, finding: finding, cost: cost})
	return cost
}

// settle gives a criterion its marker's marks. Otherwise, what a person may yet take from it is not earned yet.
// A criterion with nothing left needs no person.
func (card *scorecard) settle(i int, isOpen bool) {
	criterion := &card.criteria[i]
	marks, isGiven := card.decided.criteria[criterion.ID]
	if isGiven {
		criterion.Score = marks
		criterion.Overridden = true
		return
	}

	criterion.PendingMarks = min(criterion.Score, card.atStake(card.rubric[i]))
	if isOpen || slices.Contains(card.decided.disputed, criterion.ID) {
		criterion.PendingMarks = criterion.Score
	}
	criterion.Score -= criterion.PendingMarks
	criterion.Pending = criterion.PendingMarks > 0
}

// writeDeductions shows in the findings no more than each criterion has lost, whatever a marker gave it.
func (card *scorecard) writeDeductions() {
	lost := make([]games.Marks, len(card.criteria))
	for i, criterion := range card.criteria {
		lost[i] = criterion.MaxScore - criterion.Score - criterion.PendingMarks
	}
	for _, c := range card.charges {
		shown := min(c.cost, lost[c.criterion])
		lost[c.criterion] -= shown
		c.finding.Deduction += shown
		c.finding.Criterion = cmp.Or(c.finding.Criterion, card.criteria[c.criterion].ID)
		c.finding.Overridden = c.finding.Overridden || shown < c.cost
	}
}

// openCriteria says of each criterion whether it is a person's to mark, however its cases went.
// That is so for one that an unchecked code could have cost marks.
func (card *scorecard) openCriteria() []bool {
	isOpen := make([]bool, len(card.rubric))
	for i, rule := range card.rubric {
		isOpen[i] = rule.Manual || rule.Provisional || card.work.Error != "" || card.pricesUnknownCode(rule)
	}
	for _, code := range card.game.Codes() {
		price := priceOf(card.rubric, code)
		if price.always > 0 && isUndecided(code, card.work.Verdict) {
			isOpen[price.criterion] = true
		}
	}
	return isOpen
}

// pricesUnknownCode is true for a rubric that prices a rule which the script did not have when the class was marked.
func (card *scorecard) pricesUnknownCode(rule scenarios.Criterion) bool {
	for pattern := range rule.Deductions {
		isKnown := slices.ContainsFunc(card.game.Codes(), func(code string) bool {
			return games.CodeMatches(pattern, code)
		})
		if games.CodeMatches("rule/*", pattern) && !isKnown {
			return true
		}
	}
	return false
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
