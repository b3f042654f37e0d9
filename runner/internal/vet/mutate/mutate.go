// Package mutate makes the small slips in a source that students make: an operator, a bound, a constant or a
// statement that is left out. It reads C, C++, Java and Python.
//
// It knows tokens and no grammar, so a change may not build. Its caller leaves those out.
package mutate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is a sort of change.
type Kind string

// The kinds.
const (
	Operator  Kind = "operator"
	Bound     Kind = "bound"
	Constant  Kind = "constant"
	Statement Kind = "dropped statement"
)

// A Change replaces one part of a file.
type Change struct {
	File string
	Line int
	Kind Kind

	source      string
	start, end  int
	replacement string
}

// Apply returns the changed source.
func (c Change) Apply() string { return c.source[:c.start] + c.replacement + c.source[c.end:] }

// Before returns the changed place with the code round it, on one line.
func (c Change) Before() string { return c.inContext(c.source[c.start:c.end]) }

// After is like Before, once the change is made.
func (c Change) After() string {
	if c.Kind == Statement {
		return "(nothing)"
	}
	return c.inContext(c.replacement)
}

func (c Change) inContext(text string) string {
	if c.Kind != Statement {
		const reach = 18
		before := c.source[strings.LastIndexByte(c.source[:c.start], '\n')+1 : c.start]
		after, _, _ := strings.Cut(c.source[c.end:], "\n")
		text = lastRunes(strings.TrimLeft(before, " \t"), reach) + text + firstRunes(strings.TrimRight(after, "\r"), reach)
	}
	const longest = 60
	return firstRunes(strings.Join(strings.Fields(text), " "), longest)
}

func firstRunes(text string, count int) string {
	if runes := []rune(text); len(runes) > count {
		return string(runes[:count]) + "…"
	}
	return text
}

func lastRunes(text string, count int) string {
	if runes := []rune(text); len(runes) > count {
		return "…" + string(runes[len(runes)-count:])
	}
	return text
}

// Changes returns every change to a file, in the order of the source. There are none for another language.
func Changes(name, source string) []Change {
	language := languageOf(name)
	if language == nil {
		return nil
	}
	f := file{name: name, source: source, tokens: language.scan(source), isPython: language.isPython}
	for i := range f.tokens {
		f.changeOperator(i)
		f.changeConstant(i)
	}
	if f.isPython {
		f.dropPythonStatements()
	} else {
		f.dropStatements()
	}
	slices.SortStableFunc(f.changes, func(a, b Change) int { return cmp.Compare(a.start, b.start) })
	return f.changes
}

type file struct {
	name, source string
	tokens       []token
	isPython     bool
	changes      []Change
}

// textAt returns "" outside the file.
func (f *file) textAt(i int) string {
	if i < 0 || i >= len(f.tokens) {
		return ""
	}
	return f.tokens[i].text
}

func (f *file) replace(kind Kind, first, last token, replacement string) {
	f.changes = append(f.changes, Change{
		File: f.name, Line: first.line, Kind: kind,
		source: f.source, start: first.start, end: last.end, replacement: replacement,
	})
}

var otherBound = map[string]string{"<": "<=", "<=": "<", ">": ">=", ">=": ">"}

var otherOperator = map[string]string{
	"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "!=", "!=": "==",
	"+": "-", "-": "+", "*": "/", "/": "*", "%": "/", "//": "/", "**": "*",
	"+=": "-=", "-=": "+=", "*=": "+=", "/=": "*=", "//=": "*=", "%=": "/=",
	"&&": "||", "||": "&&", "and": "or", "or": "and",
}

// otherWord holds what can be replaced wherever it stands.
var otherWord = map[string]string{"++": "--", "--": "++", "min": "max", "max": "min", "break": "continue"}

func (f *file) changeOperator(i int) {
	t := f.tokens[i]
	isCall := f.textAt(i+1) == "("
	if other, ok := otherWord[t.text]; ok && (isCall || t.text != "min" && t.text != "max") {
		f.replace(Operator, t, t, other)
	}
	if !f.isBinary(i) {
		return
	}
	if other, ok := otherBound[t.text]; ok {
		f.replace(Bound, t, t, other)
	}
	if other, ok := otherOperator[t.text]; ok {
		f.replace(Operator, t, t, other)
	}
}

// notOperands are the words after which * and - are no binary operators.
var notOperands = strings.Fields("return case in and or not if else elif while import " +
	"int char long short float double void const unsigned size_t FILE")

func (f *file) isBinary(i int) bool {
	before := f.textAt(i - 1)
	if before == "" || slices.Contains(notOperands, before) {
		return false
	}
	followsText := strings.HasSuffix(before, `"`)
	if followsText && f.textAt(i) != "==" && f.textAt(i) != "!=" {
		return false // joining or formatting texts is no arithmetic
	}
	return isWord(before) || strings.ContainsAny(before[len(before)-1:], `)]'"`) || before == "++" || before == "--"
}

func isWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return first == '_' || unicode.IsLetter(first) || unicode.IsDigit(first) || len(text) > 1 && first == '.'
}

var otherTruth = map[string]string{"true": "false", "false": "true", "True": "False", "False": "True"}

func (f *file) changeConstant(i int) {
	t := f.tokens[i]
	if other, ok := otherTruth[t.text]; ok {
		f.replace(Constant, t, t, other)
	}
	if t.text[0] < '0' || t.text[0] > '9' {
		return
	}

	digits := strings.TrimRight(t.text, "uUlLfF")
	whole, fraction, _ := strings.Cut(digits, ".")
	value, err := strconv.ParseInt(whole, 10, 32)
	if err != nil || strings.ContainsAny(fraction, "eE") {
		return
	}
	rest := t.text[len(whole):]
	f.replace(Constant, t, t, strconv.FormatInt(value+1, 10)+rest)
	if value > 0 {
		f.replace(Constant, t, t, strconv.FormatInt(value-1, 10)+rest)
	}
}
