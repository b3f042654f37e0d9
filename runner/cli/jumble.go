package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"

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
	debug.SetGCPercent(300) // the heap is a few long-lived tables, so an early collection frees nothing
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
	var screen io.Writer = s.out
	if c.Bool("quiet") {
		screen = io.Discard
	}
	clean := true
	err := safefile.Fill(output, func(file io.Writer) (err error) {
		stream := jumble.NewStream(list, c.Bool("subwords"), io.MultiWriter(screen, file))
		clean, err = s.askAll(c, stream, list, puzzles)
		return cmp.Or(stream.Close(), err)
	})
	if err == nil && !clean {
		return errReported
	}
	return err
}

func (s *session) askAll(c *cli.Context, stream *jumble.Stream, list *jumble.WordList, puzzles string) (clean bool, err error) {
	clean = true
	answered := false
	ask := func(typed string) (mistake, failure error) {
		puzzle, err := jumble.ParsePuzzle(typed, true)
		if err != nil {
			clean = false
			return errors.New("puzzle " + err.Error()), nil
		}
		answered = true
		return nil, stream.Ask(puzzle)
	}
	for i, operand := range c.Args().Slice() {
		if mistake, _ := ask(operand); mistake != nil { // a failure shows when the stream is closed
			s.complain(usagef("operand %d: %v", i+1, mistake))
		}
	}
	if puzzles != "" {
		_, err = s.eachEntry(puzzles, stream.Flush, ask)
	}
	if c.Bool("all") {
		for _, word := range list.Sorted() {
			if err == nil {
				_, err = ask(word)
			}
		}
	}
	if err == nil && !answered {
		err = errReported // and the old file stays
	}
	return clean, err
}
