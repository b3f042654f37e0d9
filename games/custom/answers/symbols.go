package answers

import (
	"maps"
	"slices"
	"strings"
)

// symbols is the stage that finds the symbols that are answers, such as the middle of "3 < 5":
// those that are all the difference between two clauses.
type symbols struct {
	tells map[string]bool
}

func (s *symbols) learn(texts []*text) {
	s.tells = map[string]bool{}
	type form struct {
		shape  string
		values int
	}
	firstWithForm := map[form][]string{}
	for _, t := range texts {
		for clause := range t.clauses() {
			if clause.all()[0].role == prompt {
				continue
			}
			shape, own := clause.shape(), symbolsOf(clause)
			if shape == "" && !slices.ContainsFunc(clause.all(), token.isValue) {
				continue // a rule, or a row of a picture
			}
			form := form{shape, countValues(clause)}
			first, isKnown := firstWithForm[form]
			if !isKnown {
				firstWithForm[form] = own
				continue
			}
			s.noteMissing(own, first)
			s.noteMissing(first, own)
		}
	}

	maps.DeleteFunc(s.tells, func(key string, _ bool) bool { return repeatsGiven(key, texts) })
}

func countValues(s stretch) int {
	count := 0
	for _, t := range s.all() {
		if t.isValue() {
			count++
		}
	}
	return count
}

// repeatsGiven is true of the + in "3 + 4 = 7" and of the @ in "@ is no letter", if they only ever repeat the input.
func repeatsGiven(key string, texts []*text) bool {
	for _, t := range texts {
		isGiven := t.wasGiven(key)
		for clause := range t.clauses() {
			own := symbolsOf(clause)
			isInSum := clause.shape() == "" && slices.Contains(own, "=")
			isSubject := clause.shape() != "" && t.inputLine(0) == key
			isCopy := isInSum && isGiven || isSubject
			if slices.Contains(own, key) && clause.all()[0].role != prompt && !isCopy {
				return false
			}
		}
	}
	return true
}

// separators come and go with the length of a list.
const separators = ",;"

func symbolsOf(clause stretch) []string {
	var keys []string
	tokens := clause.all()
	for i, t := range tokens {
		followsValue := i > 0 && tokens[i-1].isValue()
		isPunctuation := followsValue && t.isOneOf(separators+".!")
		if t.kind == symbol && !isPunctuation && !slices.Contains(keys, t.key) {
			keys = append(keys, t.key)
		}
	}
	return keys
}

func (s *symbols) noteMissing(keys, from []string) {
	for _, key := range keys {
		if !slices.Contains(from, key) {
			s.tells[key] = true
		}
	}
}

func (s *symbols) mark(t *text) {
	shown := map[string]bool{}
	if t.reference != nil {
		for each := range t.reference.tokens() {
			if each.role == telling {
				shown[each.key] = true
			}
		}
	}
	for each := range t.tokens() {
		isOpen := each.kind == symbol && each.role == unmarked
		if isOpen && (s.tells[each.key] || shown[each.key] || isGarbled(each.key)) {
			each.role = telling
		}
	}
}

// isGarbled finds characters that nobody prints on purpose.
func isGarbled(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\t' && r != '\a' || r == 0x7f })
}
