package scenarios

import (
	"slices"

	"playmark/games"
)

// checkFindingCode refuses a price for a finding that the game never reports.
func (l *loader) checkFindingCode(deduction pair) {
	game := l.suite.Game
	if game == nil || pricesARule(deduction.name()) {
		return
	}

	priced := deduction.name()
	codes := game.Codes()
	isKnown := slices.ContainsFunc(codes, func(code string) bool { return games.CodeMatches(priced, code) })
	if !isKnown {
		l.wrong(deduction.key, "%s has no finding code %q%s", game.Name, priced, games.Suggest(priced, codes))
	}
}

// checkCriterion checks that the keys of a criterion fit each other, and the criteria before it.
func (l *loader) checkCriterion(c Criterion, earlier []Criterion) {
	isAutomatic := len(c.Deductions) > 0 || c.caseNames != nil
	switch {
	case c.ID == "" || c.Marks == marksNotGiven:
		l.wrongAt(c.at, "a criterion needs id and marks")
	case c.Manual && isAutomatic:
		l.wrongAt(c.at, "criterion %q is manual, so it cannot have deductions or cases", c.ID)
	case !c.Manual && !isAutomatic:
		l.wrongAt(c.at, "criterion %q needs deductions, cases or manual: true", c.ID)
	case c.AllOrNothing && c.caseNames == nil:
		l.wrongAt(c.at, "criterion %q has all_or_nothing, so it needs cases", c.ID)
	default:
		for _, other := range earlier {
			l.checkOverlap(c, other)
		}
	}
}

func (l *loader) checkOverlap(c, earlier Criterion) {
	if c.ID == earlier.ID {
		l.wrongAt(c.at, "duplicate criterion %q (first on line %d)", c.ID, earlier.at.Line)
	}
	for _, code := range sortedKeys(c.Deductions) {
		if _, twice := earlier.Deductions[code]; twice {
			l.wrongAt(c.at, "%s already costs marks in criterion %q, and one cause may cost only once",
				code, earlier.ID)
		}
	}
}

// linkRubric gives each criterion the weights of the cases that it names.
func (l *loader) linkRubric(s *Suite) {
	for i := range s.Rubric {
		if s.Rubric[i].caseNames != nil {
			l.linkCriterion(&s.Rubric[i])
		}
	}
}

func (l *loader) linkCriterion(c *Criterion) {
	cases, ok := l.casesNamed(*c.caseNames)
	if !ok {
		return
	}

	weighted := byWeight(cases)
	if weighted.Marks == 0 {
		l.wrongAt(c.caseNames.At, "criterion %q has no case with a weight to share out its marks", c.ID)
	}
	c.Cases = weighted.Cases
}

// casesNamed looks up a list of names, or the word all. It gives up at the first name that no case has.
func (l *loader) casesNamed(list games.Value) (chosen []*Case, ok bool) {
	cases := l.file.Cases()
	if list.Text == "all" {
		return cases, true
	}

	var names []string
	for _, c := range cases {
		names = append(names, c.Name)
	}
	for _, item := range list.Items {
		i := slices.Index(names, item.Text)
		if i < 0 {
			l.wrongAt(item.At, "there is no case %q%s", item.Text, games.Suggest(item.Text, names))
			return nil, false
		}
		if slices.Contains(chosen, cases[i]) {
			l.wrongAt(item.At, "case %q is listed twice", item.Text)
		}
		chosen = append(chosen, cases[i])
	}
	return chosen, true
}
