package answers

import (
	"fmt"
	"slices"
	"strings"
)

// A comparison is the judging of one pair of runs.
type comparison struct {
	*Reader
	expected, actual *text

	// These are found by compare, without regard to the program's other runs.
	values matching
	// surroundings holds where the program has each passage.
	surroundings []stretch
	messages     []messagePair
	added        []message
	// labels pairs the words around those values whose label is no answer.
	labels []messagePair

	// fault is the first wrong answer. It is final if it rests on more than which words are wording.
	fault     *Verdict
	isFinal   bool
	doubts    []string
	renamings []Renaming
}

// compare lines up the answers of a marked run with those of its reference.
func (r *Reader) compare(actual *text) *comparison {
	c := &comparison{Reader: r, expected: actual.reference, actual: actual}
	steps := []func(){
		c.findPictures, c.findPassages, c.setAsideAdditions, c.matchValues, c.pairMessages, c.checkInputWasRead,
	}
	for _, step := range steps {
		if c.fault == nil {
			step()
		}
	}
	return c
}

// inTurns says whether both runs show where they waited.
func (c *comparison) inTurns() bool {
	return len(c.expected.Typed) > 0 && len(c.actual.Typed) > 0
}

// checkInputWasRead is for a run in which the reference does nothing but ask, so that its asking is its answer.
func (c *comparison) checkInputWasRead() {
	for each := range c.expected.tokens() {
		if each.role != prompt && each.role != constant && each.kind != symbol || each.role == verbatim {
			return
		}
	}
	if read, wanted := len(c.actual.Typed), len(c.expected.Typed); read < wanted {
		c.fail(c.expected.linesOf(read), nil, "the program reads %d of the lines, and should read %d", read, wanted)
	}
}

// checkCharacters keeps a control character from passing as wording because every run has it.
func (c *comparison) checkCharacters() {
	for _, l := range c.actual.lines {
		isOdd := func(t token) bool { return isGarbled(t.key) && !strings.Contains(c.expected.Screen, t.key) }
		if at := slices.IndexFunc(l.tokens, isOdd); at >= 0 {
			c.doubt("line %d also has %q", l.number, l.tokens[at].key)
			return
		}
	}
}

func (c *comparison) fail(expected, actual []*line, format string, args ...any) {
	if c.fault == nil {
		reason := fmt.Sprintf(format, args...)
		c.fault = &Verdict{Outcome: Wrong, Reason: reason, Expected: excerptOf(expected), Actual: excerptOf(actual)}
	}
}

// failAt reports one wrong answer. Either line may be nil, where the other has no partner.
func (c *comparison) failAt(expected *line, want string, actual *line, got string) {
	switch {
	case actual == nil:
		c.fail([]*line{expected}, nil, "the answer %.80q is missing", want)
	case expected == nil:
		c.fail(nil, []*line{actual}, "line %d has the answer %.80q, which should not be there", actual.number, got)
	default:
		c.fail([]*line{expected}, []*line{actual},
			"line %d has the answer %.80q, expected %.80q", actual.number, got, want)
	}
}

func (c *comparison) doubt(format string, args ...any) {
	doubt := fmt.Sprintf(format, args...)
	if len(c.doubts) < maxDoubts && !slices.Contains(c.doubts, doubt) {
		c.doubts = append(c.doubts, doubt)
	}
}

const maxDoubts = 5

func (c *comparison) verdict() Verdict {
	switch {
	case c.fault != nil:
		return *c.fault
	case c.doubts != nil:
		return Verdict{Outcome: Unsure, Reason: strings.Join(c.doubts, "; "), Doubts: c.doubts, Renamings: c.renamings}
	}
	return Verdict{Outcome: Right}
}

func excerptOf(lines []*line) Excerpt {
	if len(lines) == 0 {
		return Excerpt{}
	}
	var text strings.Builder
	for i, l := range lines {
		if i > 0 {
			text.WriteString(strings.Repeat("\n", max(l.number-lines[i-1].number, 1)))
		}
		if l.turn > 0 {
			text.WriteString(l.printed)
		} else {
			text.WriteString(l.withoutPrompt())
		}
	}
	return Excerpt{FirstLine: lines[0].number, Text: text.String()}
}

// withoutPrompt cuts off the questions that a pipe leaves at the start of a line.
func (l *line) withoutPrompt() string {
	first := slices.IndexFunc(l.tokens, func(t token) bool { return t.role != prompt })
	if first <= 0 || !strings.HasPrefix(l.printed, l.text[:l.tokens[first].start]) {
		return l.printed
	}
	return l.printed[l.tokens[first].start:]
}
