//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// class writes n submissions that all differ, so that none is marked for free.
func (b *bench) class(name string, n int, old, new string) {
	source := strings.Replace(string(must(os.ReadFile(filepath.Join(b.dir, "walk.c")))), old, new, 1)
	for i := range n {
		b.write(fmt.Sprintf("%s/%d/random_walk.c", name, i), fmt.Sprintf("%sint student = %d;\n", source, i+1))
	}
}

func (b *bench) grade(times int, suite, class string) time.Duration {
	return median(times, func() time.Duration {
		b.shell("rm -rf playmark-out")
		return b.wall(1, "./playmark", "grade", suite, class)
	})
}

// play starts a command for each seed, with pipes, and ignores what it prints.
func (b *bench) play(seeds int, args ...string) {
	for seed := range seeds {
		command := b.command(args...)
		command.Stdin = strings.NewReader(fmt.Sprintln(seed + 1))
		if out, err := command.CombinedOutput(); err != nil {
			log.Fatalf("%s: %v\n%s", args[0], err, out)
		}
	}
}

// bare builds and runs each submission as often as playmark does, on as many cores, with no sandbox and no judging.
func (b *bench) bare(class string, n int) time.Duration {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	return timed(func() {
		for i := range n {
			group.Go(func() error {
				dir := fmt.Sprintf("./%s/%d/", class, i)
				b.wall(1, "gcc", dir+"random_walk.c", "-o", dir+"plain")
				b.wall(1, "gcc", "-g", "-fsanitize=address,undefined", dir+"random_walk.c", "-o", dir+"checked")
				b.play(300, dir+"plain")
				b.play(30, dir+"checked")
				return nil
			})
		}
		group.Wait()
	})
}

func (b *bench) grading() {
	for name, n := range map[string]int{"one": 1, "thirty": 30, "baseline": 30, "many": 300} {
		b.class(name, n, "", "")
	}
	thirty, bare := alternate(3, func() time.Duration { return b.grade(1, "walk", "thirty") }, func() time.Duration { return b.bare("baseline", 30) })
	b.ratio("grading 30 walks / bare builds and runs", thirty, bare, 0.8)
	b.shell("rm -rf playmark-out")
	var peak float64
	many := timed(func() { peak = b.peakMB("./playmark", "grade", "walk", "many") })
	b.ratio("300 submissions / 30", many, thirty, 11)
	b.atMost("playmark's memory for 300 (MB)", "", peak, 200)
	b.ratio("300 again, unchanged / first time", b.wall(3, "./playmark", "grade", "walk", "many"), many, 0)

	const more = 10_000
	b.shell(fmt.Sprintf("./playmark init walk starter; { cat starter/suite.yaml; echo 'runs: %d'; } >long.yaml", 300+more))
	one := b.grade(5, "walk", "one")
	each := (b.grade(3, "long.yaml", "one") - one) / more
	const peerCases = 500
	perCase := func(work func()) time.Duration { return timed(work) / peerCases }
	b.ratio("one more case / bubblewrap", each, perCase(func() {
		b.play(peerCases, "bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/usr", "/usr", "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64",
			"--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--ro-bind", "walk", "/walk", "/walk")
	}), 0.2)
	b.ratio("one more case / bare start", each, perCase(func() { b.play(peerCases, "./walk") }), 0)
	b.shell("echo 1 | ./walk >expected")
	b.ratio("one more case / bash loop with diff", each, perCase(func() {
		b.shell(fmt.Sprintf("for i in $(seq %d); do echo 1 | ./walk | diff - expected; done", peerCases))
	}), 0)

	b.class("correct", 6, "", "")
	b.class("flooding", 6, "srand(seed);", `for (;;) puts("Walking...");`)
	b.class("hanging", 6, "exits == 0", "exits < 0")
	correct := b.grade(3, "walk", "correct")
	b.ratio("submissions that flood / correct ones", b.grade(3, "walk", "flooding"), correct, 3)
	b.ratio("submissions that hang drawing / correct ones", b.grade(3, "walk", "hanging"), correct, 3)
}
