package mutate

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A language says how much of a source is code, and how its statements end.
type language struct {
	// tokens matches at the start of a text. Its one group is set for what is not to be changed.
	tokens   *regexp.Regexp
	isPython bool
}

const (
	quoted     = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	longQuoted = `""".*?"""`
	cComments  = `//[^\n]*|/\*.*?\*/`
	// directives are all but #define, whose constants are worth changing.
	directives = `#\s*(?:include|if|elif|pragma|error)[^\n]*`
	code       = `\.?\d(?:[eEpP][-+]|[\w.]|'\d)*|[\pL_]\w*|` + operators
	operators  = `>>>=?|<<=?|>>=?|->|::|\+\+|--|&&|\|\||\*\*=?|//=?|[-+*/%<>=!&|^:]=|.`
)

func newLanguage(isPython bool, untouched ...string) *language {
	pattern := `^(?s:(\s+|` + strings.Join(untouched, "|") + `)|` + quoted + `|` + code + `)`
	return &language{tokens: regexp.MustCompile(pattern), isPython: isPython}
}

// languageOf returns nil for a file that cannot be changed.
func languageOf(name string) *language {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".java":
		return newLanguage(false, cComments, directives, `R"\(.*?\)"`, longQuoted)
	case ".py":
		return newLanguage(true, `#[^\n]*`, `\\\r?\n`, longQuoted, `'''.*?'''`)
	}
	return nil
}

// A token is a word, a number, a text or an operator. Comments and blanks are none.
type token struct {
	text       string
	start, end int
	// line counts from 1, and depth is the number of round and square brackets that are open before it.
	line, depth int
}

func (l *language) scan(source string) []token {
	opening, closing := "([", ")]"
	if l.isPython {
		opening, closing = "([{", ")]}"
	}

	var tokens []token
	line, depth := 1, 0
	for at := 0; at < len(source); {
		match := l.tokens.FindStringSubmatchIndex(source[at:])
		text := source[at : at+match[1]]
		if isCode := match[2] < 0; isCode {
			tokens = append(tokens, token{text: text, start: at, end: at + len(text), line: line, depth: depth})
		}
		switch {
		case strings.Contains(opening, text):
			depth++
		case strings.Contains(closing, text):
			depth--
		}
		line += strings.Count(text, "\n")
		at += len(text)
	}
	return tokens
}
