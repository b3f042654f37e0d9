package reports

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playmark/games"
)

const (
	contextLines  = 3
	maxShownLines = 30
	// maxLineChars bounds what one line adds to a report.
	maxLineChars = 400
)

// A Diff shows how a text differs from its expectation.
type Diff struct {
	// Name is "screen" or the name of a file.
	Name string `json:"name"`
	// Typed holds the input before the first difference.
	Typed []string `json:"typed,omitempty"`
	// TypedBefore counts earlier lines that Typed leaves out.
	TypedBefore int       `json:"typed_before,omitempty"`
	Rows        []DiffRow `json:"rows"`
	// More counts differing lines that are not among the rows. Cut means that there may be more still.
	More int  `json:"more,omitempty"`
	Cut  bool `json:"cut,omitempty"`
}

// A DiffRow pairs two lines. A side is nil if the line has no partner.
type DiffRow struct {
	Differs  bool      `json:"differs"`
	AfterGap bool      `json:"after_gap,omitempty"`
	Expected *DiffLine `json:"expected"`
	Actual   *DiffLine `json:"actual"`
}

// A DiffLine is a line in pieces, with white space and control characters made visible.
type DiffLine struct {
	Number int     `json:"line"`
	Pieces []Piece `json:"pieces"`
	// Before and After count the characters that are left out of a very long line.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
}

// A Piece is a stretch of a line that either differs or does not.
type Piece struct {
	Text    string `json:"text"`
	Differs bool   `json:"differs,omitempty"`
}

// FirstLine returns the number of the actual line at, or just after, the first difference.
func (d *Diff) FirstLine() int {
	number := 1
	for _, row := range d.Rows {
		if row.Actual != nil {
			number = row.Actual.Number
		}
		if row.Differs {
			break
		}
		number++
	}
	return number
}

// SetTyped records the input that led to the difference, of which the end matters most.
func (d *Diff) SetTyped(lines []string) {
	d.TypedBefore = max(len(lines)-8, 0)
	d.Typed = nil
	for _, text := range lines[d.TypedBefore:] {
		d.Typed = append(d.Typed, narrow.Truncate(SafeLine(text), 200, "«…»"))
	}
}

func newDiff(how games.Comparison, want, got []line, cut bool) *Diff {
	normal := func(lines []line) []string {
		texts := make([]string, len(lines))
		for i, l := range lines {
			texts[i] = how.Normal(l.text)
		}
		return texts
	}
	a, b := normal(want), normal(got)
	same := func(i, j int) bool { return how.Same(a[i], b[j]) && want[i].ended == got[j].ended }
	differs := func(s step) bool { return s.a < 0 || s.b < 0 || !same(s.a, s.b) }
	steps := align(len(a), len(b), same)
	if cut {
		// Near its end, a window differs only because the two sides were cut at different places.
		steps = steps[:len(steps)*9/10]
	}

	d := &Diff{Cut: cut}
	shown, last := 0, -1
	for i, s := range steps {
		if shown == maxShownLines {
			if differs(s) {
				d.More++
			}
			continue
		}
		if !slices.ContainsFunc(steps[max(i-contextLines, 0):min(i+contextLines+1, len(steps))], differs) {
			continue
		}
		row := newRow(how, lineAt(want, s.a), lineAt(got, s.b), differs(s))
		row.AfterGap, last = last >= 0 && i > last+1, i
		if d.Rows = append(d.Rows, row); row.Differs {
			shown++
		}
	}
	return d
}

func lineAt(lines []line, i int) *line {
	if i < 0 {
		return nil
	}
	return &lines[i]
}

const (
	blankSign     = "␣"
	newlineSign   = "⏎"
	noNewlineSign = "∅"
)

// A token is a character, or in looser comparisons a word or the white space between two.
type token struct {
	text    string
	differs bool
}

func (t token) isMarkedWord() bool { return t.differs && strings.TrimSpace(t.text) != "" }

func newRow(how games.Comparison, want, got *line, differs bool) DiffRow {
	a, b := tokenize(how, want), tokenize(how, got)
	if differs {
		markTokens(how, a, b)
	}
	showEnd := differs && (want == nil || got == nil || want.ended != got.ended)
	return DiffRow{Differs: differs, Expected: newDiffLine(want, a, showEnd), Actual: newDiffLine(got, b, showEnd)}
}

func tokenize(how games.Comparison, l *line) []token {
	if l == nil {
		return nil
	}
	byWord := how.Level == games.Words || how.Tolerance > 0
	var tokens []token
	for text := l.text; text != ""; {
		r, width := utf8.DecodeRuneInString(text)
		if byWord {
			if width = strings.IndexFunc(text, func(next rune) bool { return unicode.IsSpace(next) != unicode.IsSpace(r) }); width < 0 {
				width = len(text)
			}
		}
		tokens, text = append(tokens, token{text: text[:width]}), text[width:]
	}
	return tokens
}

func markTokens(how games.Comparison, a, b []token) {
	counting := func(tokens []token) (kept []*token) {
		for i := range tokens {
			if how.Level != games.Words || strings.TrimSpace(tokens[i].text) != "" {
				kept = append(kept, &tokens[i])
			}
		}
		for how.Level == games.Trim && len(kept) > 0 && strings.Trim(kept[len(kept)-1].text, " \t\r") == "" {
			kept = kept[:len(kept)-1]
		}
		return kept
	}
	x, y := counting(a), counting(b)
	alone := games.Comparison{IgnoreCase: how.IgnoreCase, Tolerance: how.Tolerance}
	same := func(i, j int) bool { return alone.Same(alone.Normal(x[i].text), alone.Normal(y[j].text)) }
	for _, s := range align(len(x), len(y), same) {
		differs := s.a < 0 || s.b < 0 || !same(s.a, s.b)
		if s.a >= 0 {
			x[s.a].differs = differs
		}
		if s.b >= 0 {
			y[s.b].differs = differs
		}
	}
}

func newDiffLine(l *line, tokens []token, showEnd bool) *DiffLine {
	if l == nil {
		return nil
	}
	var chars []Piece
	trailing, offset := len(strings.TrimRight(l.text, " ")), 0
	for i, t := range tokens {
		// Between two marked words a blank is plain to see, and a sign would only clutter.
		enclosed := i > 0 && i+1 < len(tokens) && tokens[i-1].isMarkedWord() && tokens[i+1].isMarkedWord()
		for _, char := range strings.Split(t.text, "") {
			isBlank, width := char == " " && (t.differs && !enclosed || offset >= trailing), len(char)
			if char = visible(char); isBlank {
				char = blankSign
			}
			chars, offset = append(chars, Piece{char, t.differs}), offset+width
		}
	}
	if !l.ended {
		chars = append(chars, Piece{noNewlineSign, showEnd})
	} else if showEnd {
		chars = append(chars, Piece{newlineSign, true})
	}
	from := max(min(firstDifference(chars)-maxLineChars/4, len(chars)-maxLineChars), 0)
	to := min(from+maxLineChars, len(chars))
	return &DiffLine{Number: l.number, Pieces: joinPieces(chars[from:to]), Before: from, After: len(chars) - to}
}

func firstDifference(pieces []Piece) int {
	return slices.IndexFunc(pieces, func(p Piece) bool { return p.Differs })
}

func joinPieces(chars []Piece) []Piece {
	pieces := []Piece{}
	for _, char := range chars {
		if last := len(pieces) - 1; last >= 0 && pieces[last].Differs == char.Differs {
			pieces[last].Text += char.Text
		} else {
			pieces = append(pieces, char)
		}
	}
	return pieces
}
