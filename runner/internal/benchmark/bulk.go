//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"playmark/games/crand"
	"playmark/games/swap"
)

func (b *bench) replay() {
	const cases = 10_000
	var scenario, cram strings.Builder
	scenario.WriteString("game: walk\ncases:\n")
	for seed := 1; seed <= cases; seed++ {
		fmt.Fprintf(&scenario, "  - name: seed-%d\n    seed: %[1]d\n", seed)
		fmt.Fprintf(&cram, "  $ echo %d | $TESTDIR/walk\n", seed)
	}
	b.write("walks.yaml", scenario.String())
	b.write("walks.t", cram.String())
	b.shell("./playmark run walks.yaml --update --no-save; cram3 -iy walks.t >/dev/null || true")
	ours := b.wall(7, "./playmark", "run", "walks.yaml", "--no-save")
	b.ratio("replay of 10,000 cases / a C program started for each", ours, timed(func() { b.play(cases, "./walk") }), 1.0/15)
	b.ratio("replay of 10,000 cases / cram", ours, b.wall(1, "cram3", "walks.t"), 1.0/25)

	b.write("sweep.yaml", "game: walk\ncases: [{seeds: 1..1000000, expect: {screen_file: sweep.txt}}]\n")
	b.shell("./playmark run sweep.yaml --update --no-save")
	b.atMost("memory for a million seeds, compared and saved (MB)", "", b.peakMB("./playmark", "run", "sweep.yaml"), 100)
	version, empty := alternate(101, func() time.Duration { return b.wall(11, "./playmark", "--version") }, func() time.Duration { return b.wall(11, "empty/empty") })
	b.ratio("playmark --version / an empty Go program", version, empty, 3)
}

func (b *bench) jumble() {
	b.shell(`./playmark dictionary /usr/share/dict/american-english-insane --output all.txt
		./playmark dictionary all.txt --sample $(($(head -1 all.txt) / 10)) --output tenth.txt
		./playmark dictionary all.txt --sample 100000 | tail -n +2 | rev >puzzles.txt
		for i in 0 1 2 3 4 5 6 7 8 9; do cat puzzles.txt; done >million.txt`)
	jumble := func(dictionary string, more ...string) []string {
		return append([]string{"./playmark", "jumble", "--dictionary", dictionary}, more...)
	}
	besidePeer := func(args []string) (ours, peer time.Duration) {
		return alternate(21, func() time.Duration { return b.wall(3, args...) }, func() time.Duration { return b.wall(1, "/usr/games/an", "-w", "-d", "all.txt", "NSILET") })
	}
	one, peer := besidePeer(jumble("all.txt", "NSILET"))
	b.ratio("one puzzle / an -w", one, peer, 1.0/20)
	bulk, peer := besidePeer(jumble("all.txt", "--puzzles", "puzzles.txt"))
	b.ratio("100,000 puzzles / an -w for one", bulk, peer, 1.0/3)
	size := float64(must(os.Stat(filepath.Join(b.dir, "all.txt"))).Size()) / 1e6
	peak := b.peakMB(jumble("all.txt", "--puzzles", "puzzles.txt")...)
	b.atMost("memory / size of the word list", fmt.Sprintf("%.1f MB / %.1f MB", peak, size), peak/size, 10)
	b.ratio("ten times the words", one, b.wall(31, jumble("tenth.txt", "NSILET")...), 10)
	b.ratio("ten times the puzzles", b.wall(3, jumble("all.txt", "--puzzles", "million.txt")...), bulk, 10)
}

func (b *bench) solving() {
	var boards []string
	for seed := range uint32(1000) {
		boards = append(boards, strings.Trim(fmt.Sprint(swap.Deal(crand.Named("glibc"), seed+1)), "[]"))
	}
	if *boardsFile != "" {
		boards = strings.Split(strings.TrimSpace(string(must(os.ReadFile(*boardsFile)))), "\n")
	}
	for _, run := range []struct {
		effort, boards int
		target         float64
	}{{swap.DefaultEffort, len(boards), 80}, {swap.DefaultEffort, 20, 0}, {swap.MaxEffort, 20, 0}} {
		chosen := boards[:min(run.boards, len(boards))]
		b.write("boards.txt", strings.Join(chosen, "\n"))
		var routes, scenario string
		spent := timed(func() {
			routes = b.shell(fmt.Sprintf("./playmark solve --boards boards.txt --effort %d 2>bounds.txt", run.effort))
		})
		swaps := 0
		for i, route := range strings.Split(routes, "\n")[:len(chosen)] {
			moves := strings.Count(route, ";") + 1
			swaps += moves
			scenario += fmt.Sprintf("- {board: %q, swaps: [%q], expect: {solved: true, moves: %d, refused: 0}}\n", chosen[i], route, moves)
		}
		b.write("routes.yaml", "game: swap\ncases:\n"+scenario)
		_, bound, _ := strings.Cut(b.shell("./playmark run routes.yaml --no-save >/dev/null; tail -1 bounds.txt"), "(")
		b.atMost(fmt.Sprintf("mean swaps at effort %d on %d boards, replayed", run.effort, len(chosen)),
			fmt.Sprintf("%s; %v a board", strings.Trim(bound, ")\n"), (spent/time.Duration(len(chosen))).Round(time.Millisecond)), float64(swaps)/float64(len(chosen)), run.target)
	}
	b.atMost("one board, start to exit (ms)", "", b.wall(11, "./playmark", "solve", "--seed", "7").Seconds()*1000, 0)
}
