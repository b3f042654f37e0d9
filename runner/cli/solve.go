package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/crand"
	"playmark/games/swap"
)

func (s *session) solveCommand() *cli.Command {
	return &cli.Command{
		Name:  "solve",
		Usage: "print a short sequence of swaps that sorts a board",
		Description: `Each board gets one line of moves. Its length and the lower bound go to standard error.

Examples:
  playmark solve --seed 7
  playmark solve --boards boards.txt --effort 8`,
		Flags: []cli.Flag{
			seedFlag("solve the engine's board for seed `N`"),
			textFlag("libc", "deal it with the rand() of `NAME`", "glibc"),
			textFlag("boards", "solve a board of 36 numbers a line from `FILE`, or from standard input if it is -", ""),
			numberFlag("effort", fmt.Sprintf("search with effort `N`, from %d to %d; each step doubles the time (default: %d)",
				swap.MinEffort, swap.MaxEffort, swap.DefaultEffort), swap.MinEffort, swap.MaxEffort),
			jobsFlag(),
		},
		Action: s.solve,
	}
}

type solution struct {
	moves      []swap.Move
	lowerBound int
}

func (s *session) solve(c *cli.Context) error {
	libc, err := choice(c, "libc", crand.Key.Choices...)
	if err := cmp.Or(err, needOperands(c, 0, 0), exclusive(c, "seed", "boards"), exclusive(c, "libc", "boards")); err != nil {
		return err
	}
	if !c.IsSet("seed") && !c.IsSet("boards") {
		return usagef("solve needs --seed N or --boards FILE")
	}
	// Boards are solved side by side, and printed in their order.
	queue := make(chan chan solution, cmp.Or(number(c, "jobs"), runtime.GOMAXPROCS(0))-1)
	start := func(board swap.Board) {
		result := make(chan solution, 1)
		queue <- result
		go func() {
			result <- solution{swap.Solve(board, cmp.Or(number(c, "effort"), swap.DefaultEffort)), swap.LowerBound(board)}
		}()
	}
	clean := true
	go func() {
		defer close(queue)
		if seed := seed(c); seed != nil {
			start(swap.Deal(crand.Named(libc), *seed))
			return
		}
		clean, err = s.eachEntry(c.String("boards"), nil, func(entry string) (mistake, failure error) {
			board, mistake := swap.ParseBoard(entry)
			if mistake == nil {
				start(board)
			}
			return mistake, nil
		})
	}()
	if err := s.printSolutions(queue); err != nil {
		return err
	}
	if err == nil && !clean {
		return errReported
	}
	return err
}

func (s *session) printSolutions(queue <-chan chan solution) error {
	var boards, swaps, bounds float64
	for result := range queue {
		solved := <-result
		moves := make([]string, len(solved.moves))
		for i, move := range solved.moves {
			moves[i] = move.String()
		}
		if _, err := fmt.Fprintln(s.out, strings.Join(moves, "; ")); err != nil {
			return err
		}
		s.Say(fmt.Sprintf("%s (lower bound %d)", games.Count(len(moves), "swap"), solved.lowerBound))
		boards, swaps, bounds = boards+1, swaps+float64(len(moves)), bounds+float64(solved.lowerBound)
	}
	if boards > 1 {
		s.Say(fmt.Sprintf("%.0f boards: mean %.2f swaps (mean lower bound %.2f)", boards, swaps/boards, bounds/boards))
	}
	return nil
}
