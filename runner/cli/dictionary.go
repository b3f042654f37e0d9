package cli

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"strconv"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/jumble"
	"playmark/runner/internal/safefile"
)

func (s *session) dictionaryCommand() *cli.Command {
	return &cli.Command{
		Name:      "dictionary",
		Usage:     "check a word list against the Jumble handout's format, or repair it",
		ArgsUsage: "FILE",
		Description: `Examples:
  playmark dictionary words.txt
  playmark dictionary words.txt --output dictionary.txt
  playmark dictionary words.txt --sample 200 --seed 4 --output small.txt`,
		Flags: []cli.Flag{
			textFlag("output", "write the list in the handout's format to `FILE`", ""),
			numberFlag("sample", "keep only `N` words, in whole anagram families; printed if there is no --output",
				1, math.MaxInt32),
			seedFlag("choose the sample with seed `N` (default: 0)"),
			switchFlag("notice", "print the licence of the bundled word list, and nothing else"),
			encodingFlag(),
		},
		Before: s.takeEncoding,
		Action: s.dictionary,
	}
}

func (s *session) dictionary(c *cli.Context) error {
	if c.Bool("notice") {
		s.print(jumble.EnglishNotice)
		return nil
	}

	path := c.Args().First()
	outputPath := c.String("output")
	err := cmp.Or(
		needOperands(c, 1, 1),
		onlyWith(c, "sample", "seed"),
		refuseOverwrite(outputPath, path),
	)
	if err != nil {
		return err
	}
	list, data, err := s.readWordList(path)
	if err != nil {
		return err
	}

	switch {
	case outputPath != "":
		s.audit(path, data)
		return s.saveWords(c, list, outputPath)
	case c.IsSet("sample"):
		return s.printWords(c, list)
	default:
		return s.demandNoFlaws(path, data)
	}
}

func (s *session) demandNoFlaws(path string, data []byte) error {
	flaws := s.audit(path, data)
	if len(flaws) == 0 {
		return nil
	}
	s.Say("To write a repaired copy, add --output FILE.")
	return ErrDifferent
}

func (s *session) printWords(c *cli.Context, list *jumble.WordList) error {
	words, err := s.wordsToKeep(c, list)
	if err != nil {
		return err
	}
	s.print(jumble.HandoutFormat(words))
	return nil
}

func (s *session) saveWords(c *cli.Context, list *jumble.WordList, path string) error {
	words, err := s.wordsToKeep(c, list)
	if err != nil {
		return err
	}

	// Any word list may be one that a person has tended.
	neverOutput := func(*os.File) bool { return false }
	write := func() error { return safefile.Write(path, []byte(jumble.HandoutFormat(words))) }
	if err := s.replace(path, neverOutput, write); err != nil {
		return err
	}
	s.Say("Wrote " + games.Count(len(words), "word") + " to " + path + ".")
	return nil
}

// wordsToKeep returns the words that the handout allows, or the sample of them that was asked for.
func (s *session) wordsToKeep(c *cli.Context, list *jumble.WordList) ([]string, error) {
	words := jumble.HandoutWords(list.Sorted())
	if c.IsSet("sample") {
		wanted := number(c, "sample")
		words = jumble.Sample(words, wanted, uint32(number(c, "seed")))
		if len(words) < wanted {
			s.Say(fmt.Sprintf("warning: the list's anagram families make only %d of the %d words", len(words), wanted))
		}
	}

	if len(words) == 0 {
		return nil, games.Place{File: c.Args().First()}.Mistakef("no word of the letters A to Z is left to write")
	}
	return words, nil
}

// audit prints and returns the flaws of a word list.
func (s *session) audit(path string, data []byte) []jumble.Flaw {
	flaws, _ := jumble.Audit(data) // it fails only on what readWordList has refused
	if len(flaws) == 0 {
		s.printLine(path + " meets the handout's format.")
		return nil
	}

	var rows [][]string
	for _, flaw := range flaws {
		rows = append(rows, flawRow(flaw))
	}
	s.printTable([]string{"flaw", "count", "first line", "example"}, rows)
	return flaws
}

func flawRow(flaw jumble.Flaw) []string {
	example := ""
	if flaw.Example != "" {
		example = fmt.Sprintf("%.40q", flaw.Example)
	}
	return []string{flaw.Description, strconv.Itoa(flaw.Count), strconv.Itoa(flaw.FirstLine), example}
}
