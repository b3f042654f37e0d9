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

// reservedIDs are those of overrides, and the columns that stand beside the criteria in a table of marks.
var reservedIDs = []string{Adjustment, Excused, "id", "name", "late", "status", "score", "max_score", "pending_marks"}

// A Criterion is one line of a rubric.
type Criterion struct {
	ID         string                 `json:"id"`
	Title      string                 `json:"title"`
	Marks      games.Marks            `json:"marks"`
	Manual     bool                   `json:"manual,omitempty"`
	Deductions map[string]games.Marks `json:"deductions,omitempty"`
	// Rare has the least cost of each deduction that grows with the share of failed runs. Deductions has its greatest.
	Rare map[string]games.Marks `json:"rare,omitempty"`
	// Cases gives the weight of each case that shares out the marks.
	Cases []Named[games.Marks] `json:"cases,omitempty"`
	// AllOrNothing makes one failed case cost all the marks.
	AllOrNothing bool `json:"all_or_nothing,omitempty"`
	// Provisional leaves pending what is not deducted.
	Provisional bool `json:"provisional,omitempty"`

	// caseNames is the key cases as written, from which linkRubric makes Cases.
	caseNames *games.Value
	at        games.Place
	// deductionAt holds the place of each key of Deductions.
	deductionAt map[string]games.Place
}

// PlaceOf returns where a key of Deductions was written.
func (c Criterion) PlaceOf(deduction string) games.Place {
	return c.deductionAt[deduction]
}

// HasDeductions says whether a rubric puts a price on any finding.
func HasDeductions(rubric []Criterion) bool {
	return slices.ContainsFunc(rubric, func(c Criterion) bool { return len(c.Deductions) > 0 })
}

var rubricFields = fields[Marking]{
	{
		name:  "rubric",
		help:  "The criteria. Without one, each case is worth its weight.",
		shape: "rubric",
		role:  pricesOrShows,
		read:  readRubric,
	},
}

// underRubric are the keys of a criterion. For the public copy, publicCriterion writes them.
var underRubric = fields[Criterion]{
	{
		name:  "id",
		help:  "Names the criterion in results and overrides.",
		shape: "text",
		read:  readCriterionID,
	},
	{
		name:  "title",
		help:  "What feedback calls it; the id by default.",
		shape: "text",
		read:  func(l *loader, c *Criterion, p pair) { c.Title = l.text(p) },
	},
	{
		name:  "marks",
		help:  "What it is worth.",
		shape: "number",
		read:  func(l *loader, c *Criterion, p pair) { c.Marks = l.marks(p) },
	},
	{
		name:  "deductions",
		help:  "What each finding code, or a family such as memory/*, costs: marks, or {rare, always}.",
		shape: "deductions",
		read:  readDeductions,
	},
	{
		name:  "cases",
		help:  "all, or the names of the cases that share out its marks by weight.",
		shape: "list",
		read:  func(l *loader, c *Criterion, p pair) { c.caseNames = new(l.list(p)) },
	},
	{
		name:  "all_or_nothing",
		help:  "Whether one failed case costs all its marks.",
		shape: "flag",
		read:  func(l *loader, c *Criterion, p pair) { c.AllOrNothing = l.flag(p) },
	},
	{
		name:  "provisional",
		help:  "Whether the marks that are not lost stay pending; publish sets it where hidden cases may cost more.",
		shape: "flag",
		read:  func(l *loader, c *Criterion, p pair) { c.Provisional = l.flag(p) },
	},
	{
		name:  "manual",
		help:  "Whether a person gives these marks.",
		shape: "flag",
		read:  func(l *loader, c *Criterion, p pair) { c.Manual = l.flag(p) },
	},
}

// marksNotGiven tells a criterion without the key marks from one that is worth 0.
const marksNotGiven games.Marks = -1

func readRubric(l *loader, m *Marking, p pair) {
	for _, entry := range l.sequence(p) {
		start := l.checkpoint()
		criterion := Criterion{Marks: marksNotGiven, at: l.at(entry.value)}
		underRubric.readMapping(l, &criterion, entry)
		if l.cleanSince(start) {
			l.checkCriterion(criterion, m.Rubric)
		}

		if criterion.Title == "" {
			criterion.Title = criterion.ID
		}
		m.Rubric = append(m.Rubric, criterion)
	}
}

func readCriterionID(l *loader, c *Criterion, p pair) {
	c.ID = l.text(p)
	if slices.Contains(reservedIDs, c.ID) {
		l.wrong(p.value, "the id %q is reserved", c.ID)
	}
}

func readDeductions(l *loader, c *Criterion, p pair) {
	c.Deductions = map[string]games.Marks{}
	c.deductionAt = map[string]games.Place{}
	for _, deduction := range l.pairs(p.name(), p.value) {
		c.deductionAt[deduction.name()] = l.at(deduction.key)
		c.setPrice(deduction.name(), l.price(deduction))
		l.checkFindingCode(deduction)
	}
}

func (c *Criterion) setPrice(pattern string, cost price) {
	c.Deductions[pattern] = cost.always
	if cost.rare == cost.always {
		return
	}
	if c.Rare == nil {
		c.Rare = map[string]games.Marks{}
	}
	c.Rare[pattern] = cost.rare
}
