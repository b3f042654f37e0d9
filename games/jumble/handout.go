package jumble

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

type flawKind int

const (
	badEncoding flawKind = iota
	bareCR
	noCount
	wrongCount
	blankLine
	padded
	affixFlags
	lowerCase
	accented
	notLetters
	tooLong
	repeated
	outOfOrder
	flawKinds
)

type flawSet uint16

func (s flawSet) has(kind flawKind) bool { return s&(1<<kind) != 0 }

func (s flawSet) with(kind flawKind, present bool) flawSet {
	if present {
		return s | 1<<kind
	}
	return s
}

// A Flaw is one way in which a word list departs from the handout's format.
type Flaw struct {
	Description string
	Count       int
	FirstLine   int
	Example     string
}

// Audit returns what keeps a list from meeting the handout's format.
// CRLF, and blank lines after the last word, are no flaws: a C program reads past both.
func Audit(data []byte) ([]Flaw, error) {
	text, encoding, err := decodeList(data)
	if err != nil {
		return nil, err
	}
	flaws := [flawKinds]Flaw{
		badEncoding: {Description: "saved as " + encoding.Name},
		bareCR:      {Description: "lines that end in CR alone"},
		noCount:     {Description: "no count on the first line"},
		blankLine:   {Description: "blank lines"},
		padded:      {Description: "blanks round a word"},
		affixFlags:  {Description: "/FLAGS after a word"},
		lowerCase:   {Description: "lower-case letters"},
		accented:    {Description: "letters other than A-Z"},
		notLetters:  {Description: "apostrophes, digits or other signs"},
		tooLong:     {Description: "over 19 letters"},
		repeated:    {Description: "duplicates"},
		outOfOrder:  {Description: "out of alphabetical order"},
	}
	note := func(found flawSet, line int, raw string) {
		for kind := range flawKinds {
			if f := &flaws[kind]; found.has(kind) {
				if f.Count++; f.Count == 1 {
					f.FirstLine, f.Example = line, raw
				}
			}
		}
	}
	note(flawSet(0).with(badEncoding, !encoding.Bare()), 1, "")

	var list WordList
	seen := map[string]bool{}
	previous := ""
	text = strings.TrimRight(text, "\r\n")
	for line := 1; text != ""; line++ {
		raw, width := cutLine(text)
		found := flawSet(0).with(bareCR, text[len(raw):width] == "\r")
		text = text[width:]
		hadCount := list.counted
		if word := list.add(raw, line); list.counted == hadCount {
			_, own := parseEntry(raw)
			found |= own
			if word != "" {
				found = found.with(repeated, seen[word]).with(outOfOrder, word < previous)
				seen[word], previous = true, word
			}
		}
		note(found, line, raw)
	}
	flaws[wrongCount].Description = fmt.Sprintf("the count says %d, but %d entries follow", list.stated, list.entries)
	note(flawSet(0).with(noCount, !list.counted).with(wrongCount, list.counted && list.stated != list.entries), 1, "")
	return slices.DeleteFunc(flaws[:], func(f Flaw) bool { return f.Count == 0 }), nil
}

// HandoutWords returns those of the words that a student's program must cope with.
func HandoutWords(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isAtoZ(word) })
}

// HandoutFormat returns sorted words as a dictionary file: the count, then a word a line.
func HandoutFormat(words []string) string {
	return strconv.Itoa(len(words)) + "\n" + newWordList(words).text
}

// Sample picks n of the sorted words, taking all anagrams of a word or none.
// It returns fewer only if no family is small enough to fill the rest.
func Sample(words []string, n int, seed uint32) []string {
	var families [][]string
	position := map[string]int{}
	for _, word := range words {
		key := string(sortedLetters(word))
		if _, ok := position[key]; !ok {
			position[key] = len(families)
			families = append(families, nil)
		}
		families[position[key]] = append(families[position[key]], word)
	}
	shuffle(families, rand.NewPCG(uint64(seed), 0))
	var sample []string
	for _, family := range families {
		if len(sample)+len(family) <= n {
			sample = append(sample, family...)
		}
	}
	return sortedSet(sample)
}

// shuffle draws straight from PCG, whose values are fixed, so that a seed means the same in every release.
func shuffle[T any](items []T, source *rand.PCG) {
	for i := len(items) - 1; i > 0; i-- {
		j := source.Uint64() % uint64(i+1)
		items[i], items[j] = items[j], items[i]
	}
}
