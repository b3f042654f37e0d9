//go:build linux

package main

import (
	"fmt"
	"time"
)

const makeWordLists = `
	./playmark dictionary /usr/share/dict/american-english-insane --output all.txt
	./playmark dictionary all.txt --sample $(($(head -1 all.txt) / 10)) --output tenth.txt
	./playmark dictionary all.txt --sample 100000 | tail -n +2 | rev >puzzles.txt
	for i in 0 1 2 3 4 5 6 7 8 9; do cat puzzles.txt; done >million.txt`

func measureJumble(b *bench) {
	b.shell(makeWordLists)
	onePuzzle := jumbleCommand("all.txt", "NSILET")
	manyPuzzles := jumbleCommand("all.txt", "--puzzles", "puzzles.txt")

	one, peer := b.besideAn(onePuzzle)
	b.ratio("one puzzle / an -w", one, peer, 1.0/20)
	many, peer := b.besideAn(manyPuzzles)
	b.ratio("100,000 puzzles / an -w for one", many, peer, 1.0/3)

	size := float64(len(b.read("all.txt"))) / 1e6
	_, peak := b.withPeak(manyPuzzles...)
	b.atMost("memory / size of the word list", fmt.Sprintf("%.1f MB / %.1f MB", peak, size), peak/size, 10)

	fewerWords := b.wall(jumbleCommand("tenth.txt", "NSILET")...).median(31)
	b.ratio("ten times the words", one, fewerWords, 10)
	morePuzzles := b.wall(jumbleCommand("all.txt", "--puzzles", "million.txt")...).median(3)
	b.ratio("ten times the puzzles", morePuzzles, many, 10)
}

func jumbleCommand(dictionary string, more ...string) []string {
	return append([]string{"./playmark", "jumble", "--dictionary", dictionary}, more...)
}

// besideAn times a command in turns with Debian's anagram finder, which solves one puzzle.
func (b *bench) besideAn(args []string) (ours, peer time.Duration) {
	steadied := func() time.Duration { return b.wall(args...).median(3) }
	return inTurns(21, steadied, b.wall("/usr/games/an", "-w", "-d", "all.txt", "NSILET"))
}
