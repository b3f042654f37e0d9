package answers

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// data is the stage that finds the words that come from the input, such as a name or a reversed word.
// Unlike a message, such a word cannot be put in other words.
type data struct {
	// runsWith counts the runs that print each word, and isOwn holds those that some run prints without being given.
	runsWith map[string]int
	isOwn    map[string]bool
	// isWording holds those that some run prints without being given their letters in another order either.
	isWording map[string]bool
	// transforms is set if most runs print a new word that is made from their input.
	transforms bool
}

func (d *data) learn(texts []*text) {
	d.runsWith = map[string]int{}
	d.isOwn = map[string]bool{}
	d.isWording = map[string]bool{}
	for _, t := range texts {
		given := stockOf(t)
		for key := range wordsPrinted(t) {
			d.runsWith[key]++
			if !given.words[key] {
				d.isOwn[key] = true
			}
			if !given.anagrams[sortedLetters(key)] {
				d.isWording[key] = true
			}
		}
	}

	transforming := 0
	for _, t := range texts {
		given := stockOf(t)
		for key := range wordsPrinted(t) {
			if !given.words[key] && d.isMadeFrom(given, key, len(texts) >= EnoughOutputs) {
				transforming++
				break
			}
		}
	}
	d.transforms = 2*transforming > len(texts)
}

func wordsPrinted(t *text) map[string]bool {
	words := map[string]bool{}
	for each := range t.tokens() {
		if each.kind == word && each.role != prompt {
			words[strings.ToLower(each.key)] = true
		}
	}
	return words
}

// isMadeFrom says whether a word has the letters of its run's input or, as in a cipher, as many as a word of that.
// One that several runs print has to be an anagram in each.
func (d *data) isMadeFrom(given stock, key string, mayBeCipher bool) bool {
	if len(given.words) == 0 {
		return false
	}
	if d.runsWith[key] > 1 {
		return !d.isWording[key] && len(key) > 2
	}
	hasOtherLetter := strings.ContainsFunc(key, func(r rune) bool { return !given.letters[r] })
	return !hasOtherLetter || mayBeCipher && given.lengths[utf8.RuneCountInString(key)]
}

func (d *data) mark(t *text) {
	given := stockOf(t)
	if len(given.words) == 0 {
		return
	}
	isDatum := func(key string) bool {
		return given.words[key] && !d.isOwn[key] || d.transforms && d.isMadeFrom(given, key, true)
	}
	if t.reference != nil {
		expected := dataOf(t.reference)
		isDatum = func(key string) bool {
			isWording := d.isWording[key] && d.runsWith[key] > 1
			return given.words[key] && !d.isOwn[key] || expected[key] && !isWording
		}
	}
	for each := range t.tokens() {
		if each.kind == word && each.role == unmarked && isDatum(strings.ToLower(each.key)) {
			each.role = datum
		}
	}
}

func dataOf(t *text) map[string]bool {
	words := map[string]bool{}
	for each := range t.tokens() {
		if each.kind == word && (each.role == datum || each.role == verbatim) {
			words[strings.ToLower(each.key)] = true
		}
	}
	return words
}

// A stock is what a run's input offers for making words.
type stock struct {
	words, anagrams map[string]bool
	letters         map[rune]bool
	lengths         map[int]bool
}

func stockOf(t *text) stock {
	s := stock{
		words:    map[string]bool{},
		anagrams: map[string]bool{},
		letters:  map[rune]bool{},
		lengths:  map[int]bool{},
	}
	if len(t.Typed) == 0 && !strings.ContainsFunc(t.Given, isLetter) {
		return s // which spares reading a long input of numbers
	}
	for _, key := range slices.Concat(t.inputs(), t.squeezedInput()) {
		first, _ := utf8.DecodeRuneInString(key)
		key = strings.ToLower(key)
		if !isLetter(first) || s.words[key] {
			continue
		}
		s.words[key] = true
		s.anagrams[sortedLetters(key)] = true
		s.lengths[utf8.RuneCountInString(key)] = true
		for _, r := range key {
			s.letters[r] = true
		}
	}
	return s
}

// squeezedInput returns the first line as one word, which a program may show once it has dropped the blanks.
func (t *text) squeezedInput() []string {
	if t.reference == nil || len(t.inputLine(0)) > longRun {
		return nil
	}
	return []string{squeezed(t.inputLine(0))}
}

// squeezed returns the words and numbers of a text, with nothing between them.
func squeezed(s string) string { return strings.Join(keysOf(s), "") }

func sortedLetters(word string) string {
	letters := []rune(word)
	slices.Sort(letters)
	return string(letters)
}
