package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"golang.org/x/term"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
)

// A session holds the standard streams. It is the commands' [runner.Observer].
type session struct {
	out *output
	remarks
	// encoding is that of word lists and puzzles without a byte-order mark.
	encoding textfile.Encoding
}

func newSession() *session { return &session{out: &output{}} }

// output is standard output. It remembers a failure, which the library's help printer would drop.
type output struct{ failure error }

func (o *output) Write(p []byte) (int, error) {
	n, err := os.Stdout.Write(p)
	if err != nil {
		o.failure = safefile.Failure("to standard output", err)
	}
	return n, o.failure
}

// print prints a result that is already safe for a terminal.
func (s *session) print(text string) { fmt.Fprint(s.out, text) }

// printLine prints a result that may hold someone's own text.
func (s *session) printLine(text string) { s.print(reports.SafeLine(text) + "\n") }

func (s *session) printTable(header []string, rows [][]string) {
	s.print(outputTerminal().Table(header, rows))
}

// complain prints an error on standard error, with a line for each of several joined ones.
func (s *session) complain(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			s.complain(inner)
		}
		return
	}

	if namesAFile(err) {
		s.Say(err.Error())
	} else {
		s.Say("playmark: " + err.Error())
	}
}

func namesAFile(err error) bool {
	mistake, ok := errors.AsType[*games.Mistake](err)
	return ok && mistake.At.File != ""
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// outputTerminal says how tables should look on standard output.
func outputTerminal() reports.Terminal {
	refusesColor := os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb"
	return reports.Terminal{
		Color: isTerminal(os.Stdout) && !refusesColor,
		Width: outputWidth(),
	}
}

// outputWidth is 0 if neither the terminal nor $COLUMNS gives one.
func outputWidth() int {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err == nil && width > 0 {
		return width
	}
	columns, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	return columns
}
