//go:build linux

package main

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// The runs that the bundled suite makes of a correct walk.
const plainRuns, sanitizedRuns = 300, 30

func measureWalkGrading(b *bench) {
	measureWalkClass(b)
	measureOneMoreCase(b)
	measureMisbehavingWalks(b)
}

func measureWalkClass(b *bench) {
	b.writeWalks("thirty", 30, b.read("walk.c"))
	b.writeWalks("baseline", 30, b.read("walk.c"))
	b.writeWalks("many", 300, b.read("walk.c"))

	thirty, bare := inTurns(3, b.grading(wallTime, "walk", "thirty"), wallTime(func() { b.bareWalks("baseline", 30) }))
	b.ratio("grading 30 walks / bare builds and runs", thirty, bare, 0.5)

	b.forgetResults()
	many, peak := b.withPeak(gradeCommand("walk", "many")...)
	b.ratio("300 submissions / 30", many, thirty, 11)
	b.atMost("playmark's memory for 300 (MB)", "", peak, 200)
	b.ratio("300 again, unchanged / first time", b.wall(gradeCommand("walk", "many")...).median(3), many, noTarget)
}

// bareWalks builds and runs each submission as often as playmark does, on as many cores, with no sandbox or judging.
func (b *bench) bareWalks(class string, students int) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range students {
		group.Go(func() error {
			dir := fmt.Sprintf("./%s/%d/", class, i)
			b.run("gcc", dir+"random_walk.c", "-o", dir+"plain")
			b.run("gcc", "-g", "-fsanitize=address,undefined", dir+"random_walk.c", "-o", dir+"checked")
			b.playSeeds(plainRuns, dir+"plain")
			b.playSeeds(sanitizedRuns, dir+"checked")
			return nil
		})
	}
	check(group.Wait())
}

const bubblewrap = `bwrap --unshare-all --die-with-parent
	--ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64
	--proc /proc --dev /dev --tmpfs /tmp --ro-bind walk /walk /walk`

func measureOneMoreCase(b *bench) {
	const moreRuns, peerRuns = 10_000, 500
	b.writeWalks("one", 1, b.read("walk.c"))
	b.run("./playmark", "init", "walk", "starter")
	b.write("long.yaml", fmt.Sprintf("%sruns: %d\n", b.read("starter/suite.yaml"), plainRuns+moreRuns))
	usual := b.grading(wallTime, "walk", "one").median(5)
	long := b.grading(wallTime, "long.yaml", "one").median(3)
	ours := (long - usual) / moreRuns

	perRun := func(work func()) time.Duration { return wallTime(work)() / peerRuns }
	wrapped := perRun(func() { b.playSeeds(peerRuns, strings.Fields(bubblewrap)...) })
	b.ratio("one more case / bubblewrap", ours, wrapped, 0.2)
	b.ratio("one more case / bare start", ours, perRun(func() { b.playSeeds(peerRuns, "./walk") }), noTarget)

	b.shell("echo 1 | ./walk >expected")
	loop := fmt.Sprintf("for i in $(seq %d); do echo 1 | ./walk | diff - expected; done", peerRuns)
	b.ratio("one more case / bash loop with diff", ours, perRun(func() { b.shell(loop) }), noTarget)
}

func measureMisbehavingWalks(b *bench) {
	source := b.read("walk.c")
	b.writeWalks("correct", 6, source)
	b.writeWalks("flooding", 6, strings.Replace(source, "srand(seed);", `for (;;) puts("Walking...");`, 1))
	b.writeWalks("hanging", 6, strings.Replace(source, "exits == 0", "exits < 0", 1))

	grade := func(class string) time.Duration { return b.grading(wallTime, "walk", class).median(3) }
	correct := grade("correct")
	b.ratio("submissions that flood / correct ones", grade("flooding"), correct, 3)
	b.ratio("submissions that hang drawing / correct ones", grade("hanging"), correct, 3)
}

func (b *bench) writeWalks(class string, students int, source string) {
	b.writeClass(class, students, "random_walk.c", source)
}
