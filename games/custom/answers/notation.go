package answers

import (
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A number may be written in another way without being wrong. Only a person knows whether that is allowed.

func (c *comparison) checkNotation() {
	for _, pair := range c.values.pairs {
		want, got := pair[0], pair[1]
		if want.token().isAnswer() && !c.sameValue(want, got) {
			c.doubt("it writes %s for %s", got, want)
			return
		}
	}
}

// isOtherwiseWritten is true of 97.88 for 97.9, 05 for 5 and "E: 3" for "e: 3". The assignment may be about just that.
func isOtherwiseWritten(want, got value) bool {
	if want.token().kind != number || got.token().kind != number {
		return want.isNameOfRow() && strings.EqualFold(want.String(), got.String())
	}
	if want.mayHaveDash() || got.mayHaveDash() {
		return strings.TrimPrefix(want.token().key, "-") == strings.TrimPrefix(got.token().key, "-")
	}
	x, y := want.String(), got.String()
	if len(x) > len(y) {
		x, y = y, x
	}
	if x, y := want.token().key, got.token().key; x != y && unpadded(x) == unpadded(y) {
		return len(want.tokens) > 1 && len(got.tokens) > 1 // a bare 001 is as likely the digits of 100, reversed
	}

	_, few, hasPoint := strings.Cut(x, ".")
	_, many, _ := strings.Cut(y, ".")
	if !hasPoint || len(many) <= len(few) || strings.ContainsAny(x+y, "eE") {
		return false
	}
	halfOfLastPlace, _ := strconv.ParseFloat("0."+strings.Repeat("0", len(few))+"5", 64)
	return games.Comparison{Tolerance: halfOfLastPlace}.NearEnough(x, y)
}

// isNameOfRow is true of the word in "pen 3.00".
func (v value) isNameOfRow() bool {
	isNumber := func(t token) bool { return t.kind == number }
	return v.index == 0 && slices.ContainsFunc(v.tokens[1:], isNumber)
}

// unpadded returns a number's key without the zeros that fill a column.
func unpadded(key string) string {
	for len(key) > 1 && key[0] == '0' && key[1] != '.' {
		key = key[1:]
	}
	return key
}

// mayHaveDash is true of the number in "Sum-5", which may be 5 or -5.
func (v value) mayHaveDash() bool {
	at := v.token().start
	return v.text[at] == '-' && at > 0 && isLetter(rune(v.text[at-1]))
}

// runTogether is true of "10065" for "100 65", and of "1,000" for "1000".
func runTogether(want, got []value) bool {
	join := func(values []value) (digits string, count int) {
		var joined strings.Builder
		for _, v := range values {
			if v.token().isAnswer() {
				joined.WriteString(strings.TrimPrefix(v.String(), "-"))
				count++
			}
		}
		return joined.String(), count
	}
	wanted, wantedCount := join(want)
	given, givenCount := join(got)
	return wanted == given && wantedCount != givenCount && countMinus(want) == countMinus(got)
}

func countMinus(values []value) int {
	count := 0
	for _, v := range values {
		if at := v.token().start; v.token().isAnswer() && (v.text[at] == '-' || at > 0 && v.text[at-1] == '-') {
			count++
		}
	}
	return count
}
