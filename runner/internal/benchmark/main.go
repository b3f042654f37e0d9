//go:build linux

// Benchmark measures playmark beside its peers in one run, and prints each ratio with its target.
// Run it from the repository's root; docs/performance.md says what it needs.
//
//	go run ./runner/internal/benchmark [grade] [custom] [replay] [jumble] [solve]
//
// Each part has a file of its own, and adds rows to one table. Any error ends the program.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
)

var parts = []struct {
	name    string
	measure func(*bench)
}{
	{"grade", measureWalkGrading},
	{"custom", measureCustomGrading},
	{"replay", measureReplay},
	{"jumble", measureJumble},
	{"solve", measureSolver},
}

func main() {
	log.SetFlags(0)
	flag.Parse()

	b := newBench()
	defer os.RemoveAll(b.dir)
	for _, part := range parts {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			log.Println("measuring:", part.name)
			part.measure(b)
		}
	}
	fmt.Print(b.table.String())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
