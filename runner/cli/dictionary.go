package cli

import (
	"cmp"
	"fmt"
	"math"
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
			numberFlag("sample", "keep only `N` words, in whole anagram families; printed if there is no --output", 1, math.MaxInt32),
			seedFlag("choose the sample with seed `N` (default: 0)"),
			switchFlag("notice", "print the licence of the bundled word list, and nothing else"),
		},
		Action: s.dictionary,
	}
}

func (s *session) dictionary(c *cli.Context) error {
	if c.Bool("notice") {
		s.printf("%s", jumble.EnglishNotice)
		return nil
	}
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}
	path, output := c.Args().First(), c.String("output")
	if err := cmp.Or(needs(c, "sample", "seed"), refuseOverwrite(output, path)); err != nil {
		return err
	}
	data, list, err := readWordList(path)
	if err != nil {
		return err
	}
	if output != "" || !c.IsSet("sample") {
		flaws, _ := jumble.Audit(data) // it has just been read
		s.printFlaws(path, flaws)
		if output == "" && len(flaws) > 0 {
			s.Say("To write a repaired copy, add --output FILE.")
			return ErrDifferent
		} else if output == "" {
			return nil
		}
	}
	words := jumble.HandoutWords(list.Sorted())
	if n := number(c, "sample"); n > 0 {
		if words = jumble.Sample(words, n, uint32(number(c, "seed"))); len(words) < n {
			s.Say(fmt.Sprintf("warning: the list's anagram families make only %d of the %d words", len(words), n))
		}
	}
	if len(words) == 0 {
		return games.Place{File: path}.Mistakef("no word of the letters A to Z is left to write")
	}
	if output == "" {
		s.printf("%s", jumble.HandoutFormat(words))
		return nil
	}
	if err := safefile.Write(output, []byte(jumble.HandoutFormat(words))); err != nil {
		return err
	}
	s.Say("Wrote " + games.Count(len(words), "word") + " to " + output + ".")
	return nil
}

func (s *session) printFlaws(path string, flaws []jumble.Flaw) {
	if len(flaws) == 0 {
		s.printLine(path + " meets the handout's format.")
		return
	}
	var rows [][]string
	for _, flaw := range flaws {
		example := ""
		if flaw.Example != "" {
			example = fmt.Sprintf("%.40q", flaw.Example)
		}
		rows = append(rows, []string{flaw.Description, strconv.Itoa(flaw.Count), strconv.Itoa(flaw.FirstLine), example})
	}
	s.printf("%s", s.terminal().Table([]string{"flaw", "count", "first line", "example"}, rows))
}
