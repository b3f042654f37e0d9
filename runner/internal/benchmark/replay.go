//go:build linux

package main

import (
	"fmt"
	"strings"
)

func measureReplay(b *bench) {
	const cases = 10_000
	var scenario, cramFile strings.Builder
	scenario.WriteString("game: walk\ncases:\n")
	for seed := 1; seed <= cases; seed++ {
		fmt.Fprintf(&scenario, "  - name: seed-%d\n    seed: %[1]d\n", seed)
		fmt.Fprintf(&cramFile, "  $ echo %d | $TESTDIR/walk\n", seed)
	}
	b.write("walks.yaml", scenario.String())
	b.write("walks.t", cramFile.String())
	b.run("./playmark", "run", "walks.yaml", "--update", "--no-save")
	b.shell("cram3 -iy walks.t >/dev/null || true") // cram exits 1 when it fills in the expected output

	ours := b.wall("./playmark", "run", "walks.yaml", "--no-save").median(7)
	started := wallTime(func() { b.playSeeds(cases, "./walk") })()
	b.ratio("replay of 10,000 cases / a C program started for each", ours, started, 1.0/15)
	b.ratio("replay of 10,000 cases / cram", ours, b.wall("cram3", "walks.t")(), 1.0/25)

	b.write("sweep.yaml", "game: walk\ncases: [{seeds: 1..1000000, expect: {screen_file: sweep.txt}}]\n")
	b.run("./playmark", "run", "sweep.yaml", "--update", "--no-save")
	_, peak := b.withPeak("./playmark", "run", "sweep.yaml")
	b.atMost("memory for a million seeds, compared and saved (MB)", "", peak, 100)
}
