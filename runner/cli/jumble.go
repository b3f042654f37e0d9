package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"playmark/games/jumble"
	"playmark/runner/internal/safefile"
)

func (s *session) jumbleCommand() *cli.Command {
	return &cli.Command{
		Name:      "jumble",
		Usage:     "solve Jumble puzzles in bulk, on screen and into a file",
		ArgsUsage: "[LETTERS...]",
		Description: `In a puzzle, ? stands for any letter. With no puzzles named, they are read from standard input.

Examples:
  playmark jumble TCA 'D?G'
  playmark jumble --dictionary words.txt --puzzles week4.txt
  playmark jumble --all --quiet --output answers.txt`,
		Flags: []cli.Flag{
			dictionaryFlag(),
			textFlag("puzzles", "read a puzzle a line from `FILE`, or from standard input if it is -", ""),
			switchFlag("all", "make every word of the dictionary a puzzle"),
			switchFlag("subwords", "give the words from any of the letters, longest first"),
			textFlag("output", "write the answers to `FILE`", jumble.OutputFile),
			switchFlag("quiet", "do not print the answers"),
			encodingFlag(),
		},
		Before: s.takeEncoding,
		Action: s.jumble,
	}
}

func (s *session) jumble(c *cli.Context) error {
	puzzlesPath, err := listOfPuzzles(c)
	if err != nil {
		return err
	}
	outputPath := filepath.Clean(c.String("output"))
	if err := refuseOverwrite(outputPath, c.String("dictionary"), puzzlesPath); err != nil {
		return err
	}

	debug.SetGCPercent(300) // the heap is a few long-lived tables, so an early collection frees nothing
	list, err := s.chosenWordList(c)
	if err != nil {
		return err
	}
	var screen io.Writer = s.out
	if c.Bool("quiet") {
		screen = io.Discard
	}

	batch := puzzleBatch{session: s, operands: c.Args().Slice(), path: puzzlesPath}
	if c.Bool("all") {
		batch.everyWordOf = list
	}
	answerAll := func(file io.Writer) error {
		batch.stream = jumble.NewStream(list, c.Bool("subwords"), io.MultiWriter(screen, file))
		err := batch.askAll()
		return cmp.Or(batch.stream.Close(), err)
	}
	err = s.replace(outputPath, holdsAnswers, func() error { return safefile.Fill(outputPath, answerAll) })
	if err == nil && batch.refused > 0 {
		return errReported
	}
	return err
}

// holdsAnswers goes by the file's first line.
func holdsAnswers(file *os.File) bool {
	first, _ := bufio.NewReader(file).ReadSlice('\n')
	return bytes.HasPrefix(first, []byte("A permutation of ")) || bytes.HasPrefix(first, []byte("Sorry, no permutations"))
}

// listOfPuzzles returns the path to read puzzles from, if any. With no puzzle named at all, that is standard input.
func listOfPuzzles(c *cli.Context) (string, error) {
	path := c.String("puzzles")
	if path != "" || c.NArg() > 0 || c.Bool("all") {
		return path, nil
	}
	if isTerminal(os.Stdin) {
		return "", usagef("name some letters, or use --puzzles or --all")
	}
	return standardInput, nil
}

func (s *session) chosenWordList(c *cli.Context) (*jumble.WordList, error) {
	if !c.IsSet("dictionary") {
		return jumble.Bundled(), nil
	}

	path := c.String("dictionary")
	list, _, err := s.readWordList(path)
	if err != nil {
		return nil, err
	}
	for _, warning := range list.Warnings(path) {
		s.Say("warning: " + warning)
	}
	return list, nil
}

// A puzzleBatch feeds puzzles to a stream, and counts them.
type puzzleBatch struct {
	session *session
	stream  *jumble.Stream

	// The puzzles come from these three, in this order. Each may be missing.
	operands    []string
	path        string
	everyWordOf *jumble.WordList

	answered, refused int
}

func (b *puzzleBatch) askAll() error {
	b.askOperands()
	if b.path != "" {
		if _, err := b.session.eachEntry(b.path, b.stream.Flush, b.ask); err != nil {
			return err
		}
	}
	if b.everyWordOf != nil {
		if err := b.askEveryWord(); err != nil {
			return err
		}
	}

	if b.answered == 0 {
		return errReported // and the old output file stays
	}
	return nil
}

func (b *puzzleBatch) askOperands() {
	for i, operand := range b.operands {
		mistake, _ := b.ask(operand) // a failure shows when the stream is closed
		if mistake != nil {
			b.session.complain(usagef("operand %d: %v", i+1, mistake))
		}
	}
}

func (b *puzzleBatch) askEveryWord() error {
	for _, word := range b.everyWordOf.Sorted() {
		if _, err := b.ask(word); err != nil {
			return err
		}
	}
	return nil
}

func (b *puzzleBatch) ask(typed string) (mistake, failure error) {
	const allowWildcards = true
	puzzle, err := jumble.ParsePuzzle(typed, allowWildcards)
	if err != nil {
		b.refused++
		return fmt.Errorf("puzzle %w", err), nil
	}
	b.answered++
	return nil, b.stream.Ask(puzzle)
}
