package intake

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"playmark/games/textfile"
	"playmark/runner/internal/toolchain"
)

// How much a message says about a submission of many files.
const (
	maxNotes       = 20
	maxNamesListed = 5
)

// A Program is what was found in a submission.
type Program struct {
	// Files is empty if Problem says why there is no one program.
	Files   map[string][]byte `json:"files"`
	Main    string            `json:"main"`
	Problem string            `json:"-"`
	// Names gives the student's own name for each file that had to be renamed, without folders.
	Names map[string]string `json:"-"`
	// WrongName is the main file's name if that is not the wanted one.
	WrongName string   `json:"-"`
	Notes     []string `json:"-"`
}

// Load reads the submission and finds its program.
// An error is the machine's; what is wrong with the submission is a Problem.
func (s *Submission) Load(want Wanted) (Program, error) {
	entries, notes, err := unpack(s.entries)
	if err != nil {
		return Program{Problem: err.Error() + "."}, nil
	}

	var names []string
	for _, e := range entries {
		names = append(names, e.path)
	}
	l := loader{want: want.inLanguageOf(names), files: map[string][]byte{}, notes: notes}
	for _, e := range entries {
		err := l.load(e)
		if err == nil {
			continue
		}
		if _, isOverLimit := errors.AsType[overLimit](err); isOverLimit || e.packed {
			return Program{Problem: fmt.Sprintf("%.100q cannot be read: %v.", e.path, err)}, nil
		}
		return Program{}, fmt.Errorf("cannot read %s: %w", e.path, textfile.Cause(err))
	}

	program := want.Choose(l.files)
	if program.Problem != "" {
		program.Problem = l.explain(program.Problem)
		return program, nil
	}
	program.Notes = append(atMost(maxNotes, l.notes), program.Notes...)
	if s.namedByID {
		program.WrongName = ""
	}
	return program, nil
}

// A loader reads those files of a submission that a program could need.
type loader struct {
	want  Wanted
	files map[string][]byte
	// notes say why a source file was left out; unread names the files that are no source.
	notes     []string
	unread    []string
	bytesRead int
}

func (l *loader) load(e entry) error {
	isSource := l.want.isCandidate(e.path) || toolchain.IsHeader(mended(e.path))
	isTooLarge := e.size > maxSourceBytes
	switch {
	case !isSource && (l.want.isC() || isTooLarge): // the suite's own commands may need any small file
		l.unread = append(l.unread, e.path)
		return nil
	case isTooLarge:
		l.leaveOut(e, "larger than the limit of 1 MiB for a source file")
		return nil
	}

	data, err := e.read(maxSourceBytes)
	if err != nil {
		return err
	}
	l.bytesRead += len(data)
	if l.bytesRead > maxBytes {
		return tooLarge(maxBytes)
	}

	isEmptyHeader := len(data) == 0 && toolchain.IsHeader(e.path)
	if isSource && !isEmptyHeader {
		if flaw := sourceFlaw(data); flaw != "" {
			l.leaveOut(e, flaw)
			return nil
		}
	}
	l.files[e.path] = data
	return nil
}

func (l *loader) leaveOut(e entry, flaw string) {
	l.notes = append(l.notes, fmt.Sprintf("%.100q is %s.", e.path, flaw))
}

// explain adds to a problem what the submission holds in place of a program.
func (l *loader) explain(problem string) string {
	sentences := append([]string{problem}, atMost(maxNamesListed, l.notes)...)
	if len(l.unread) > 0 {
		sentences = append(sentences, "It holds "+quoteAll(l.unread)+".")
	}
	return strings.Join(sentences, " ")
}

// sourceFlaw says why the data is no source code, or nothing if it may be.
func sourceFlaw(data []byte) string {
	text, _, err := textfile.Decode(data)
	startsLikeC := bytes.Contains(atMost(2000, data), []byte("#include"))
	switch {
	case errors.Is(err, textfile.ErrBinary) && !startsLikeC:
		return "a binary file, not source code"
	case err == nil && len(bytes.TrimSpace(text)) == 0:
		return "empty"
	}
	return ""
}

func quoteAll(names []string) string {
	var quoted []string
	for _, name := range atMost(maxNamesListed, names) {
		quoted = append(quoted, fmt.Sprintf("%.100q", name))
	}
	if len(names) > maxNamesListed {
		quoted = append(quoted, fmt.Sprintf("%d more", len(names)-maxNamesListed))
	}
	return strings.Join(quoted, ", ")
}

func atMost[T any](n int, items []T) []T {
	return items[:min(len(items), n)]
}
