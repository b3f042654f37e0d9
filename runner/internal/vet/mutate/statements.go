package mutate

import (
	"slices"
	"strings"
)

// dropStatements leaves out each assignment, call and jump of a language whose statements end in a semicolon.
func (f *file) dropStatements() {
	first := 0
	for i, t := range f.tokens {
		switch {
		case t.depth == 0 && t.text == ";":
			if f.isAction(first, i) {
				f.replace(Statement, f.tokens[first], t, ";")
			}
			first = i + 1
		case f.endsAHeader(first, i):
			first = i + 1
		}
	}
}

// endsAHeader says whether a new statement begins after a token, as after a brace, an else or if (...).
func (f *file) endsAHeader(first, i int) bool {
	t, opening := f.tokens[i], f.textAt(first)
	switch {
	case t.text == ")" && t.depth == 1:
		return slices.Contains([]string{"if", "for", "while"}, opening)
	case opening == "#":
		return i+1 == len(f.tokens) || f.tokens[i+1].line > t.line
	case t.text == ":":
		return opening == "case" || opening == "default"
	}
	return t.depth == 0 && slices.Contains([]string{"{", "}", "else", "do"}, t.text)
}

// isAction is false for a declaration, and for a return, without which the result would be anything.
func (f *file) isAction(first, end int) bool {
	if first >= end {
		return false
	}
	opening, second := f.textAt(first), f.textAt(first+1)
	if !isWord(opening) {
		return slices.Contains([]string{"*", "(", "++", "--"}, opening)
	}
	declares := isWord(second) || slices.Contains([]string{"*", "&", "<"}, second) || f.textAt(first+2) == "]"
	return !declares && opening != "return"
}

var pythonKeeps = strings.Fields("import from def class if elif else for while try except finally with " +
	"pass global nonlocal return @")

// dropPythonStatements puts pass in the place of each simple statement.
func (f *file) dropPythonStatements() {
	first := 0
	for i, t := range f.tokens {
		if !f.endsPythonLine(i) {
			continue
		}
		opening := f.tokens[first]
		isSimple := t.text != ":" && i > first || t.text == "break" || t.text == "continue"
		if isSimple && !slices.Contains(pythonKeeps, opening.text) {
			f.replace(Statement, opening, t, "pass")
		}
		first = i + 1
	}
}

func (f *file) endsPythonLine(i int) bool {
	if i+1 == len(f.tokens) {
		return true
	}
	t, next := f.tokens[i], f.tokens[i+1]
	between := f.source[t.end:next.start]
	return next.depth == 0 && next.line > t.line && !strings.HasPrefix(strings.TrimSpace(between), `\`)
}
