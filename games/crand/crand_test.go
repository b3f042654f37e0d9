package crand

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"playmark/games/internal/missing"
)

func TestKnownValues(t *testing.T) {
	data, err := os.ReadFile("testdata/vectors.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line[0] == '#' {
			continue
		}
		var name string
		var seed uint32
		var want [4]int
		_, err := fmt.Sscan(line, &name, &seed, &want[0], &want[1], &want[2], &want[3])
		if err != nil {
			t.Fatal(err)
		}

		next := Named(name)(seed)
		var v [1000]int
		for i := range v {
			v[i] = next()
		}
		if got := [4]int{v[0], v[1], v[9], v[999]}; got != want {
			t.Errorf("%s, seed %d: got %v, want %v", name, seed, got, want)
		}
	}
}

const printRand = `#include <gnu/libc-version.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
	unsigned seed;
	while (scanf("%u", &seed) == 1) {
		srand(seed);
		for (int i = 0; i < 400; i++) printf("%d\n", rand());
	}
}`

func TestGlibcAgainstC(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "rand")
	build := exec.Command("gcc", "-x", "c", "-", "-o", binary)
	build.Stdin = strings.NewReader(printRand)
	out, err := build.CombinedOutput()
	if err != nil {
		missing.Tool(t, "gcc with glibc: "+string(out))
	}

	seeds := []uint32{0, 1, 44, 1<<31 - 1, 1 << 31, 1<<31 + 1, 1<<32 - 1}
	for i := range uint32(200) {
		seeds = append(seeds, i*2654435761)
	}
	var input, want strings.Builder
	for _, seed := range seeds {
		fmt.Fprintln(&input, seed)
		next := glibc(seed)
		for range 400 {
			fmt.Fprintln(&want, next())
		}
	}

	run := exec.Command(binary)
	run.Stdin = strings.NewReader(input.String())
	got, err := run.Output()
	if err != nil || string(got) != want.String() {
		t.Errorf("the C library's values differ from ours (%v)", err)
	}
}
