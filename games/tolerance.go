package games

import (
	"math"
	"strconv"
)

func (c Comparison) hasTolerance() bool {
	return c.Tolerance != 0
}

// sameWithinTolerance compares the numbers in two texts by value, and the rest byte by byte.
func (c Comparison) sameWithinTolerance(a, b string) bool {
	for a != "" && b != "" {
		x, aHasNumber := leadingNumeral(a)
		y, bHasNumber := leadingNumeral(b)

		switch {
		case aHasNumber && bHasNumber:
			if !c.nearEnough(x, y) {
				return false
			}
			a, b = a[len(x.text):], b[len(y.text):]
		case a[0] == b[0]:
			a, b = a[1:], b[1:]
		default:
			return false
		}
	}
	return a == b
}

// roundingError allows for binary fractions, in which 0.31 - 0.30 is a hair above 0.01.
const roundingError = 4e-16

func (c Comparison) nearEnough(x, y numeral) bool {
	slack := roundingError * (math.Abs(x.value) + math.Abs(y.value))
	return x.text == y.text || math.Abs(x.value-y.value) <= c.Tolerance+slack
}

// A numeral is a number as it was printed.
type numeral struct {
	text  string
	value float64
}

var numeralPattern = LazyPattern(`^[-+]?(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`)

func leadingNumeral(text string) (numeral, bool) {
	digits := numeralPattern().FindString(text)
	value, err := strconv.ParseFloat(digits, 64)
	return numeral{text: digits, value: value}, err == nil
}
