package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/jumble"
	"playmark/games/textfile"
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
		},
		Action: s.jumble,
	}
}

func dictionaryFlag() cli.Flag {
	return textFlag("dictionary", "use the word list `FILE` (default: the bundled English one)", "")
}

func readWordList(path string) ([]byte, *jumble.WordList, error) {
	data, err := textfile.Read(path, textfile.MaxListMiB)
	var list *jumble.WordList
	if err == nil {
		list, err = jumble.ReadWordList(data)
	}
	if err != nil {
		return nil, nil, games.Place{File: cmp.Or(path, `""`)}.Mistakef("%v", err)
	}
	return data, list, nil
}

// refuseOverwrite also looks at standard input, which a shell may have opened from the output.
func refuseOverwrite(output string, inputs ...string) error {
	target, err := os.Stat(output)
	if err != nil {
		return nil
	}
	if target.IsDir() {
		return games.Place{File: output}.Mistakef("this is a folder; --output needs a file")
	}
	for _, input := range inputs {
		source, err := os.Stat(input)
		if input == "-" {
			source, err = os.Stdin.Stat()
		}
		if err == nil && target.Mode().IsRegular() && os.SameFile(source, target) {
			return games.Place{File: output}.Mistakef("this is one of the inputs, so it will not be overwritten; choose another --output")
		}
	}
	return nil
}

func (s *session) jumble(c *cli.Context) error {
	puzzles, output := c.String("puzzles"), filepath.Clean(c.String("output"))
	if c.NArg() == 0 && puzzles == "" && !c.Bool("all") {
		if isTerminal(os.Stdin) {
			return usagef("name some letters, or use --puzzles or --all")
		}
		puzzles = "-"
	}
	if err := refuseOverwrite(output, c.String("dictionary"), puzzles); err != nil {
		return err
	}
	list := jumble.Bundled()
	if path := c.String("dictionary"); c.IsSet("dictionary") {
		var err error
		if _, list, err = readWordList(path); err != nil {
			return err
		}
		for _, warning := range list.Warnings(path) {
			s.Say("warning: " + warning)
		}
	}
	a := answerer{index: jumble.NewIndex(list), subwords: c.Bool("subwords"), screen: bufio.NewWriterSize(s.out, 64<<10), clean: true}
	if c.Bool("quiet") {
		a.screen.Reset(io.Discard)
	}
	err := safefile.Fill(output, func(file io.Writer) error {
		a.file = file
		return cmp.Or(s.answerAll(c, &a, list, puzzles), a.screen.Flush())
	})
	if err == nil && !a.clean {
		return errReported
	}
	return err
}

func (s *session) answerAll(c *cli.Context, a *answerer, list *jumble.WordList, puzzles string) error {
	for i, operand := range c.Args().Slice() {
		mistake, err := a.answer(operand)
		if err != nil {
			return err
		}
		if mistake != nil {
			s.complain(usagef("operand %d: %v", i+1, mistake))
		}
	}
	if puzzles != "" {
		if _, err := s.eachEntry(puzzles, func() { a.screen.Flush() }, a.answer); err != nil {
			return err
		}
	}
	if c.Bool("all") {
		for _, word := range list.Sorted() {
			if _, err := a.answer(word); err != nil {
				return err
			}
		}
	}
	if !a.answered {
		return errReported // and the old file stays
	}
	return nil
}

type answerer struct {
	index           *jumble.Index
	subwords        bool
	screen          *bufio.Writer
	file            io.Writer
	text            []byte
	clean, answered bool
}

func (a *answerer) answer(typed string) (mistake, failure error) {
	puzzle, err := jumble.ParsePuzzle(typed, true)
	if err != nil {
		a.clean = false
		return errors.New("puzzle " + err.Error()), nil
	}
	find := a.index.Anagrams
	if a.subwords {
		find = a.index.Subwords
	}
	a.text, a.answered = jumble.AppendAnswers(a.text[:0], puzzle, find(puzzle)), true
	_, screenErr := a.screen.Write(a.text)
	_, fileErr := a.file.Write(a.text)
	return nil, cmp.Or(screenErr, fileErr)
}
