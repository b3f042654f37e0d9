package syntax

import (
	"gopkg.in/yaml.v3"

	"playmark/games"
)

const (
	maxDepth        = 32
	maxAliasedNodes = 2_000_000
)

// checkExpansion refuses deep nesting and alias bombs, which a yaml.Node accepts.
// The depth limit also ends an alias that holds itself.
func checkExpansion(path string, root *yaml.Node) error {
	walk := expansion{path: path}
	return walk.visit(root, nil, 1)
}

// An expansion walks a document as if its aliases were written out.
type expansion struct {
	path         string
	aliasedNodes int
}

// visit checks n and all below it. If the walk came through aliases, outerAlias is the first of them.
func (e *expansion) visit(n, outerAlias *yaml.Node, depth int) error {
	if depth > maxDepth {
		return tooDeep(Place(e.path, n))
	}

	if outerAlias == nil && n.Kind == yaml.AliasNode {
		outerAlias = n
	}
	if outerAlias != nil {
		e.aliasedNodes++
	}
	if e.aliasedNodes > maxAliasedNodes {
		return Place(e.path, outerAlias).Mistakef("aliases expand to more than the limit of %d values", maxAliasedNodes)
	}

	for _, child := range Resolve(n).Content {
		if err := e.visit(child, outerAlias, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func tooDeep(at games.Place) error {
	return at.Mistakef("nested deeper than the limit of %d levels", maxDepth)
}
