package scenarios

import (
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/syntax"
)

// sequence returns the entries of a YAML list, each under the list's name.
func (l *loader) sequence(p pair) []pair {
	if p.value.Kind != yaml.SequenceNode && !syntax.IsEmpty(p.value) {
		l.wrong(p.value, "%s must be a list", p.name())
		return nil
	}

	entries := make([]pair, len(p.value.Content))
	for i, n := range p.value.Content {
		entries[i] = p.with(n)
	}
	return entries
}

// list reads a list of texts with their places. A row within it is one item, and a lone scalar has an item a line.
func (l *loader) list(p pair) games.Value {
	if p.value.Kind == yaml.ScalarNode {
		return l.linesOfScalar(p)
	}

	list := games.Value{At: l.at(p.value)}
	for _, entry := range l.sequence(p) {
		if text, ok := l.listItem(entry); ok {
			list.Items = append(list.Items, games.Value{At: l.at(entry.value), Text: text})
		}
	}
	return list
}

func (l *loader) linesOfScalar(p pair) games.Value {
	text, _ := l.scalar(p)
	list := games.Value{At: l.at(p.value), Text: text}

	at := list.At
	for line := range strings.Lines(text) {
		if syntax.IsLiteral(p.value) {
			at.Line++
		}
		list.Items = append(list.Items, games.Value{At: at, Text: strings.TrimSuffix(line, "\n")})
	}
	return list
}

// listItem reads a scalar, or a row such as [1, 2], which means "1 2".
func (l *loader) listItem(p pair) (string, bool) {
	switch p.value.Kind {
	case yaml.MappingNode:
		l.wrong(p.value, `an entry of %s must be text; put it in quotes if it holds ": "`, p.name())
		return "", false
	case yaml.SequenceNode:
		var parts []string
		for _, entry := range l.sequence(p) {
			part, _ := l.listItem(entry)
			parts = append(parts, part)
		}
		return strings.Join(parts, " "), true
	}
	return l.scalar(p)
}

// texts is list without the places. It is never nil, so that an empty list differs from a missing one.
func (l *loader) texts(p pair) []string {
	texts := []string{}
	for _, item := range l.list(p).Items {
		texts = append(texts, item.Text)
	}
	return texts
}

// words reads a list, or one scalar in which blanks separate the items.
func (l *loader) words(p pair) []string {
	if p.value.Kind == yaml.ScalarNode {
		return strings.Fields(l.text(p))
	}
	return l.texts(p)
}

// command reads a shell command, or a list of words that is quoted into one.
func (l *loader) command(p pair) string {
	if p.value.Kind == yaml.ScalarNode {
		return strings.TrimSpace(l.text(p))
	}

	words := l.texts(p)
	if len(words) == 0 {
		l.wrong(p.key, "%s needs a value", p.name())
	}
	return games.ShellWords(words...)
}
