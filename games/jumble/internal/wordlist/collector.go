package wordlist

import "strings"

// A collector joins words into the text of a list. It copies none as long as they are one stretch of the source.
type collector struct {
	source string
	// start and end bound the stretch.
	start, end int
	copied     strings.Builder
}

// keep takes whole lines of the source as they stand.
func (c *collector) keep(start, end int) {
	switch {
	case start == end:
	case c.isCopying():
		c.write(c.source[start:end])
	case c.start == c.end:
		c.start, c.end = start, end
	case c.end == start:
		c.end = end
	default:
		c.write(c.source[start:end])
	}
}

// add takes a word that the source spells in another way.
func (c *collector) add(word string) {
	c.write(word)
	c.copied.WriteByte('\n')
}

func (c *collector) isCopying() bool {
	return c.copied.Len() > 0
}

func (c *collector) write(text string) {
	if !c.isCopying() {
		c.copied.Grow(len(c.source) + 1)
		c.copied.WriteString(c.source[c.start:c.end])
	}
	c.copied.WriteString(text)
}

func (c *collector) String() string {
	if c.isCopying() {
		return c.copied.String()
	}
	return c.source[c.start:c.end]
}
