package scenarios

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// Values are read from each scalar's raw text, because YAML's own types
// would make the puzzle NULL vanish and the seed 010 mean eight.

// scalar returns a text that may be empty, and false after a mistake.
func (l *loader) scalar(p pair) (string, bool) {
	n := p.value
	hasForeignTag := n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!")
	switch {
	case n.Kind != yaml.ScalarNode:
		l.wrong(n, "%s must be a single value, not a list or mapping", p.name())
		return "", false
	case hasForeignTag:
		l.wrong(n, "unknown tag %s; put text that starts with ! in quotes", n.Tag)
		return "", false
	case n.Tag == "!!binary":
		return l.binary(p)
	}
	return n.Value, true
}

func (l *loader) binary(p pair) (string, bool) {
	encoded := strings.Join(strings.Fields(p.value.Value), "")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		l.wrong(p.value, "%s is marked !!binary, but is not base64", p.name())
		return "", false
	}
	return string(data), true
}

// text returns a text that is empty only after a mistake.
func (l *loader) text(p pair) string {
	text, ok := l.scalar(p)
	if ok && text == "" {
		l.wrong(p.key, "%s needs a value", p.name())
	}
	return text
}

// choice returns one of the choices, or "" after a mistake.
func (l *loader) choice(p pair, choices ...string) string {
	text := l.text(p)
	if text != "" && !slices.Contains(choices, text) {
		l.wrong(p.value, "unknown %s %q%s", p.name(), text, games.Suggest(text, choices))
		return ""
	}
	return text
}

func (l *loader) flag(p pair) bool {
	text := l.text(p)
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
		return false
	}
	l.wrong(p.value, "%s must be true or false, not %q", p.name(), text)
	return false
}

func (l *loader) wholeNumber(p pair, least, most uint32) uint32 {
	text := l.text(p)
	if text == "" {
		return 0
	}

	parsed, err := strconv.ParseUint(text, 10, 32)
	number := uint32(parsed)
	inRange := least <= number && number <= most
	if err != nil || !inRange {
		l.wrong(p.value, "%s must be a whole number from %d to %d, not %q", p.name(), least, most, text)
	}
	return number
}

func (l *loader) decimal(p pair, least, most float64) float64 {
	text := l.text(p)
	if text == "" {
		return 0
	}

	number, err := strconv.ParseFloat(text, 64)
	inRange := least <= number && number <= most // false for NaN
	if err != nil || !inRange {
		l.wrong(p.value, "%s must be a number from %g to %g, not %q", p.name(), least, most, text)
	}
	return number
}

func (l *loader) marks(p pair) games.Marks {
	text := l.text(p)
	if text == "" {
		return 0
	}

	marks, err := games.ParseMarks(text)
	if err != nil || marks < 0 {
		l.wrong(p.value, "%s must be a number of marks, 0 or more with at most two decimals, not %q", p.name(), text)
	}
	return marks
}

const maxNameBytes = 200

// checkPlainName checks a name that becomes a file or folder. Messages call it what.
func (l *loader) checkPlainName(n *yaml.Node, what, name string) {
	leavesFolder := strings.ContainsAny(name, `/\`) || strings.Trim(name, ". ") == ""
	switch {
	case leavesFolder:
		l.wrong(n, `%s %q must be a plain name, without / or \ and not only dots`, what, name)
	case strings.ContainsFunc(name, isASCIIControl):
		l.wrong(n, "%s %q must not hold control characters", what, name)
	case len(name) > maxNameBytes:
		l.wrong(n, "%s %.30q... is longer than the limit of %d bytes", what, name, maxNameBytes)
	}
}

func isASCIIControl(r rune) bool {
	return r < ' ' || r == 0x7f
}
