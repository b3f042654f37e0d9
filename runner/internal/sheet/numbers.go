package sheet

import (
	"strings"

	"playmark/games"
)

var commaNumber = games.LazyPattern(`^\d+,\d+$`)

// parseMarks accepts a decimal comma, and the minus that word processors type.
func parseMarks(text string) (games.Marks, error) {
	plain := strings.NewReplacer(",", ".", "−", "-", "–", "-").Replace(strings.TrimSpace(text))
	return games.ParseMarks(plain)
}

func usesDecimalComma(rows []row) bool {
	for _, r := range rows {
		for _, value := range r.values() {
			if commaNumber().MatchString(value) {
				return true
			}
		}
	}
	return false
}
