package jumble

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"

	"playmark/games/textfile"
)

//go:generate go run ./english/generate.go

//go:embed english/words.txt
var english string

// EnglishNotice is the copyright and licence of the bundled word list.
//
//go:embed english/NOTICE
var EnglishNotice string

// A WordList holds the words of a dictionary.
type WordList struct {
	// text has each word in upper case with a newline after it, in any order and perhaps twice.
	// One string keeps loading a large list to a single pass with no allocation.
	text string

	counted               bool
	stated, entries       int
	skipped, firstSkipped int
}

// Bundled returns the bundled English word list.
func Bundled() *WordList { return &WordList{text: english} }

func newWordList(words []string) *WordList {
	if len(words) == 0 {
		return &WordList{}
	}
	return &WordList{text: strings.Join(words, "\n") + "\n"}
}

// ReadWordList reads a list as it comes: with or without a count line, in any case, order and
// common encoding. It may keep data, which must not change afterwards.
func ReadWordList(data []byte) (*WordList, error) {
	text, _, err := decodeList(data)
	if err != nil {
		return nil, err
	}
	list := &WordList{}
	words := wordSink{source: text}
	line := 0
	// A long list is mostly clean, so another core starts on its second half.
	middle, second := halve(text), make(chan [2]int, 1)
	go func() {
		clean, lines := cleanLines(text[middle:])
		second <- [2]int{clean, lines}
	}()
	for at := 0; at < len(text); {
		var clean, lines int
		if at < middle {
			clean, lines = cleanLines(text[at:middle])
		}
		if at > middle {
			clean, lines = cleanLines(text[at:])
		} else if at+clean == middle {
			more := <-second
			clean, lines = clean+more[0], lines+more[1]
		}
		words.keep(at, at+clean)
		at, line, list.entries = at+clean, line+lines, list.entries+lines
		if at == len(text) {
			break
		}
		raw, width := cutLine(text[at:])
		line++
		if word := list.add(raw, line); word != "" && word == raw && text[at+len(raw):at+width] == "\n" {
			words.keep(at, at+width)
		} else if word != "" {
			words.add(word)
		}
		at += width
	}
	if list.text = words.String(); list.text == "" {
		return nil, errors.New("the file holds no word of 1 to 19 letters")
	}
	return list, nil
}

func decodeList(data []byte) (string, textfile.Encoding, error) {
	text, encoding, err := textfile.Decode(data)
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		err = errors.New("the file is empty")
	}
	return unsafe.String(unsafe.SliceData(text), len(text)), encoding, err
}

// add counts a line and returns its word, if it has one.
func (l *WordList) add(raw string, line int) string {
	if !l.counted && l.entries == 0 {
		if l.stated, l.counted = parseCount(raw); l.counted {
			return ""
		}
	}
	word, flaws := parseEntry(raw)
	if flaws.has(blankLine) {
		return ""
	}
	l.entries++
	if word == "" {
		if l.skipped++; l.skipped == 1 {
			l.firstSkipped = line
		}
	}
	return word
}

// A wordSink collects words, and copies none as long as they are one stretch of the source.
type wordSink struct {
	source   string
	from, to int
	copied   strings.Builder
}

func (s *wordSink) keep(from, to int) {
	switch {
	case from == to:
	case s.copied.Len() > 0 || s.to != from && s.to > 0:
		s.write(s.source[from:to])
	case s.to == 0:
		s.from, s.to = from, to
	default:
		s.to = to
	}
}

func (s *wordSink) add(word string) {
	s.write(word)
	s.copied.WriteByte('\n')
}

func (s *wordSink) write(text string) {
	if s.copied.Len() == 0 {
		s.copied.Grow(len(s.source) + 1)
		s.copied.WriteString(s.source[s.from:s.to])
	}
	s.copied.WriteString(text)
}

func (s *wordSink) String() string {
	if s.copied.Len() == 0 {
		return s.source[s.from:s.to]
	}
	return s.copied.String()
}

func parseCount(raw string) (int, bool) {
	count, err := strconv.Atoi(strings.TrimSpace(raw))
	return count, err == nil && count >= 0
}

// parseEntry returns the word on a line, or "" if the game cannot use it, and how the line
// departs from the handout's format.
func parseEntry(raw string) (string, flawSet) {
	var flaws flawSet
	entry := strings.TrimSpace(strings.TrimPrefix(raw, "\ufeff"))
	if entry == "" || entry == "\x1a" {
		return "", flaws.with(blankLine, true)
	}
	flaws = flaws.with(padded, entry != raw)
	if stem, _, flagged := strings.Cut(entry, "/"); flagged {
		entry, flaws = strings.TrimSpace(stem), flaws.with(affixFlags, true)
	}
	word := strings.ToUpper(entry)
	flaws = flaws.with(lowerCase, word != entry)
	if !isAtoZ(word) {
		word = canonical(entry)
		for i, r := range word {
			flaws = flaws.with(notLetters, !isLetter(r, i))
		}
		flaws = flaws.with(notLetters, word == "")
		flaws = flaws.with(accented, !flaws.has(notLetters))
	}
	flaws = flaws.with(tooLong, len(word) > maxLetters && utf8.RuneCountInString(word) > maxLetters)
	if flaws.has(notLetters) || flaws.has(tooLong) {
		return "", flaws
	}
	return word, flaws
}

// Warnings says what was wrong with the file of that name, although it could be read.
func (l *WordList) Warnings(name string) []string {
	var warnings []string
	if l.counted && l.stated != l.entries {
		warnings = append(warnings, fmt.Sprintf("%s: the count line says %d, but %d entries follow", name, l.stated, l.entries))
	}
	if l.skipped > 0 {
		warnings = append(warnings, fmt.Sprintf("%s: skipped %d of %d entries that are not words of 1 to %d letters (the first on line %d)",
			name, l.skipped, l.entries, maxLetters, l.firstSkipped))
	}
	return warnings
}

// all yields each word with its offset in the text.
func (l *WordList) all() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := 0
		for block := 0; block < len(l.text); block += blockSize {
			for ends := lineEnds(l.text[block:]); ends != 0; ends &= ends - 1 {
				end := block + bits.TrailingZeros64(ends)
				if !yield(start, l.text[start:end]) {
					return
				}
				start = end + 1
			}
		}
	}
}

func (l *WordList) wordAt(offset int) string {
	rest := l.text[offset:]
	return rest[:strings.IndexByte(rest, '\n')]
}

// Sorted returns each word once, in the order of strcmp.
func (l *WordList) Sorted() []string {
	words := make([]string, 0, strings.Count(l.text, "\n"))
	for _, word := range l.all() {
		words = append(words, word)
	}
	return sortedSet(words)
}

func sortedSet(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}
