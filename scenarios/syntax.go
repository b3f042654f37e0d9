package scenarios

import (
	"bytes"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

const (
	maxDepth        = 32
	maxAliasedNodes = 2_000_000
)

// checkCharacters finds what yaml.v3 would refuse without saying where.
func checkCharacters(path string, text []byte) error {
	for i := 0; i < len(text); i++ {
		if b := text[i]; b >= ' ' && b < 0x7f || b == '\n' || b == '\r' || b == '\t' {
			continue
		}
		r, width := utf8.DecodeRune(text[i:])
		if r < 0xa0 && r != 0x85 || r == 0xfffe || r == 0xffff {
			line := text[bytes.LastIndexByte(text[:i], '\n')+1 : i]
			at := games.Place{File: path, Line: bytes.Count(text[:i], []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1}
			return at.Mistakef(`YAML cannot hold the control character %U; write \u%04X inside double quotes`, r, r)
		}
		i += width - 1
	}
	return nil
}

var syntaxError = games.LazyPattern(`(?s)^yaml: (?:line (\d+): )?(.*)`)

func splitSyntaxError(err error) (line int, problem string) {
	parts := syntaxError().FindStringSubmatch(err.Error())
	if parts == nil {
		return 0, err.Error()
	}
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}

// locateSyntaxError finds the first line with which the error appears,
// because yaml.v3 names the line on which the enclosing block began.
func locateSyntaxError(path string, text []byte, err error) error {
	reported, problem := splitSyntaxError(err)
	starts := lineStarts(text)
	if starts[len(starts)-1] < len(text) {
		starts = append(starts, len(text))
	}
	lines := len(starts) - 1
	first := min(max(reported, 1), lines)
	line := first + sort.Search(lines-first, func(i int) bool {
		_, err := decodeDocuments(text[:starts[first+i]])
		if err == nil {
			return false
		}
		_, same := splitSyntaxError(err)
		return same == problem
	})
	content := string(text[starts[line-1]:starts[line]])
	indent := content[:len(content)-len(strings.TrimLeft(content, " \t"))]
	at := games.Place{File: path, Line: line, Column: len(indent) + 1}
	switch tab := strings.IndexByte(indent, '\t'); {
	case strings.Contains(problem, "exceeded max depth"):
		return tooDeep(at)
	case tab >= 0:
		at.Column = tab + 1
		return at.Mistakef("YAML is indented with blanks, not tabs")
	case strings.Contains(problem, "mapping values are not allowed"):
		problem += ` (check the indentation, and put text that holds ": " in quotes)`
	case strings.Contains(problem, "did not find expected key"), strings.Contains(problem, "expected '-'"):
		problem += " (check the indentation)"
	}
	return at.Mistakef("not valid YAML: %s", problem)
}

// lineStarts returns the offset of each line, counting lines as yaml.v3 does.
func lineStarts(text []byte) []int {
	starts := []int{0}
	for i := 0; i < len(text); i++ {
		if width := lineBreakAt(text, i); width > 0 {
			i += width - 1
			starts = append(starts, i+1)
		}
	}
	return starts
}

func lineBreakAt(text []byte, i int) int {
	if b := text[i]; b == '\n' || b == '\r' || b == 0xc2 || b == 0xe2 {
		for _, lineBreak := range []string{"\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
			if bytes.HasPrefix(text[i:], []byte(lineBreak)) {
				return len(lineBreak)
			}
		}
	}
	return 0
}

func tooDeep(at games.Place) error {
	return at.Mistakef("nested deeper than the limit of %d levels", maxDepth)
}

// checkExpansion refuses deep nesting and alias bombs, which a yaml.Node accepts.
// The depth limit also ends an alias that holds itself.
func checkExpansion(path string, root *yaml.Node) error {
	aliased := 0
	var visit func(n, alias *yaml.Node, depth int) error
	visit = func(n, alias *yaml.Node, depth int) error {
		if depth > maxDepth {
			return tooDeep(games.Place{File: path, Line: n.Line, Column: n.Column})
		}
		if n.Kind == yaml.AliasNode {
			if alias == nil {
				alias = n
			}
			n = n.Alias
		}
		if alias != nil {
			if aliased++; aliased > maxAliasedNodes {
				at := games.Place{File: path, Line: alias.Line, Column: alias.Column}
				return at.Mistakef("aliases expand to more than the limit of %d values", maxAliasedNodes)
			}
		}
		for _, child := range n.Content {
			if err := visit(child, alias, depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return visit(root, nil, 1)
}
