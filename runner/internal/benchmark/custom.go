//go:build linux

package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	//go:embed testdata/range.c
	rangeSource string
	//go:embed testdata/sums.c
	sumsSource string
	//go:embed testdata/loop.sh
	shellLoop string
)

const customStudents = 30

const generatedSuite = `game: custom
reference: range.c
cases:
  - name: any-list
    runs: %d
    generate: |
      n = integer(1, 20)
      line(n)
      line(integers(n, -999, 999))
`

// measureCustomGrading compares a teacher's own assignment with the shell loop that it replaces.
func measureCustomGrading(b *bench) {
	b.write("loop.sh", shellLoop)
	b.write("range.c", rangeSource)
	b.run("gcc", "range.c", "-o", "range")
	b.writeClass("ranges", customStudents, "range.c", rangeSource)
	b.writeClass("looped", customStudents, "range.c", rangeSource)

	measureGeneratedInputs(b)
	measureWrittenCases(b)
	measureHangs(b)
	measureLargeInput(b)
}

func measureGeneratedInputs(b *bench) {
	const runs = 200
	b.write("generated.yaml", fmt.Sprintf(generatedSuite, runs))
	b.writeRangeTests("drawn", runs)
	loop := b.wall("bash", "loop.sh", "looped", "drawn")
	ours, theirs := inTurns(3, b.grading(wallTime, "generated.yaml", "ranges"), loop)
	b.ratio("a class on 200 generated inputs / the shell loop", ours, theirs, 0.8)

	b.write("tenfold.yaml", fmt.Sprintf(generatedSuite, 10*runs))
	b.forgetResults()
	_, peak := b.withPeak(gradeCommand("generated.yaml", "ranges")...)
	b.forgetResults()
	tenfold, tenfoldPeak := b.withPeak(gradeCommand("tenfold.yaml", "ranges")...)
	b.ratio("ten times the runs: time", tenfold, ours, 10)
	b.atMost("ten times the runs: memory", fmt.Sprintf("%.1f MB / %.1f MB", tenfoldPeak, peak), tenfoldPeak/peak, 10)
}

func measureWrittenCases(b *bench) {
	b.writeRangeTests("six", 6)
	b.write("six.yaml", "game: custom\ntests: six\n")
	loop := cpuTime(func() { b.run("bash", "loop.sh", "looped", "six") })
	ours, theirs := inTurns(5, b.grading(cpuTime, "six.yaml", "ranges"), loop)
	b.ratio("a class on six written cases / the shell loop, in CPU time", ours, theirs, 2.2)
}

func measureHangs(b *bench) {
	b.writeClass("endless", 1, "range.c", strings.Replace(rangeSource, "most = least;", "for (;;) most = least;", 1))
	b.writeRangeTests("twenty", 20)
	b.writeRangeTests("single", 1)
	b.write("twenty.yaml", "game: custom\ntests: twenty\n")
	b.write("single.yaml", "game: custom\ntests: single\n")
	twenty := b.grading(wallTime, "twenty.yaml", "endless")()
	single := b.grading(wallTime, "single.yaml", "endless")()
	b.ratio("a hang in each of 20 cases / in a single case", twenty, single, 2)
}

// writeRangeTests writes NAME.in and NAME.out files, with lists like those that generatedSuite draws.
func (b *bench) writeRangeTests(dir string, tests int) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range tests {
		count := 1 + random.IntN(20)
		b.write(fmt.Sprintf("%s/%d.in", dir, i), fmt.Sprintln(count)+lineOfNumbers(random, count, -999, 999))
	}
	b.writeExpectedOutputs(dir, "./range")
}

func (b *bench) writeExpectedOutputs(dir, program string) {
	b.shell(fmt.Sprintf(`for input in %s/*.in; do %s <"$input" >"${input%%.in}.out"; done`, dir, program))
}

func lineOfNumbers(random *rand.Rand, count, low, high int) string {
	numbers := make([]string, count)
	for i := range numbers {
		numbers[i] = fmt.Sprint(low + random.IntN(high-low+1))
	}
	return strings.Join(numbers, " ") + "\n"
}

func measureLargeInput(b *bench) {
	b.write("sums.c", sumsSource)
	b.run("gcc", "sums.c", "-o", "sums")
	b.writeClass("passing", 1, "sums.c", sumsSource)
	b.writeClass("failing", 1, "sums.c", strings.Replace(sumsSource, "+ e", "- e", 1))
	b.writeSumsSuite("large", 100_000)
	b.writeSumsSuite("small", 1)

	piped := wallTime(func() { b.shell("cat large/1.in | ./sums | cat >/dev/null") }).median(7)
	for _, class := range []string{"passing", "failing"} {
		large, small := inTurns(7, b.grading(wallTime, "large.yaml", class), b.grading(wallTime, "small.yaml", class))
		b.ratio("5 MB of stdin, "+class+" / the program on a pipe plus a small case", large, piped+small, 3)
		b.ratio("  its cost beyond a small case / the program on a pipe", large-small, piped, noTarget)

		b.forgetResults()
		_, peak := b.withPeak(gradeCommand("large.yaml", class)...)
		b.atMost("  playmark's memory (MB)", "", peak, 200)
	}
}

// writeSumsSuite writes a suite of one case, whose lines have 50 bytes each.
func (b *bench) writeSumsSuite(name string, lines int) {
	random := rand.New(rand.NewPCG(1, 1))
	var input strings.Builder
	for range lines {
		input.WriteString(lineOfNumbers(random, 5, 100_000_000, 999_999_999))
	}
	b.write(name+"/1.in", input.String())
	b.writeExpectedOutputs(name, "./sums")
	b.write(name+".yaml", "game: custom\ntests: "+name+"\n")
}
