package scenarios

import (
	"slices"

	"playmark/games"
)

// The ids that overrides may use with any rubric.
const (
	Adjustment = "adjustment"
	Excused    = "excused"
)

var criterionFields = fields[Criterion]{
	{"id", "text", "Names the criterion in results and overrides.", func(l *loader, c *Criterion, p pair) {
		c.ID = l.text(p)
		reserved := []string{Adjustment, Excused, "id", "name", "late", "status", "score", "max_score", "pending_marks"}
		if slices.Contains(reserved, c.ID) {
			l.wrong(p.value, "the id %q is reserved", c.ID)
		}
	}},
	{"title", "text", "What feedback calls it; the id by default.", func(l *loader, c *Criterion, p pair) { c.Title = l.text(p) }},
	{"marks", "number", "What it is worth.", func(l *loader, c *Criterion, p pair) { c.Marks = l.marks(p) }},
	{"deductions", "deductions", "What each finding code, or a family such as memory/*, costs.", func(l *loader, c *Criterion, p pair) {
		c.Deductions = map[string]games.Marks{}
		for _, d := range l.pairs(p.name(), p.value) {
			c.Deductions[d.name()] = l.marks(d)
			l.checkCode(d)
		}
	}},
	{"cases", "list", "all, or the names of the cases that share out its marks by weight.", func(l *loader, c *Criterion, p pair) { c.caseNames = new(l.list(p)) }},
	{"manual", "flag", "Whether a person gives these marks.", func(l *loader, c *Criterion, p pair) { c.Manual = l.flag(p) }},
}

func (l *loader) checkCode(p pair) {
	if l.suite.Game == nil {
		return
	}
	codes := l.suite.Game.Codes()
	if !slices.ContainsFunc(codes, func(code string) bool { return games.CodeMatches(p.name(), code) }) {
		l.wrong(p.key, "%s has no finding code %q%s", l.suite.Game.Name, p.name(), games.Suggest(p.name(), codes))
	}
}

func (l *loader) rubric(p pair) []Criterion {
	var rubric []Criterion
	for _, entry := range l.sequence(p) {
		before := len(l.mistakes)
		c := Criterion{Marks: -1, at: l.at(entry.value)}
		criterionFields.readAll(l, &c, entry)
		automatic := len(c.Deductions) > 0 || c.caseNames != nil
		switch {
		case len(l.mistakes) > before:
		case c.ID == "" || c.Marks < 0:
			l.wrong(entry.value, "a criterion needs id and marks")
		case c.Manual && automatic:
			l.wrong(entry.value, "criterion %q is manual, so it cannot have deductions or cases", c.ID)
		case !c.Manual && !automatic:
			l.wrong(entry.value, "criterion %q needs deductions, cases or manual: true", c.ID)
		default:
			l.checkAgainst(rubric, c)
		}
		if c.Title == "" {
			c.Title = c.ID
		}
		rubric = append(rubric, c)
	}
	return rubric
}

func (l *loader) checkAgainst(earlier []Criterion, c Criterion) {
	for _, other := range earlier {
		if other.ID == c.ID {
			l.add(c.at.Mistakef("duplicate criterion %q (first on line %d)", c.ID, other.at.Line))
		}
		for code := range c.Deductions {
			if _, twice := other.Deductions[code]; twice {
				l.add(c.at.Mistakef("%s already costs marks in criterion %q, and one cause may cost only once", code, other.ID))
			}
		}
	}
}

// linkRubrics runs last, because a criterion may name the cases of any document.
func (l *loader) linkRubrics() {
	for _, s := range l.file.Suites {
		for i := range s.Rubric {
			if c := &s.Rubric[i]; c.caseNames != nil {
				l.linkCases(c, l.file.Cases())
			}
		}
		if s.Toolchain.Build != "" && s.Toolchain.Command == "" {
			l.add(s.At.Mistakef("build needs command, which starts what was built"))
		}
	}
}

func (l *loader) linkCases(c *Criterion, cases []*Case) {
	chosen := cases
	if c.caseNames.Text != "all" {
		var names []string
		for _, each := range cases {
			names = append(names, each.Name)
		}
		chosen = nil
		for _, item := range c.caseNames.Items {
			i := slices.Index(names, item.Text)
			if i < 0 {
				l.add(item.At.Mistakef("there is no case %q%s", item.Text, games.Suggest(item.Text, names)))
				return
			}
			if slices.Contains(chosen, cases[i]) {
				l.add(item.At.Mistakef("case %q is listed twice", item.Text))
			}
			chosen = append(chosen, cases[i])
		}
	}
	weighted := byWeight(chosen)
	if c.Cases = weighted.Cases; weighted.Marks == 0 {
		l.add(c.caseNames.At.Mistakef("criterion %q has no case with a weight to share out its marks", c.ID))
	}
}

// byWeight returns the criterion in which each case is worth its weight.
func byWeight(cases []*Case) Criterion {
	all := Criterion{ID: "cases", Title: "The test cases"}
	for _, c := range cases {
		all.Marks += c.Weight
		all.Cases = append(all.Cases, Named[games.Marks]{c.Name, c.Weight})
	}
	return all
}

// HasDeductions says whether a rubric puts a price on any finding.
func HasDeductions(rubric []Criterion) bool {
	return slices.ContainsFunc(rubric, func(c Criterion) bool { return len(c.Deductions) > 0 })
}
