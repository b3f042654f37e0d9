package wordlist

import (
	"strconv"
	"strings"

	"playmark/games/jumble/internal/spelling"
)

// A tally counts the lines of a file as they are read. An entry is a line that is neither blank nor the count.
type tally struct {
	lines   int
	entries int

	hasCount    bool
	statedCount int

	skipped          int
	firstSkippedLine int
}

func (t *tally) countIsWrong() bool {
	return t.hasCount && t.statedCount != t.entries
}

// addWords counts lines that are known to hold a word each.
func (t *tally) addWords(lines int) {
	t.lines += lines
	t.entries += lines
}

// addLine counts a line, and returns what [parseEntry] does. The count line has no word and no flaws.
func (t *tally) addLine(line string) (string, flawSet) {
	t.lines++
	mayBeCount := !t.hasCount && t.entries == 0
	if mayBeCount {
		t.statedCount, t.hasCount = parseCount(line)
		if t.hasCount {
			return "", 0
		}
	}

	word, flaws := parseEntry(line)
	if flaws.has(blankLine) {
		return "", flaws
	}

	t.entries++
	if word == "" {
		t.skip()
	}
	return word, flaws
}

func (t *tally) skip() {
	if t.skipped == 0 {
		t.firstSkippedLine = t.lines
	}
	t.skipped++
}

func parseCount(line string) (int, bool) {
	count, err := strconv.Atoi(strings.TrimSpace(line))
	return count, err == nil && count >= 0
}

// parseEntry returns the word on a line, or "" if the game cannot use it, and how the line
// departs from the handout's format.
func parseEntry(line string) (string, flawSet) {
	const dosEndOfFile = "\x1a"
	var flaws flawSet

	entry := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if entry == "" || entry == dosEndOfFile {
		flaws.add(blankLine)
		return "", flaws
	}
	flaws.addIf(padded, entry != line)

	if stem, _, ok := strings.Cut(entry, "/"); ok {
		entry = strings.TrimSpace(stem)
		flaws.add(affixFlags)
	}

	word := strings.ToUpper(entry)
	flaws.addIf(lowerCase, word != entry)
	if !spelling.IsAtoZ(word) {
		word = spelling.Canonical(entry)
		if spelling.IsLetters(word) {
			flaws.add(accented)
		} else {
			flaws.add(notLetters)
		}
	}
	flaws.addIf(tooLong, spelling.IsTooLong(word))

	if flaws.has(notLetters) || flaws.has(tooLong) {
		return "", flaws
	}
	return word, flaws
}
