package wordlist

import (
	"bytes"
	"errors"
	"unsafe"

	"playmark/games/jumble/internal/blocks"
	"playmark/games/textfile"
)

// Read reads a list as it comes: with or without a count line, in any case, order and
// common encoding. It may keep data, which must not change afterwards.
func Read(data []byte) (*List, error) {
	text, _, err := decode(data)
	if err != nil {
		return nil, err
	}

	r := newReader(text)
	for r.at < len(text) {
		r.takeCleanRun()
		if r.at < len(text) {
			r.takeLine()
		}
	}

	list := &List{text: r.words.String(), tally: r.tally}
	if list.text == "" {
		return nil, errors.New("the file holds no word of 1 to 19 letters")
	}
	return list, nil
}

// decode returns text that may share data's memory.
func decode(data []byte) (string, textfile.Encoding, error) {
	text, encoding, err := textfile.Decode(data)
	if err != nil {
		return "", encoding, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return "", encoding, errors.New("the file is empty")
	}
	return unsafe.String(unsafe.SliceData(text), len(text)), encoding, nil
}

// A reader takes clean lines by the block, and the others one by one.
type reader struct {
	text  string
	at    int
	tally tally
	words collector

	// A long list is mostly clean, so another core measures the clean run that starts at its middle.
	middle     int
	fromMiddle chan blocks.Run
}

func newReader(text string) *reader {
	middle := blocks.Halve(text)
	fromMiddle := make(chan blocks.Run, 1)
	go func() { fromMiddle <- blocks.CleanRun(text[middle:]) }()

	return &reader{text: text, words: collector{source: text}, middle: middle, fromMiddle: fromMiddle}
}

func (r *reader) takeCleanRun() {
	run := r.cleanRun()
	r.words.keep(r.at, r.at+run.Bytes)
	r.tally.addWords(run.Lines)
	r.at += run.Bytes
}

func (r *reader) cleanRun() blocks.Run {
	if r.at > r.middle {
		return blocks.CleanRun(r.text[r.at:])
	}

	run := blocks.CleanRun(r.text[r.at:r.middle])
	if r.at+run.Bytes == r.middle {
		return run.Plus(<-r.fromMiddle)
	}
	return run
}

func (r *reader) takeLine() {
	line, lineEnd := cutLine(r.text[r.at:])
	next := r.at + len(line) + len(lineEnd)

	word, _ := r.tally.addLine(line)
	switch {
	case word == "":
	case word == line && lineEnd == "\n":
		r.words.keep(r.at, next)
	default:
		r.words.add(word)
	}
	r.at = next
}

// cutLine returns the first line, and the LF, CRLF or CR that ends it, if any.
func cutLine(text string) (line, lineEnd string) {
	for i := range len(text) {
		if text[i] != '\n' && text[i] != '\r' {
			continue
		}
		if text[i] == '\r' && i+1 < len(text) && text[i+1] == '\n' {
			return text[:i], text[i : i+2]
		}
		return text[:i], text[i : i+1]
	}
	return text, ""
}
