package games

import (
	"errors"
	"fmt"
)

// A Place is a position in a file. Lines and columns count from 1; zero means unknown.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Mistakef returns a mistake at this place.
func (p Place) Mistakef(format string, args ...any) error {
	return &Mistake{At: p, Message: fmt.Sprintf(format, args...)}
}

// A Mistake is something wrong in what a user gave us, as opposed to a failure of ours.
type Mistake struct {
	At      Place
	Message string
}

func (m *Mistake) Error() string {
	if m.At.File == "" {
		return m.Message
	}
	return m.At.String() + ": " + m.Message
}

// Mistakef returns a mistake that lies in no file, such as one on the command line.
func Mistakef(format string, args ...any) error { return Place{}.Mistakef(format, args...) }

// IsMistake says whether an error is the user's to mend.
func IsMistake(err error) bool {
	_, is := errors.AsType[*Mistake](err)
	return is
}
