//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"playmark/games/crand"
	"playmark/games/swap"
)

var boardsFile = flag.String("boards", "", "solve the boards in this `file`, not 1,000 of the engine's")

func measureSolver(b *bench) {
	boards := boardsToSolve()
	firstFew := boards[:min(20, len(boards))]
	measureRoutes(b, boards, swap.DefaultEffort, 80)
	measureRoutes(b, firstFew, swap.DefaultEffort, noTarget)
	measureRoutes(b, firstFew, swap.MaxEffort, noTarget)

	one := b.wall("./playmark", "solve", "--seed", "7").median(11)
	b.atMost("one board, start to exit (ms)", "", one.Seconds()*1000, noTarget)
}

func boardsToSolve() []string {
	if *boardsFile != "" {
		text := string(must(os.ReadFile(*boardsFile)))
		return strings.Split(strings.TrimSpace(text), "\n")
	}
	var boards []string
	for seed := range uint32(1000) {
		board := swap.Deal(crand.Named("glibc"), seed+1)
		boards = append(boards, strings.Trim(fmt.Sprint(board), "[]"))
	}
	return boards
}

func measureRoutes(b *bench, boards []string, effort int, target float64) {
	b.write("boards.txt", strings.Join(boards, "\n"))
	solve := fmt.Sprintf("./playmark solve --boards boards.txt --effort %d >routes.txt 2>bounds.txt", effort)
	perBoard := b.wall("bash", "-c", solve)() / time.Duration(len(boards))
	swaps := b.replayRoutes(boards, strings.Split(b.read("routes.txt"), "\n"))

	_, lowerBound, _ := strings.Cut(b.shell("tail -1 bounds.txt"), "(")
	what := fmt.Sprintf("mean swaps at effort %d on %d boards, replayed", effort, len(boards))
	measured := fmt.Sprintf("%s; %v a board", strings.Trim(lowerBound, ")\n"), perBoard.Round(time.Millisecond))
	b.atMost(what, measured, float64(swaps)/float64(len(boards)), target)
}

// replayRoutes has the engine confirm that each route sorts its board, and counts the swaps.
func (b *bench) replayRoutes(boards, routes []string) (swaps int) {
	const solvedCase = "- {board: %q, swaps: [%q], expect: {solved: true, moves: %d, refused: 0}}\n"
	var scenario strings.Builder
	scenario.WriteString("game: swap\ncases:\n")
	for i, board := range boards {
		moves := strings.Count(routes[i], ";") + 1
		swaps += moves
		fmt.Fprintf(&scenario, solvedCase, board, routes[i], moves)
	}
	b.write("routes.yaml", scenario.String())
	b.run("./playmark", "run", "routes.yaml", "--no-save")
	return swaps
}
