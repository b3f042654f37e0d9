package answers

import (
	"slices"
	"strings"
)

// A synonym is a message that the teacher accepts for one of the reference's, each as its words.
// A teacher may write all of a message, or just the part that tells it from the others.
type synonym struct{ reference, accepted []string }

func parseSynonyms(written Synonyms) []synonym {
	var synonyms []synonym
	for _, reference := range sortedKeys(written) {
		for _, accepted := range written[reference] {
			synonyms = append(synonyms, synonym{lettersOf(reference), lettersOf(accepted)})
		}
	}
	return synonyms
}

// lettersOf returns the words of a phrase in lower case, or its symbols if it has no words.
func lettersOf(phrase string) []string {
	var words, symbols []string
	for t := range scan(phrase) {
		switch {
		case t.kind == word:
			words = append(words, strings.ToLower(t.key))
		case t.kind == symbol && t.key != "#":
			symbols = append(symbols, t.key)
		}
	}
	if words == nil {
		return symbols
	}
	return words
}

// names says whether a phrase stands for a message: it is part of it, and holds all its deciding words.
func names(phrase []string, m message, core []string) bool {
	words := lettersOf(m.key)
	if len(phrase) == 0 || len(words) == 0 {
		return len(phrase) == len(words)
	}
	isAbsent := func(w string) bool { return !slices.Contains(words, w) }
	decisive := slices.DeleteFunc(lettersOf(strings.Join(core, " ")), isAbsent)
	return isSubsequence(phrase, words, strings.EqualFold) && isSubsequence(decisive, phrase, strings.EqualFold)
}

// meant returns the reference's messages that a teacher's phrase stands for. A part of just one stands for that.
func (k *Key) meant(phrase []string, want message) bool {
	if names(phrase, want, k.messages.core(want.words)) {
		return true
	}
	has := func(m message) bool {
		return len(phrase) > 0 && isSubsequence(phrase, lettersOf(m.key), strings.EqualFold)
	}
	isOther := func(e *entry) bool { return e.key != want.key && has(e.message) }
	return has(want) && !slices.ContainsFunc(k.messages.inOrder, isOther)
}

func (c *comparison) isSynonym(want, got message) bool {
	return slices.ContainsFunc(c.key.synonyms, func(s synonym) bool {
		return c.uses(s, got) && c.key.meant(s.reference, want)
	})
}

func (c *comparison) isAnySynonym(got message) bool {
	return slices.ContainsFunc(c.key.synonyms, func(s synonym) bool { return len(s.reference) > 0 && c.uses(s, got) })
}

func (c *comparison) uses(s synonym, got message) bool {
	return got.line != nil && names(s.accepted, got, c.ownCore(got))
}

// inOwnWords returns the reference's words for a label that the teacher accepts in their place, or else the label.
func (k *Key) inOwnWords(label []string) []string {
	for _, s := range k.synonyms {
		if len(s.accepted) > 0 && len(s.reference) > 0 && isSubsequence(s.accepted, label, strings.EqualFold) {
			return s.reference
		}
	}
	return label
}

// Knows says whether synonyms of a phrase can have any effect: it is empty, or stands for a message of the reference.
func (k *Key) Knows(phrase string) bool {
	words := lettersOf(phrase)
	isMeant := func(e *entry) bool { return k.meant(words, e.message) }
	isLabel := func(shape string) bool { return isSubsequence(words, lettersOf(shape), strings.EqualFold) }
	return len(words) == 0 || slices.ContainsFunc(k.messages.inOrder, isMeant) || slices.ContainsFunc(k.labels, isLabel)
}
