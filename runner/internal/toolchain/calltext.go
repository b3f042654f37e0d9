package toolchain

import (
	"regexp"
	"slices"
	"strings"

	"playmark/games"
)

// This file reads a suite's call in C or C++, such as: int a[] = {2, 1}; sort(a, 2); a

var (
	identifier   = games.LazyPattern(`[A-Za-z_]\w*`)
	calledName   = games.LazyPattern(`([A-Za-z_]\w*)\s*(?:<[\w:, ]*>)?\s*\(`)
	assignedName = games.LazyPattern(`([A-Za-z_]\w*)\s*(?:\[\w*\]\s*)*=[^=]`)
	keywords     = []string{"sizeof", "if", "for", "while", "switch", "int", "char", "double", "static_cast"}

	controlStatement = games.LazyPattern(`^\s*(?:(?:for|while|if|else|do|switch)\b|\{)`)
	declaration      = games.LazyPattern(`^\s*[\w:]+(?:\s+\w|(?:<.*>)?[\s*&]+\w+\s*(?:\[\w*\]\s*)*=[^=])`)
	wordOperator     = games.LazyPattern(`^\s*(?:sizeof|new|not|\w+\s+(?:and|or))\b`)
)

func namesIn(call string, pattern func() *regexp.Regexp) []string {
	var names []string
	for _, match := range pattern().FindAllStringSubmatch(masked(call), -1) {
		if !slices.Contains(keywords, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}

// calledNames returns the names that stand before a parenthesis in a call, outermost first.
func calledNames(call string) []string { return namesIn(call, calledName) }

// splitCall parts a call's statements from the expression that gives its value. That is empty if a statement ends it.
func splitCall(call string) (statements, value string) {
	code := strings.TrimRight(masked(call), "; \t\r\n")
	start, depth := 0, 0
	for i, letter := range []byte(code) {
		switch letter {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		endsStatement := letter == ';' || letter == '}' && controlStatement().MatchString(code[start:])
		if depth == 0 && endsStatement {
			start = i + 1
		}
	}

	last := code[start:]
	isDeclaration := declaration().MatchString(last) && !wordOperator().MatchString(last)
	if isDeclaration || controlStatement().MatchString(last) {
		return call[:len(code)] + ";", ""
	}
	return call[:start], strings.TrimSpace(call[start:len(code)])
}
