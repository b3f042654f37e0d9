package games

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A Level says how much white space counts in a comparison.
type Level string

// The levels.
const (
	Exact Level = "exact"
	Trim  Level = "trim"  // not at the ends of lines, nor blank lines at either end
	Words Level = "words" // only as a separator
)

// A Comparison says when two texts are the same. Line ends never count.
type Comparison struct {
	Level      Level
	IgnoreCase bool
	// Tolerance is how far two numbers may be apart.
	Tolerance float64
	// Patterns match the parts of a line that vary. Two matches of one pattern are the same.
	Patterns []*regexp.Regexp
}

// Normal returns a line without the differences that do not count, numbers aside.
func (c Comparison) Normal(line string) string {
	for i, pattern := range c.Patterns {
		line = pattern.ReplaceAllLiteralString(line, string(rune(0xF0000+i))) // private use, so never real output
	}
	switch c.Level {
	case Trim:
		line = strings.TrimRight(line, " \t\r")
	case Words:
		line = strings.Join(strings.Fields(line), " ")
	}
	if c.IgnoreCase {
		// ToLower alone would turn all bytes that are not UTF-8 into the same character.
		var folded strings.Builder
		for i, r := range line {
			if r == '\ufffd' {
				folded.WriteByte(line[i])
			} else {
				folded.WriteString(strings.ToLower(string(r)))
			}
		}
		line = folded.String()
	}
	return line
}

// Same compares two results of Normal.
func (c Comparison) Same(a, b string) bool {
	if a == b || c.Tolerance == 0 {
		return a == b
	}
	for a != "" && b != "" {
		x, aWidth := leadingNumber(a)
		y, bWidth := leadingNumber(b)
		switch {
		case aWidth > 0 && bWidth > 0:
			// In binary, 0.31 - 0.30 is a hair above 0.01.
			slack := 4e-16 * (math.Abs(x) + math.Abs(y))
			if a[:aWidth] != b[:bWidth] && math.Abs(x-y) > c.Tolerance+slack {
				return false
			}
			a, b = a[aWidth:], b[bWidth:]
		case a[0] == b[0]:
			a, b = a[1:], b[1:]
		default:
			return false
		}
	}
	return a == b
}

var number = LazyPattern(`^[-+]?(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`)

func leadingNumber(text string) (float64, int) {
	digits := number().FindString(text)
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return 0, 0
	}
	return value, len(digits)
}
