package wordlist

import (
	"fmt"
	"slices"
	"strings"
)

// Audit returns what keeps a list from meeting the handout's format.
// CRLF, and blank lines after the last word, are no flaws: a C program reads past both.
func Audit(data []byte) ([]Flaw, error) {
	text, encoding, err := decode(data)
	if err != nil {
		return nil, err
	}

	a := auditor{seen: map[string]bool{}}
	text = strings.TrimRight(text, "\r\n")
	for text != "" {
		line, lineEnd := cutLine(text)
		a.checkLine(line, lineEnd)
		text = text[len(line)+len(lineEnd):]
	}

	if !encoding.Bare() {
		a.noteOfFile(badEncoding, "saved as "+encoding.Name)
	}
	a.checkCount()
	return slices.DeleteFunc(a.flaws[:], func(f Flaw) bool { return f.Count == 0 }), nil
}

type auditor struct {
	tally        tally
	seen         map[string]bool
	previousWord string
	flaws        [flawKinds]Flaw
}

func (a *auditor) checkLine(line, lineEnd string) {
	word, found := a.tally.addLine(line)
	found.addIf(bareCR, lineEnd == "\r")
	if word != "" {
		found.addIf(repeated, a.seen[word])
		found.addIf(outOfOrder, word < a.previousWord)
		a.seen[word] = true
		a.previousWord = word
	}

	for kind := range flawKinds {
		if found.has(kind) {
			a.noteOfLine(kind, line)
		}
	}
}

func (a *auditor) checkCount() {
	t := a.tally
	if !t.hasCount {
		a.noteOfFile(noCount, descriptions[noCount])
	}
	if t.countIsWrong() {
		a.noteOfFile(wrongCount, fmt.Sprintf("the count says %d, but %d entries follow", t.statedCount, t.entries))
	}
}

func (a *auditor) noteOfLine(kind flawKind, line string) {
	if a.flaws[kind].Count == 0 {
		a.flaws[kind] = Flaw{Description: descriptions[kind], FirstLine: a.tally.lines, Example: line}
	}
	a.flaws[kind].Count++
}

func (a *auditor) noteOfFile(kind flawKind, description string) {
	a.flaws[kind] = Flaw{Description: description, Count: 1, FirstLine: 1}
}
