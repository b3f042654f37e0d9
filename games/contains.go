package games

import "strings"

// Contains says whether a part stands anywhere in a text. Letter case, white space and numbers count as they do in
// [Comparison.Compare], except that a blank at either end of the part has to be there. Patterns do not apply.
func (c Comparison) Contains(text, part string) bool {
	if !needsDrawing(part) { // a teacher may be looking for the colour itself
		text = c.shownText(text)
	}
	c.Patterns = nil
	part = c.foldCase(part)
	if c.Level.ignores(wordGaps) {
		return c.holds(" "+c.joinNormal(text, " ")+" ", anySpace().ReplaceAllString(part, " "))
	}
	asPrinted := Comparison{Level: Exact, IgnoreCase: c.IgnoreCase}.joinNormal(text, "\n")
	return c.holds(asPrinted, part) || c.Level != Exact && c.holds(c.joinNormal(text, "\n")+"\n", part)
}

var anySpace = LazyPattern(`\s+`)

func (c Comparison) joinNormal(text, separator string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		line = c.Normal(strings.TrimRight(line, "\r"))
		if line != "" || !c.Level.ignores(innerBlankLines) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, separator)
}

func (c Comparison) holds(text, part string) bool {
	if strings.Contains(text, part) {
		return true
	}
	for c.hasTolerance() && text != "" {
		_, found := c.startWithinTolerance(part, text)
		if found {
			return true
		}
		text = text[max(1, len(LeadingNumeral(text))):]
	}
	return false
}
