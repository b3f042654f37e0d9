package syntax

import (
	"gopkg.in/yaml.v3"

	"playmark/games"
)

// Resolve returns the node that an alias stands for, and any other node as it is.
func Resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsEmpty says whether nothing at all is written, not even a pair of quotes.
func IsEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0
}

// IsLiteral says whether a node is a block that starts with |, whose lines are those of the file.
func IsLiteral(n *yaml.Node) bool {
	return n.Style&yaml.LiteralStyle != 0
}

// Place returns where a node starts in the file at path.
func Place(path string, n *yaml.Node) games.Place {
	return games.Place{File: path, Line: n.Line, Column: n.Column}
}
