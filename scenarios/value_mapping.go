package scenarios

import (
	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

// A pair is a key and its value, neither of them an alias. The key's text names the value in messages.
type pair struct {
	key, value *yaml.Node
}

func (p pair) name() string {
	return p.key.Value
}

// with returns a part of the value, under the same name.
func (p pair) with(part *yaml.Node) pair {
	return pair{key: p.key, value: syntax.Resolve(part)}
}

func findPair(pairs []pair, name string) (pair, bool) {
	for _, p := range pairs {
		if p.name() == name {
			return p, true
		}
	}
	return pair{}, false
}

// pairs returns a mapping's entries, followed by those that it merges in with <<. Messages call the mapping what.
func (l *loader) pairs(what string, mapping *yaml.Node) []pair {
	mapping = syntax.Resolve(mapping)
	if syntax.IsEmpty(mapping) {
		return nil
	}
	if mapping.Kind != yaml.MappingNode {
		l.wrong(mapping, "%s must be a mapping of keys to values", what)
		return nil
	}

	pairs := make([]pair, 0, len(mapping.Content)/2)
	lineOf := map[string]int{}
	var merged []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		p := pair{key: syntax.Resolve(mapping.Content[i]), value: syntax.Resolve(mapping.Content[i+1])}
		if !l.isNewKey(p.key, lineOf) {
			continue
		}
		lineOf[p.name()] = p.key.Line
		if p.key.Tag == "!!merge" {
			merged = mergedMappings(p.value)
		} else {
			pairs = append(pairs, p)
		}
	}

	for _, source := range merged {
		for _, p := range l.pairs("what << merges", source) {
			if _, overridden := lineOf[p.name()]; !overridden {
				lineOf[p.name()] = p.key.Line
				pairs = append(pairs, p)
			}
		}
	}
	return pairs
}

// isNewKey reports a key that is no name, or is among those whose lines are given.
func (l *loader) isNewKey(key *yaml.Node, lineOf map[string]int) bool {
	if key.Kind != yaml.ScalarNode {
		l.wrong(key, "a key must be a name")
		return false
	}
	if first, twice := lineOf[key.Value]; twice {
		l.wrong(key, "duplicate key %q (first on line %d)", key.Value, first)
		return false
	}
	return true
}

// mergedMappings takes the value of <<, which is one mapping or a list of them.
func mergedMappings(value *yaml.Node) []*yaml.Node {
	if value.Kind == yaml.SequenceNode {
		return value.Content
	}
	return []*yaml.Node{value}
}
