package scenarios

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// A price is the value of one deduction. Both parts are equal for a flat one.
type price struct{ rare, always games.Marks }

var underPrice = fields[price]{
	{
		name:  "rare",
		help:  "What the finding costs at least, when it shows on very few runs.",
		shape: "number",
		read:  func(l *loader, cost *price, p pair) { cost.rare = l.marks(p) },
	},
	{
		name:  "always",
		help:  "What it costs when it shows on every run. In between, the cost grows with the share of the runs.",
		shape: "number",
		read:  func(l *loader, cost *price, p pair) { cost.always = l.marks(p) },
	},
}

func (l *loader) price(p pair) price {
	if p.value.Kind == yaml.SequenceNode {
		l.wrong(p.value, "%s must be a number of marks, or two as in {rare: 2, always: 6}", p.name())
		return price{}
	}
	if p.value.Kind != yaml.MappingNode {
		flat := l.marks(p)
		return price{rare: flat, always: flat}
	}

	start := l.checkpoint()
	cost := price{rare: marksNotGiven, always: marksNotGiven}
	underPrice.readMapping(l, &cost, p)
	switch {
	case !l.cleanSince(start):
	case cost.rare == marksNotGiven || cost.always == marksNotGiven:
		l.wrong(p.value, "%s needs both rare and always", p.name())
	case cost.rare > cost.always:
		l.wrong(p.value, "%s cannot cost more when it is rare (%s) than when it always shows (%s)",
			p.name(), cost.rare, cost.always)
	}
	return cost
}

// priceText writes the price of one of a criterion's deductions as a suite gives it.
func priceText(c Criterion, pattern string) string {
	rare, grows := c.Rare[pattern]
	if !grows {
		return c.Deductions[pattern].String()
	}
	return fmt.Sprintf("{rare: %s, always: %s}", rare, c.Deductions[pattern])
}
