package reports

import "strings"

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

// Text returns the line with its white space as blanks again. A nil line is empty.
func (l *DiffLine) Text() string {
	if l == nil {
		return ""
	}
	var text strings.Builder
	for _, piece := range l.Pieces {
		text.WriteString(piece.Text)
	}
	return signsAsBlanks.Replace(text.String())
}

var signsAsBlanks = strings.NewReplacer(blankSign, " ", tabSign, " ", newlineSign, "", noNewlineSign, "")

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

// The bounds on the input that a diff shows.
const (
	maxTypedLines   = 8
	maxTypedColumns = 200
)

// SetTyped records the input that led to the difference, of which the end matters most.
func (d *Diff) SetTyped(lines []string) {
	d.TypedBefore = max(len(lines)-maxTypedLines, 0)
	d.Typed = nil
	for _, text := range lines[d.TypedBefore:] {
		d.Typed = append(d.Typed, narrow.Truncate(SafeLine(text), maxTypedColumns, "«…»"))
	}
}
