package answers

import (
	"fmt"
	"strings"

	"playmark/games"
)

// A spelling is another way to write values, with what turns it into the usual one. "1,500" may be one number or two,
// so a spelling is taken to be a program's only if its runs then agree better with the reference's.
type spelling struct {
	respell func(line string) string
	// doubt is what a person has to decide, or "".
	doubt string
}

var (
	decimalComma = games.LazyPattern(`(\d),(\d)`)
	thousands    = games.LazyPattern(`\d{1,3}(?:[,']\d{3})+\b`)
	radixPrefix  = games.LazyPattern(`\b0[xXbo]([0-9a-fA-F])`)
	leader       = games.LazyPattern(`([\pL\d] ?)(?:\.{2,}|_{2,}|-{3,})( ?[\pL\d])`)
	twoUnits     = games.LazyPattern(`(\d+) \pL+,?(?: \pL+)? (\d\d?)( \pL+)`)
)

var spellings = []spelling{
	{respell: func(s string) string { return decimalComma().ReplaceAllString(s, "$1.$2") }},
	{respell: joinThousands},
	{respell: func(s string) string { return radixPrefix().ReplaceAllString(s, "$1") }},
	{respell: func(s string) string { return leader().ReplaceAllString(s, "$1 $2") }},
	{respell: joinUnits, doubt: "it writes a decimal number as two numbers with units"},
}

func joinThousands(line string) string {
	return thousands().ReplaceAllStringFunc(line, strings.NewReplacer(",", "", "'", "").Replace)
}

// joinUnits turns "10 dollars and 5 cents" into "10.05 cents".
func joinUnits(line string) string {
	return twoUnits().ReplaceAllStringFunc(line, func(amount string) string {
		parts := twoUnits().FindStringSubmatch(amount)
		return fmt.Sprintf("%s.%02s%s", parts[1], parts[2], parts[3])
	})
}

// shows says whether any short run has something to respell.
func (s spelling) shows(pairs []Pair) bool {
	for _, pair := range pairs {
		if !pair.Actual.isLong() && s.respell(pair.Actual.Screen) != pair.Actual.Screen {
			return true
		}
	}
	return false
}

// discord adds up the outcomes of the short runs, of which Right is 0.
func (r *Reader) discord(pairs []Pair) Outcome {
	var sum Outcome
	for _, pair := range pairs {
		if !pair.Actual.isLong() {
			sum += r.Judge(pair).Outcome
		}
	}
	return sum
}
