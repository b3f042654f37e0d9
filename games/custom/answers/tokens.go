package answers

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"playmark/games"
)

// A token is a word, a number, or one other character with its repeats.
type token struct {
	// key is a word in lower case, unless it is one letter; a number in its shortest form; a symbol as it is.
	key          string
	start, end   int32
	kind         kind
	role         role
	source       source
	startsClause bool
}

type kind uint8

const (
	word kind = iota
	number
	symbol
)

// A role is what a token has turned out to be.
type role uint8

const (
	unmarked role = iota // a word of a message, a number, or punctuation
	prompt
	constant // in a clause that every run has
	datum    // a word that comes from the input
	telling  // a symbol that varies as an answer does
	verbatim // part of a picture or of free text
)

// isWord says whether a token can be part of a message.
func (t token) isWord() bool {
	return t.kind == word && t.role != datum && t.role != verbatim || t.role == telling
}

func (t token) isValue() bool {
	return t.kind == number && t.role != verbatim || t.role == datum
}

// keysOf returns the words and numbers of a text.
func keysOf(s string) []string {
	var keys []string
	for t := range scan(s) {
		if t.kind != symbol {
			keys = append(keys, t.key)
		}
	}
	return keys
}

func tokenize(s string) []token {
	var room [32]token
	tokens := room[:0]
	for t := range scan(s) {
		t.startsClause = t.kind == word && len(tokens) > 0 && tokens[len(tokens)-1].isOneOf(clauseEnds)
		tokens = append(tokens, t)
	}
	return append([]token(nil), tokens...)
}

// The punctuation that ends a clause, and that asks for something.
const (
	askingMarks = ":?>：？"
	clauseEnds  = askingMarks + ".!。！"
)

func (t token) isOneOf(symbols string) bool {
	first, _ := utf8.DecodeRuneInString(t.key)
	return t.kind == symbol && strings.ContainsRune(symbols, first)
}

func scan(s string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for at := 0; at < len(s); {
			r, size := utf8.DecodeRuneInString(s[at:])
			if unicode.IsSpace(r) {
				at += size
				continue
			}
			t := tokenAt(s, at)
			if !yield(t) {
				return
			}
			at = int(t.end)
		}
	}
}

func tokenAt(s string, at int) token {
	rest := s[at:]
	first, size := utf8.DecodeRuneInString(rest)
	numeral := games.LeadingNumeral(rest)
	joinsTwo := !unicode.IsDigit(first) && at > 0 && isAlphanumeric(s[at-1]) // as in 3-4 or 1.2.3
	if first == '-' && at > 1 && isLetter(rune(s[at-1])) && isLetter(rune(s[at-2])) {
		joinsTwo = false // as in "is-4"
	}

	var t token
	switch {
	case numeral != "" && !joinsTwo:
		t = token{kind: number, key: shortest(numeral)}
		size = len(numeral)
	case isUnspaced(first):
		t = token{kind: word, key: rest[:size]}
	case isLetter(first):
		size = wordLength(rest)
		t = token{kind: word, key: rest[:size]}
		if utf8.RuneCountInString(t.key) > 1 && utf8.ValidString(t.key) {
			t.key = strings.ToLower(t.key)
		}
	default:
		size = len(rest) - len(strings.TrimLeft(rest, rest[:size]))
		t = token{kind: symbol, key: rest[:size]}
	}
	t.start, t.end = int32(at), int32(at+size)
	return t
}

func isAlphanumeric(c byte) bool {
	return unicode.IsDigit(rune(c)) || c < utf8.RuneSelf && unicode.IsLetter(rune(c))
}

// isLetter includes bytes that are not UTF-8, which are mostly accented letters.
func isLetter(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsMark(r) || r == utf8.RuneError
}

// isUnspaced is true for the scripts that put no blanks between words. Each of their letters is taken for a word.
func isUnspaced(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func wordLength(s string) int {
	length := strings.IndexFunc(s, func(r rune) bool { return !isLetter(r) || isUnspaced(r) })
	if length < 0 {
		return len(s)
	}
	return length
}

// shortest writes 2.50 as 2.5 and -0.0 as 0. It keeps leading zeros, which may be digits of an answer.
func shortest(numeral string) string {
	numeral = strings.TrimPrefix(numeral, "+")
	if strings.Contains(numeral, ".") && !strings.ContainsAny(numeral, "eE") {
		numeral = strings.TrimSuffix(strings.TrimRight(numeral, "0"), ".")
	}
	if numeral == "" || numeral == "-" || numeral == "-0" {
		return "0"
	}
	return numeral
}
