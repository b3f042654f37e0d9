package syntax

import (
	"sort"
	"strconv"
	"strings"

	"playmark/games"
)

// explain turns an error of yaml.v3 into a mistake with a place and, where we know one, a hint.
func explain(path string, text []byte, err error) error {
	reportedLine, problem := splitError(err)
	number, line := firstLineWith(problem, text, reportedLine)
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	at := games.Place{File: path, Line: number, Column: len(indent) + 1}

	if strings.Contains(problem, "exceeded max depth") {
		return tooDeep(at)
	}
	if strings.Contains(indent, "\t") {
		at.Column = strings.Index(indent, "\t") + 1
		return at.Mistakef("YAML is indented with blanks, not tabs")
	}
	return at.Mistakef("not valid YAML: %s%s", problem, hintFor(problem))
}

func hintFor(problem string) string {
	switch {
	case strings.Contains(problem, "mapping values are not allowed"):
		return ` (check the indentation, and put text that holds ": " in quotes)`
	case strings.Contains(problem, "did not find expected key"), strings.Contains(problem, "expected '-'"):
		return " (check the indentation)"
	}
	return ""
}

var errorPattern = games.LazyPattern(`(?s)^yaml: (?:line (\d+): )?(.*)`)

// splitError takes an error of yaml.v3 apart. The line is 0 if it names none.
func splitError(err error) (line int, problem string) {
	parts := errorPattern().FindStringSubmatch(err.Error())
	if parts == nil {
		return 0, err.Error()
	}
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}

// firstLineWith finds the line with which a problem appears, by parsing longer and longer starts of the text.
// The line that yaml.v3 reports is only that on which the enclosing block began.
func firstLineWith(problem string, text []byte, reportedLine int) (number int, line string) {
	// Line n is text[bounds[n-1]:bounds[n]].
	bounds := LineStarts(text)
	if bounds[len(bounds)-1] < len(text) {
		bounds = append(bounds, len(text))
	}
	last := len(bounds) - 1
	first := min(max(reportedLine, 1), last)

	number = first + sort.Search(last-first, func(i int) bool {
		return hasProblem(text[:bounds[first+i]], problem)
	})
	return number, string(text[bounds[number-1]:bounds[number]])
}

func hasProblem(text []byte, problem string) bool {
	_, err := decode(text)
	if err == nil {
		return false
	}
	_, found := splitError(err)
	return found == problem
}
