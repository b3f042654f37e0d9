package reports

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"playmark/games"
)

// A Content opens a text from its start, as often as asked. Texts may be too large to hold.
type Content func() (io.ReadCloser, error)

// Inline returns a text that is in memory as a Content.
func Inline(text string) Content {
	return func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
}

// Compare returns how two texts differ, or nil if they are the same.
// With lenientEnd, the expected text may lack the final newline, as files from some editors do.
func Compare(how games.Comparison, expected, actual Content, lenientEnd bool) (*Diff, error) {
	var first [2]int
	differs := false
	err := withReaders(how, expected, actual, func(e, a *lineReader) {
		for {
			want, more := e.nextUnit()
			got, moreGot := a.nextUnit()
			sameEnd := want.ended == got.ended || lenientEnd && got.ended
			if more != moreGot || more && !(how.Same(want.text, got.text) && sameEnd) {
				first, differs = [2]int{want.number, got.number}, true
				return
			}
			if !more {
				return
			}
		}
	})
	if err != nil || !differs {
		return nil, err
	}
	var diff *Diff
	err = withReaders(how, expected, actual, func(e, a *lineReader) {
		want, wantCut := e.window(first[0])
		got, gotCut := a.window(first[1])
		if last := len(want) - 1; lenientEnd && last >= 0 && !want[last].ended {
			want[last].ended = len(got) == 0 || got[len(got)-1].ended
		}
		diff = newDiff(how, want, got, wantCut || gotCut)
	})
	return diff, err
}

func withReaders(how games.Comparison, expected, actual Content, use func(e, a *lineReader)) error {
	var readers [2]*lineReader
	for i, open := range []Content{expected, actual} {
		r, err := open()
		if err != nil {
			return err
		}
		defer r.Close()
		readers[i] = &lineReader{how: how, in: bufio.NewReader(r)}
	}
	use(readers[0], readers[1])
	return cmp.Or(readers[0].err, readers[1].err)
}

type line struct {
	number int
	text   string
	// ended is false for a last line without a newline, where that counts.
	ended bool
}

type lineReader struct {
	how    games.Comparison
	in     *bufio.Reader
	err    error
	number int

	begun  bool
	queued []line
}

func (r *lineReader) nextLine() (line, bool) {
	text, err := r.in.ReadString('\n')
	if err != nil && err != io.EOF {
		r.err = err
	}
	if text == "" {
		return line{number: r.number + 1}, false
	}
	r.number++
	text, ended := strings.CutSuffix(text, "\n")
	if ended {
		text = strings.TrimRight(text, "\r")
	}
	return line{r.number, text, ended || r.how.Level != games.Exact}, true
}

// nextUnit returns the next line or word that counts, in its normal form.
func (r *lineReader) nextUnit() (line, bool) {
	for len(r.queued) == 0 {
		if end, ok := r.queueUnits(); !ok {
			return end, false
		}
	}
	unit := r.queued[0]
	r.queued = r.queued[1:]
	return unit, true
}

func (r *lineReader) queueUnits() (end line, ok bool) {
	var blanks []line
	for end = (line{number: r.number + 1}); ; {
		l, ok := r.nextLine()
		if !ok {
			return end, false
		}
		switch l.text = r.how.Normal(l.text); {
		case r.how.Level == games.Words:
			for word := range strings.FieldsSeq(l.text) {
				r.queued = append(r.queued, line{l.number, word, true})
			}
		case r.how.Level == games.Trim && l.text == "":
			if r.begun {
				blanks = append(blanks, l)
			}
			continue
		default:
			r.queued, r.begun = append(blanks, l), true
		}
		return end, true
	}
}

const windowLines = 5000

// window returns the lines that count from just before the given one, and whether more follow.
func (r *lineReader) window(number int) (lines []line, cut bool) {
	isBlank := func(l line) bool { return r.how.Level != games.Exact && r.how.Normal(l.text) == "" }
	for begun := false; !cut; {
		l, ok := r.nextLine()
		if !ok {
			break
		}
		if isBlank(l) && (!begun || r.how.Level == games.Words) {
			continue
		}
		begun, lines = true, append(lines, l)
		if l.number < number && len(lines) > contextLines {
			lines = lines[1:]
		}
		cut = len(lines) == windowLines
	}
	for !cut && len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines, cut
}
