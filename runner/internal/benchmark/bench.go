//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A bench is a scratch folder with playmark and a correct walk program built into it.
type bench struct {
	dir string
	table
}

func newBench() *bench {
	b := &bench{dir: must(os.MkdirTemp("", "playmark-benchmark-"))}
	b.shell(fmt.Sprintf("CGO_ENABLED=0 go -C %q build -o $PWD/playmark .", must(os.Getwd())))
	b.write("walk.c", string(must(os.ReadFile("runner/internal/starters/walk/random_walk.c"))))
	b.run("gcc", "walk.c", "-o", "walk")
	return b
}

func (b *bench) read(name string) string {
	return string(must(os.ReadFile(filepath.Join(b.dir, name))))
}

func (b *bench) write(name, content string) {
	path := filepath.Join(b.dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(content), 0o666))
}

// writeClass writes submissions that all differ, so that none is marked for free.
func (b *bench) writeClass(class string, students int, fileName, source string) {
	for i := range students {
		b.write(fmt.Sprintf("%s/%d/%s", class, i, fileName), fmt.Sprintf("%sint student = %d;\n", source, i+1))
	}
}

func (b *bench) command(args ...string) *exec.Cmd {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = b.dir
	return command
}

// run ignores what the command prints.
func (b *bench) run(args ...string) {
	if err := b.command(args...).Run(); err != nil {
		log.Fatalf("%s: %v", strings.Join(args, " "), err)
	}
}

func (b *bench) shell(script string) string {
	out, err := b.command("bash", "-ec", script).CombinedOutput()
	if err != nil {
		log.Fatalf("%s: %v\n%.2000s", script, err, out)
	}
	return string(out)
}

// playSeeds starts a command for each seed, with pipes.
func (b *bench) playSeeds(seeds int, args ...string) {
	for seed := range seeds {
		command := b.command(args...)
		command.Stdin = strings.NewReader(fmt.Sprintln(seed + 1))
		out, err := command.CombinedOutput()
		if err != nil {
			log.Fatalf("%s: %v\n%s", args[0], err, out)
		}
	}
}

// wall measures the time from a command's start to its exit.
func (b *bench) wall(args ...string) measurement {
	return wallTime(func() { b.run(args...) })
}

// grading measures the marking of a class into an empty folder, by the given clock.
func (b *bench) grading(clock func(work func()) measurement, suite, class string) measurement {
	grade := clock(func() { b.run(gradeCommand(suite, class)...) })
	return func() time.Duration {
		b.forgetResults()
		return grade()
	}
}

func gradeCommand(suite, class string) []string {
	return []string{"./playmark", "grade", suite, class}
}

func (b *bench) forgetResults() {
	check(os.RemoveAll(filepath.Join(b.dir, "playmark-out")))
}
