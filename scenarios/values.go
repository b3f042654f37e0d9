package scenarios

import (
	"bytes"
	"encoding/base64"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

// Values are read from each scalar's raw text, because YAML's own types
// would make the puzzle NULL vanish and the seed 010 mean eight.

// A pair is a key and its value. The key's text names the value in messages.
type pair struct{ key, value *yaml.Node }

func (p pair) name() string { return p.key.Value }

// with returns a part of the value, under the same name.
func (p pair) with(part *yaml.Node) pair { return pair{p.key, resolve(part)} }

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0
}

// pairs returns a mapping's entries, followed by those that it merges in with <<.
func (l *loader) pairs(what string, n *yaml.Node) []pair {
	if n = resolve(n); n.Kind != yaml.MappingNode {
		if !isEmpty(n) {
			l.wrong(n, "%s must be a mapping of keys to values", what)
		}
		return nil
	}
	all := make([]pair, 0, len(n.Content)/2)
	var merged []*yaml.Node
	seen := make(map[string]int, 8)
	for i := 0; i < len(n.Content); i += 2 {
		p := pair{resolve(n.Content[i]), resolve(n.Content[i+1])}
		if p.key.Kind != yaml.ScalarNode {
			l.wrong(p.key, "a key must be a name")
			continue
		}
		if line, twice := seen[p.name()]; twice {
			l.wrong(p.key, "duplicate key %q (first on line %d)", p.name(), line)
			continue
		}
		switch seen[p.name()] = p.key.Line; {
		case p.key.Tag != "!!merge":
			all = append(all, p)
		case p.value.Kind == yaml.SequenceNode:
			merged = p.value.Content
		default:
			merged = []*yaml.Node{p.value}
		}
	}
	for _, source := range merged {
		for _, p := range l.pairs("what << merges", source) {
			if _, own := seen[p.name()]; !own {
				seen[p.name()], all = p.key.Line, append(all, p)
			}
		}
	}
	return all
}

// scalar returns a text that may be empty.
func (l *loader) scalar(p pair) (string, bool) {
	switch n := p.value; {
	case n.Kind != yaml.ScalarNode:
		l.wrong(n, "%s must be a single value, not a list or mapping", p.name())
	case n.Tag == "!!binary":
		data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(n.Value), ""))
		if err == nil {
			return string(data), true
		}
		l.wrong(n, "%s is marked !!binary, but is not base64", p.name())
	case n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!"):
		l.wrong(n, "unknown tag %s; put text that starts with ! in quotes", n.Tag)
	default:
		return n.Value, true
	}
	return "", false
}

// text returns a text, and is empty only after a mistake.
func (l *loader) text(p pair) string {
	text, ok := l.scalar(p)
	if ok && text == "" {
		l.wrong(p.key, "%s needs a value", p.name())
	}
	return text
}

func (l *loader) choice(p pair, choices ...string) string {
	text := l.text(p)
	if text != "" && !slices.Contains(choices, text) {
		l.wrong(p.value, "unknown %s %q%s", p.name(), text, games.Suggest(text, choices))
		return ""
	}
	return text
}

func (l *loader) flag(p pair) bool {
	switch text := l.text(p); strings.ToLower(text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		l.wrong(p.value, "%s must be true or false, not %q", p.name(), text)
	}
	return false
}

func (l *loader) number(p pair, least, most uint32) uint32 {
	text := l.text(p)
	n, err := strconv.ParseUint(text, 10, 32)
	if text != "" && (err != nil || uint32(n) < least || uint32(n) > most) {
		l.wrong(p.value, "%s must be a whole number from %d to %d, not %q", p.name(), least, most, text)
	}
	return uint32(n)
}

func (l *loader) decimal(p pair, least, most float64) float64 {
	text := l.text(p)
	n, err := strconv.ParseFloat(text, 64)
	if text != "" && (err != nil || math.IsNaN(n) || n < least || n > most) {
		l.wrong(p.value, "%s must be a number from %g to %g, not %q", p.name(), least, most, text)
	}
	return n
}

func (l *loader) marks(p pair) games.Marks {
	text := l.text(p)
	marks, err := games.ParseMarks(text)
	if text != "" && (err != nil || marks < 0) {
		l.wrong(p.value, "%s must be a number of marks, 0 or more with at most two decimals, not %q", p.name(), text)
	}
	return marks
}

// sequence returns the entries of a list, each under the list's name.
func (l *loader) sequence(p pair) []pair {
	if p.value.Kind != yaml.SequenceNode && !isEmpty(p.value) {
		l.wrong(p.value, "%s must be a list", p.name())
		return nil
	}
	entries := make([]pair, len(p.value.Content))
	for i, n := range p.value.Content {
		entries[i] = p.with(n)
	}
	return entries
}

// list reads a list of scalars. A row within it becomes one entry, and a lone scalar an entry a line.
func (l *loader) list(p pair) games.Value {
	v := games.Value{At: l.at(p.value)}
	if p.value.Kind == yaml.ScalarNode {
		v.Text, _ = l.scalar(p)
		at := v.At
		for line := range strings.Lines(v.Text) {
			if p.value.Style&yaml.LiteralStyle != 0 {
				at.Line++
			}
			v.Items = append(v.Items, games.Value{At: at, Text: strings.TrimSuffix(line, "\n")})
		}
		return v
	}
	for _, entry := range l.sequence(p) {
		if text, ok := l.row(entry); ok {
			v.Items = append(v.Items, games.Value{At: l.at(entry.value), Text: text})
		}
	}
	return v
}

func (l *loader) row(p pair) (string, bool) {
	switch p.value.Kind {
	case yaml.MappingNode:
		l.wrong(p.value, `an entry of %s must be text; put it in quotes if it holds ": "`, p.name())
		return "", false
	case yaml.SequenceNode:
		var parts []string
		for _, entry := range l.sequence(p) {
			part, _ := l.row(entry)
			parts = append(parts, part)
		}
		return strings.Join(parts, " "), true
	}
	return l.scalar(p)
}

func (l *loader) texts(p pair) []string {
	texts := []string{}
	for _, item := range l.list(p).Items {
		texts = append(texts, item.Text)
	}
	return texts
}

// words reads a list, or one scalar in which blanks separate the entries.
func (l *loader) words(p pair) []string {
	if p.value.Kind == yaml.ScalarNode {
		return strings.Fields(l.text(p))
	}
	return l.texts(p)
}

// attachment loads the file that a value names. Its Data is nil if that was not possible.
func (l *loader) attachment(p pair) games.Value {
	v := games.Value{At: l.at(p.value), Text: l.text(p)}
	if v.Data = l.file.Attachments[v.Text]; v.Data != nil || v.Text == "" || l.file.options.RubricOnly {
		return v
	}
	data, err := textfile.Read(l.file.Resolve(v.Text), textfile.MaxListMiB)
	if err != nil {
		l.wrong(p.value, "cannot read %s: %v", v.Text, err)
		return v
	}
	v.Data, l.file.Attachments[v.Text] = data, data
	return v
}

// entries reads a text of one entry a line, with blank lines and comments. The text starts below at.
func (l *loader) entries(data []byte, at games.Place) (items []games.Value, err error) {
	err = textfile.EachEntry(bytes.NewReader(data), nil, func(line int, entry string) error {
		items = append(items, games.Value{At: games.Place{File: at.File, Line: at.Line + line, Column: 1}, Text: entry})
		return nil
	})
	return items, err
}

// setting reads the value of a key that a game declares.
func (l *loader) setting(p pair, key games.Key) (games.Value, bool) {
	before := len(l.mistakes)
	v := games.Value{At: l.at(p.value)}
	switch {
	case key.Kind == games.List:
		v = l.list(p)
	case key.Kind == games.File:
		v = l.attachment(p)
	case key.Kind == games.Flag:
		v.Text = strconv.FormatBool(l.flag(p))
	case key.Kind == games.Number:
		v.Text = strconv.Itoa(int(l.number(p, 0, math.MaxInt32)))
	case key.Choices != nil:
		v.Text = l.choice(p, key.Choices...)
	default:
		v.Text = l.text(p)
	}
	return v, len(l.mistakes) == before
}

// plainName checks a name that becomes a file or folder.
func (l *loader) plainName(n *yaml.Node, what, name string) {
	switch {
	case strings.ContainsAny(name, `/\`) || strings.Trim(name, ". ") == "":
		l.wrong(n, `%s %q must be a plain name, without / or \ and not only dots`, what, name)
	case strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r == 0x7f }):
		l.wrong(n, "%s %q must not hold control characters", what, name)
	case len(name) > 200:
		l.wrong(n, "%s %.30q... is longer than the limit of 200 bytes", what, name)
	}
}
