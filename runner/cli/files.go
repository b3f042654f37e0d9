package cli

import (
	"cmp"
	"errors"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/jumble"
	"playmark/games/textfile"
)

// standardInput is its name in place of a file's.
const standardInput = "-"

// An entryVisitor handles one line of a list. A mistake is the line's own; a failure ends the list.
type entryVisitor func(entry string) (mistake, failure error)

// eachEntry reads a list from a file or from standard input, and calls idle, if not nil, before it waits for more.
// It shows each mistake that visit finds and carries on, and returns whether there was none.
func (s *session) eachEntry(path string, idle func(), visit entryVisitor) (clean bool, err error) {
	if path == standardInput {
		return s.visitEntries(os.Stdin, "standard input", idle, visit)
	}

	file, err := textfile.Open(path)
	if err != nil {
		return false, mistakeIn(path, err)
	}
	defer file.Close()
	return s.visitEntries(file, path, idle, visit)
}

func (s *session) visitEntries(list io.Reader, name string, idle func(), visit entryVisitor) (clean bool, err error) {
	var entries, mistakes int
	var failure error
	err = s.encoding.EachEntry(list, idle, func(line int, entry string) error {
		entries++
		var mistake error
		mistake, failure = visit(entry)
		if mistake != nil {
			mistakes++
			s.complain(games.Place{File: name, Line: line}.Mistakef("%v", mistake))
		}
		return failure
	})

	switch {
	case failure != nil:
		return false, failure
	case err != nil:
		return false, mistakeIn(name, err)
	case entries == 0:
		return false, mistakeIn(name, errors.New("there is nothing in it but blank lines and comments"))
	default:
		return mistakes == 0, nil
	}
}

func mistakeIn(file string, cause error) error { return games.Place{File: file}.Mistakef("%v", cause) }

// readWordList also returns the file's bytes, for an audit.
func (s *session) readWordList(path string) (*jumble.WordList, []byte, error) {
	name := cmp.Or(path, `""`)
	data, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return nil, nil, mistakeIn(name, err)
	}
	list, err := jumble.ReadWordList(s.encoding.Marked(data))
	if err != nil {
		return nil, nil, mistakeIn(name, err)
	}
	return list, data, nil
}

// takeEncoding is for the commands that read their files here, and not in package runner.
func (s *session) takeEncoding(c *cli.Context) (err error) {
	s.encoding, err = textfile.Named(c.String("encoding"))
	if err != nil {
		return usagef("--encoding: %v", err)
	}
	return nil
}
