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
			effortFlag(),
			jobsFlag(),
		},
		Action: s.solve,
	}
}

func effortFlag() cli.Flag {
	usage := fmt.Sprintf("search with effort `N`, from %d to %d; each step doubles the time (default: %d)",
		swap.MinEffort, swap.MaxEffort, swap.DefaultEffort)
	return numberFlag("effort", usage, swap.MinEffort, swap.MaxEffort)
}

func (s *session) solve(c *cli.Context) error {
	err := cmp.Or(
		needOneOf(c, "libc", crand.Key.Choices...),
		needOperands(c, 0, 0),
		notTogether(c, "seed", "boards"),
		notTogether(c, "libc", "boards"),
	)
	if err != nil {
		return err
	}
	if !c.IsSet("seed") && !c.IsSet("boards") {
		return usagef("solve needs --seed N or --boards FILE")
	}

	jobs := cmp.Or(number(c, "jobs"), runtime.GOMAXPROCS(0))
	queue := solverQueue{
		effort:  cmp.Or(number(c, "effort"), swap.DefaultEffort),
		pending: make(chan chan solution, jobs-1), // the printer waits for one more
	}
	readingEnded := make(chan error, 1)
	go func() {
		defer close(queue.pending)
		readingEnded <- s.queueBoards(c, queue)
	}()

	if err := s.printSolutions(queue); err != nil {
		return err
	}
	return <-readingEnded
}

type solution struct {
	moves      []swap.Move
	lowerBound int
}

// A solverQueue solves boards side by side, and keeps their order.
type solverQueue struct {
	effort  int
	pending chan chan solution
}

// add waits while the queue is full.
func (q solverQueue) add(board swap.Board) {
	solved := make(chan solution, 1)
	q.pending <- solved
	go func() {
		solved <- solution{moves: swap.Solve(board, q.effort), lowerBound: swap.LowerBound(board)}
	}()
}

func (s *session) queueBoards(c *cli.Context, queue solverQueue) error {
	if seed := givenSeed(c); seed != nil {
		queue.add(swap.Deal(crand.Named(c.String("libc")), *seed))
		return nil
	}

	clean, err := s.eachEntry(c.String("boards"), nil, func(entry string) (mistake, failure error) {
		board, mistake := swap.ParseBoard(entry)
		if mistake != nil {
			return mistake, nil
		}
		queue.add(board)
		return nil, nil
	})
	if err == nil && !clean {
		return errReported
	}
	return err
}

func (s *session) printSolutions(queue solverQueue) error {
	var boards, swaps, lowerBounds int
	for solved := range queue.pending {
		solution := <-solved
		if _, err := fmt.Fprintln(s.out, joinMoves(solution.moves)); err != nil {
			return err
		}
		s.Say(fmt.Sprintf("%s (lower bound %d)", games.Count(len(solution.moves), "swap"), solution.lowerBound))

		boards++
		swaps += len(solution.moves)
		lowerBounds += solution.lowerBound
	}

	if boards > 1 {
		meanSwaps := float64(swaps) / float64(boards)
		meanBound := float64(lowerBounds) / float64(boards)
		s.Say(fmt.Sprintf("%d boards: mean %.2f swaps (mean lower bound %.2f)", boards, meanSwaps, meanBound))
	}
	return nil
}

func joinMoves(moves []swap.Move) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return strings.Join(texts, "; ")
}
