package games

import (
	"math"
	"math/big"
	"strconv"
)

func (c Comparison) hasTolerance() bool {
	return c.Tolerance != 0 || c.TolerancePercent != 0
}

// startWithinTolerance says whether a text starts with the expected one, and returns what follows.
// It compares numbers by value, and the rest byte by byte.
func (c Comparison) startWithinTolerance(expected, actual string) (rest string, ok bool) {
	for expected != "" && actual != "" {
		x, y := LeadingNumeral(expected), LeadingNumeral(actual)
		switch {
		case x != "" && y != "":
			if !c.NearEnough(x, y) {
				return "", false
			}
			expected, actual = expected[len(x):], actual[len(y):]
		case expected[0] == actual[0]:
			expected, actual = expected[1:], actual[1:]
		default:
			return "", false
		}
	}
	return actual, expected == ""
}

// NearEnough says whether two results of [LeadingNumeral] are within the tolerance, or without one have the same value.
// The answer is exact: binary fractions would put 0.31 - 0.30 above 0.01, and blur long integers.
func (c Comparison) NearEnough(expected, actual string) bool {
	if expected == actual {
		return true
	}
	near, isClear := c.roughlyNear(expected, actual)
	if isClear {
		return near
	}

	const maxDigits = 10_000
	if max(len(expected), len(actual)) > maxDigits {
		return false
	}
	x, y := exactly(expected), exactly(actual)
	allowed := new(big.Rat).Abs(x)
	allowed.Mul(allowed, asWritten(c.TolerancePercent))
	allowed.Mul(allowed, big.NewRat(1, 100))
	allowed.Add(allowed, asWritten(c.Tolerance))

	distance := new(big.Rat).Sub(x, y)
	return distance.Abs(distance).Cmp(allowed) <= 0
}

// roughlyNear is the quick way, for numbers that are not close to the edge of the tolerance.
func (c Comparison) roughlyNear(expected, actual string) (near, isClear bool) {
	x, _ := strconv.ParseFloat(expected, 64) // infinite if it is too large, which makes nothing clear
	y, _ := strconv.ParseFloat(actual, 64)
	allowed := c.Tolerance + math.Abs(x)*c.TolerancePercent/100
	margin := allowed - math.Abs(x-y)
	roundingError := 1e-14*(math.Abs(x)+math.Abs(y)+allowed) + 1e-300
	return margin > 0, math.Abs(margin) > roundingError
}

func exactly(numeral string) *big.Rat {
	value, _ := new(big.Rat).SetString(numeral)
	return value
}

// asWritten returns the decimal that a person wrote, and not the binary fraction nearest to it.
func asWritten(number float64) *big.Rat {
	return exactly(strconv.FormatFloat(number, 'e', -1, 64))
}

// maxExponentDigits keeps exact arithmetic quick.
const maxExponentDigits = 4

// LeadingNumeral returns the number that a text starts with, such as -12, .5 or 1.5e-3, or else "".
func LeadingNumeral(text string) string {
	start := afterSign(text, 0)
	end := afterDigits(text, start)
	if end < len(text) && text[end] == '.' && afterDigits(text, end+1) > end+1 {
		end = afterDigits(text, end+1)
	}
	if end == start {
		return ""
	}

	if end < len(text) && (text[end] == 'e' || text[end] == 'E') {
		exponent := afterSign(text, end+1)
		digits := afterDigits(text, exponent) - exponent
		if 0 < digits && digits <= maxExponentDigits {
			end = exponent + digits
		}
	}
	return text[:end]
}

func afterSign(text string, at int) int {
	if at < len(text) && (text[at] == '-' || text[at] == '+') {
		return at + 1
	}
	return at
}

func afterDigits(text string, at int) int {
	for at < len(text) && '0' <= text[at] && text[at] <= '9' {
		at++
	}
	return at
}
