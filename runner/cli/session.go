package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
)

// A session holds the standard streams. It is the commands' [runner.Observer].
type session struct {
	out *output

	done, total atomic.Int64
	starting    sync.Once

	// mu guards standard error and the fields below.
	mu       sync.Mutex
	progress *time.Timer
	drawn    bool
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

func (s *session) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (s *session) terminal() reports.Terminal {
	t := reports.Terminal{Color: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
	if t.Width, _, _ = term.GetSize(int(os.Stdout.Fd())); t.Width <= 0 {
		t.Width, _ = strconv.Atoi(os.Getenv("COLUMNS"))
	}
	return t
}

// Say prints a line on standard error.
func (s *session) Say(message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.eraseProgress()
	fmt.Fprintln(os.Stderr, reports.Safe(message))
}

func (s *session) complain(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			s.complain(inner)
		}
	} else if mistake, ok := errors.AsType[*games.Mistake](err); ok && mistake.At.File != "" {
		s.Say(err.Error())
	} else {
		s.Say("playmark: " + err.Error())
	}
}

// Progress feeds a line that appears at a terminal once the work has taken a while.
func (s *session) Progress(done, total int) {
	s.done.Store(int64(done))
	s.total.Store(int64(total))
	s.starting.Do(func() {
		if isTerminal(os.Stderr) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.progress = time.AfterFunc(400*time.Millisecond, s.drawProgress)
		}
	})
}

func (s *session) drawProgress() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.progress != nil {
		done, total := s.done.Load(), s.total.Load()
		fmt.Fprintf(os.Stderr, "\r%d of %d (%d%%)\x1b[K", done, total, 100*done/max(total, 1))
		s.drawn = true
		s.progress.Reset(100 * time.Millisecond)
	}
}

func (s *session) eraseProgress() {
	if s.drawn {
		io.WriteString(os.Stderr, "\r\x1b[K")
		s.drawn = false
	}
}

func (s *session) endProgress() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.eraseProgress()
	s.progress = nil
}

// eachEntry reads a list from a file, or from standard input if the name is "-".
// It shows each mistake that visit finds and carries on, and returns whether there was none.
func (s *session) eachEntry(name string, idle func(), visit func(entry string) (mistake, failure error)) (clean bool, err error) {
	in := os.Stdin
	if name == "-" {
		name = "standard input"
	} else if in, err = textfile.Open(name); err != nil {
		return false, games.Place{File: name}.Mistakef("%v", err)
	} else {
		defer in.Close()
	}
	var failure error
	entries, clean := 0, true
	err = textfile.EachEntry(in, idle, func(line int, entry string) error {
		var mistake error
		if mistake, failure = visit(entry); mistake != nil {
			clean = false
			s.complain(games.Place{File: name, Line: line}.Mistakef("%v", mistake))
		}
		entries++
		return failure
	})
	if err == nil && entries == 0 {
		err = errors.New("there is nothing in it but blank lines and comments")
	}
	if err != nil && failure == nil {
		return false, games.Place{File: name}.Mistakef("%v", err)
	}
	return clean, failure
}

// printLine prints a result that may hold someone's own text.
func (s *session) printLine(text string) { s.printf("%s\n", reports.SafeLine(text)) }
