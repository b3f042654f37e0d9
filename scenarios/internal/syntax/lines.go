package syntax

import "bytes"

// lineBreaks are all that yaml.v3 counts. CR LF stands before CR, so that it counts once.
var lineBreaks = []string{"\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"}

// LineStarts returns the offset of each line, counting lines as a [yaml.Node] does.
func LineStarts(text []byte) []int {
	starts := []int{0}
	for i := 0; i < len(text); i++ {
		lineBreak := LineBreakAt(text, i)
		if lineBreak != "" {
			i += len(lineBreak) - 1
			starts = append(starts, i+1)
		}
	}
	return starts
}

// LineBreakAt returns the line break that starts at an offset, or "" if none does.
func LineBreakAt(text []byte, offset int) string {
	switch text[offset] {
	case '\n', '\r', 0xc2, 0xe2: // the first bytes of lineBreaks
		for _, lineBreak := range lineBreaks {
			if bytes.HasPrefix(text[offset:], []byte(lineBreak)) {
				return lineBreak
			}
		}
	}
	return ""
}
