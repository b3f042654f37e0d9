package games

import (
	"regexp"
	"sync"
)

// firstPlaceholder stands for a match of the first pattern. It is for private use, so never real output.
const firstPlaceholder = '\U000F0000'

// withoutWhatVaries squeezes a line, and puts a placeholder for each match of a pattern.
// A pattern may be written for the line as it is printed, or as the level sees it.
func (c Comparison) withoutWhatVaries(line string) string {
	line = c.Level.squeeze(c.maskPatterns(line))
	if c.Level.ignores(trailingBlanks) {
		line = c.maskPatterns(line)
	}
	return line
}

func (c Comparison) maskPatterns(line string) string {
	for i, pattern := range c.Patterns {
		if c.IgnoreCase {
			pattern = inAnyCase(pattern)
		}
		line = pattern.ReplaceAllLiteralString(line, string(firstPlaceholder+rune(i)))
	}
	return line
}

// caselessPatterns holds the results of inAnyCase, by the text of the pattern.
var caselessPatterns sync.Map

func inAnyCase(pattern *regexp.Regexp) *regexp.Regexp {
	caseless, known := caselessPatterns.Load(pattern.String())
	if !known {
		caseless = regexp.MustCompile("(?i)" + pattern.String())
		caselessPatterns.Store(pattern.String(), caseless)
	}
	return caseless.(*regexp.Regexp)
}

// sameWithoutPatterns sees to it that a pattern only ever lets more pass. It could do otherwise by matching
// in just one of two texts, such as the one in which the words are on one line.
func (c Comparison) sameWithoutPatterns(expected, actual Content, lenientEnd bool) (bool, error) {
	if len(c.Patterns) == 0 {
		return false, nil
	}
	c.Patterns = nil
	first, err := c.firstMismatch(expected, actual, lenientEnd)
	return first == nil, err
}
