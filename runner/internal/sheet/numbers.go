package sheet

import (
	"strings"

	"playmark/games"
)

// parseMarks accepts a decimal comma, and the minus that word processors type.
func parseMarks(text string) (games.Marks, error) {
	plain := strings.NewReplacer(",", ".", "−", "-", "–", "-").Replace(strings.TrimSpace(text))
	return games.ParseMarks(plain)
}

var (
	// fractional has the decimal sign as its group. Three digits after a sign could be thousands, and say nothing.
	fractional = games.LazyPattern(`^-?[\d., ]*\d([.,])(?:\d\d?|\d{4,})$`)
	thousands  = games.LazyPattern(`^(\d{1,3})[., ](\d{3}(?:[.,]\d+)?)$`)
)

// parseMaximum also reads 1,000.00. It returns 0 for what is no number.
func parseMaximum(text string) games.Marks {
	if fractional().MatchString(text) {
		text = thousands().ReplaceAllString(text, "$1$2")
	}
	maximum, _ := parseMarks(text)
	return maximum
}

// decimalSign returns "." or ",", or nothing if no mark shows it. Names, sections and comments have no say.
// The stated maximum comes first, since the LMS wrote it; then the column itself, and then the other assignments.
func (b *book) decimalSign() (string, error) {
	if match := fractional().FindStringSubmatch(b.statedMaximum()); match != nil {
		return match[1], nil
	}
	sign, err := b.decimalSignIn([]int{b.marksColumn})
	if sign != "" || err != nil {
		return sign, err
	}
	return b.decimalSignIn(b.assignmentColumns())
}

func (b *book) decimalSignIn(columns []int) (sign string, err error) {
	var example string
	for _, r := range b.body {
		for _, column := range columns {
			match := fractional().FindStringSubmatch(r.at(column))
			switch {
			case match == nil:
			case sign == "":
				example, sign = match[0], match[1]
			case match[1] != sign:
				return "", b.mistake(r, "the marks %s and %s have different decimal signs; use one", example, match[0])
			}
		}
	}
	return sign, nil
}
