// Package colour marks the syntax of source code for the review page.
//
// It uses version 3 of chroma, whose lexers cost nothing until one is used. Version 2 adds 11 ms to every start.
package colour

import (
	"iter"
	"path"
	"strings"
	"time"

	"github.com/alecthomas/chroma/v3"
	"github.com/alecthomas/chroma/v3/lexers"
)

// A sign says what kind of text follows it. The signs are for private use, so no text that is safe to show holds one.
// page/source.js lists their classes in this order.
const (
	plain rune = '\uE000' + iota
	keyword
	text
	number
	comment
	directive
)

// patience bounds a lexer's backtracking in a strange file, the rest of which stays plain.
const patience = 2 * time.Second

// Mark returns source with a sign wherever its colour changes. A file of unknown kind stays as it is.
func Mark(fileName, source string) string {
	lexer := lexerFor(fileName)
	if lexer == nil {
		return source
	}
	tokens, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, source)
	if err != nil {
		return source
	}
	return markTokens(source, tokens)
}

func markTokens(source string, tokens iter.Seq[chroma.Token]) (result string) {
	// chroma panics if one match takes 250 ms, as any may on a busy machine.
	defer func() {
		if recover() != nil {
			result = source
		}
	}()

	var marked strings.Builder
	rest, current := source, plain
	deadline := time.Now().Add(patience)
	for token := range tokens {
		// Only the source's own text is written, though a lexer may add a last newline.
		token.Value = token.Value[:min(len(token.Value), len(rest))]
		if !strings.HasPrefix(rest, token.Value) || time.Now().After(deadline) {
			break
		}
		isBlank := strings.TrimSpace(token.Value) == ""
		if sign := signOf(token.Type); sign != current && !isBlank {
			marked.WriteRune(sign)
			current = sign
		}
		marked.WriteString(token.Value)
		rest = rest[len(token.Value):]
	}
	if current != plain {
		marked.WriteRune(plain)
	}
	return marked.String() + rest
}

// languages saves asking each of chroma's lexers about the usual files, and tells it that .h is C.
var languages = map[string]string{".c": "c", ".h": "c", ".cpp": "c++", ".py": "python", ".java": "java"}

func lexerFor(fileName string) chroma.Lexer {
	if language := languages[path.Ext(fileName)]; language != "" {
		return lexers.Get(language)
	}
	return lexers.Match(fileName)
}

func signOf(kind chroma.TokenType) rune {
	switch {
	case kind.InCategory(chroma.Keyword):
		return keyword
	case kind.InSubCategory(chroma.LiteralString):
		return text
	case kind.InSubCategory(chroma.LiteralNumber):
		return number
	case kind.InSubCategory(chroma.CommentPreproc):
		return directive
	case kind.InCategory(chroma.Comment):
		return comment
	}
	return plain
}
