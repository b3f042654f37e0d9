package returned

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A Comparison says when a function has returned what it should.
type Comparison struct {
	// Case is the case's own, of which the tolerance and IgnoreCase apply.
	Case games.Comparison
	// IsC is set for C and C++, where an integer may stand for a boolean or a character, and a float has seven digits.
	IsC bool
}

// Same compares lists in order, and sets and mappings in any order.
func (c Comparison) Same(expected, actual Value) bool {
	switch {
	case c.IsC && c.isSameInC(expected, actual):
		return true
	case expected.kind != actual.kind:
		return false
	case expected.kind == list:
		return slices.EqualFunc(expected.items, actual.items, c.Same)
	case expected.kind == mapping:
		return c.sameMapping(expected, actual)
	case expected.kind == text:
		return expected.text == actual.text || c.Case.IgnoreCase && strings.EqualFold(expected.text, actual.text)
	case expected.isNumber() && actual.isNumber():
		return c.Case.NearEnough(expected.text, actual.text) || c.differOnlyByRounding(expected, actual)
	default:
		return expected.isNothing() && actual.isNothing() || expected.plainWord() == actual.plainWord()
	}
}

func (c Comparison) isSameInC(expected, actual Value) bool {
	number, isNumber := actual.asInteger()
	if expected.isBoolean() && isNumber {
		return (number != 0) == (expected.plainWord() == "true")
	}
	wanted, wantsNumber := expected.asInteger()
	return isNumber && wantsNumber && number == wanted
}

// asInteger gives a boolean or a character the value that it has in C.
func (v Value) asInteger() (int64, bool) {
	switch {
	case v.kind == text && len(v.text) == 1:
		return int64(v.text[0]), true
	case v.kind != word:
		return 0, false
	case v.plainWord() == "true":
		return 1, true
	case v.plainWord() == "false":
		return 0, true
	}
	number, err := strconv.ParseInt(v.text, 10, 64)
	return number, err == nil
}

func (c Comparison) sameMapping(expected, actual Value) bool {
	positions := make(map[string]int, len(actual.items))
	for i, key := range actual.items {
		positions[key.asKey()] = i
	}
	for i, key := range expected.items {
		at, found := positions[key.asKey()]
		if !found || !c.Same(expected.values[i], actual.values[at]) {
			return false
		}
	}
	return len(expected.items) == len(actual.items)
}

// asKey is the same for 1 and 1.0, and for True and true.
func (v Value) asKey() string {
	if v.kind != word {
		return v.String()
	}
	return strings.TrimSuffix(v.plainWord(), ".0")
}

// differOnlyByRounding forgives what the order of a sum can change, but nothing between two whole numbers.
func (c Comparison) differOnlyByRounding(expected, actual Value) bool {
	const largestExact = 1 << 53
	x, _ := strconv.ParseFloat(expected.text, 64)
	y, _ := strconv.ParseFloat(actual.text, 64)
	areWhole := x == math.Trunc(x) && y == math.Trunc(y)
	areIntegers := !strings.ContainsAny(expected.text+actual.text, ".eE")
	if areIntegers || areWhole && math.Abs(x) < largestExact {
		return false
	}

	share := 1e-9
	if c.IsC {
		share = 1e-6
	}
	if x == 0 || y == 0 {
		return math.Abs(x-y) <= share/1000
	}
	return math.Abs(x-y) <= share*math.Abs(x)
}

func (v Value) isNumber() bool {
	return games.LeadingNumeral(v.text) == v.text
}

func (v Value) isBoolean() bool {
	return v.kind == word && (v.plainWord() == "true" || v.plainWord() == "false")
}

var otherSpellings = strings.NewReplacer(".inf", "inf", ".nan", "nan", "-nan", "nan")

// plainWord is the same for YAML's spelling of a word, and each language's.
func (v Value) plainWord() string {
	return otherSpellings.Replace(strings.ToLower(v.text))
}
