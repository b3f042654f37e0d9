//go:build linux

// Benchmark measures playmark beside its peers in one run, and prints each ratio with its target.
// Run it from the repository's root; docs/performance.md says what it needs.
//
//	go run ./runner/internal/benchmark [grade] [replay] [jumble] [solve]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"playmark/reports"
)

var boardsFile = flag.String("boards", "", "solve the boards in this `file`, not 1,000 of the engine's")

// A bench is a scratch folder with playmark built into it.
type bench struct {
	dir  string
	rows [][]string
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	dir := must(os.MkdirTemp("", "playmark-benchmark-"))
	defer os.RemoveAll(dir)
	b := &bench{dir: dir}
	b.write("empty/main.go", "package main\n\nfunc main() {}\n")
	b.write("walk.c", string(must(os.ReadFile("runner/starters/walk/random_walk.c"))))
	b.shell(fmt.Sprintf("export CGO_ENABLED=0; go -C %q build -o $PWD/playmark . && go build -o empty/empty empty/main.go && gcc walk.c -o walk", must(os.Getwd())))
	for _, part := range []struct {
		name string
		run  func()
	}{{"grade", b.grading}, {"replay", b.replay}, {"jumble", b.jumble}, {"solve", b.solving}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			log.Println("measuring:", part.name)
			part.run()
		}
	}
	fmt.Print(reports.Terminal{Width: 160}.Table([]string{"what", "measured", "result", "target", "met"}, b.rows))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func (b *bench) write(name, content string) {
	path := filepath.Join(b.dir, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(content), 0o666))
}

func (b *bench) command(args ...string) *exec.Cmd {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = b.dir
	return command
}

func (b *bench) shell(script string) string {
	out, err := b.command("bash", "-ec", script).CombinedOutput()
	if err != nil {
		log.Fatalf("%s: %v\n%.2000s", script, err, out)
	}
	return string(out)
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func median(times int, measure func() time.Duration) time.Duration {
	all := make([]time.Duration, times)
	for i := range all {
		all[i] = measure()
	}
	slices.Sort(all)
	return all[times/2]
}

// wall returns the median time from a command's start to its exit.
func (b *bench) wall(times int, args ...string) time.Duration {
	return median(times, func() time.Duration {
		return timed(func() {
			if err := b.command(args...).Run(); err != nil {
				log.Fatalf("%s: %v", strings.Join(args, " "), err)
			}
		})
	})
}

// peakMB follows the high-water mark of the command's own process. Its rusage would
// count its compilers, and this program's memory at the time of the fork.
func (b *bench) peakMB(args ...string) (peak float64) {
	command := b.command(args...)
	must(0, command.Start())
	// Looking less often as time goes on keeps this loop from slowing a long run.
	for start := time.Now(); ; time.Sleep(min(time.Since(start)/200, 20*time.Millisecond)) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		_, rest, running := strings.Cut(string(status), "VmHWM:")
		if !running {
			return must(peak, command.Wait())
		}
		peak = must(strconv.ParseFloat(strings.Fields(rest)[0], 64)) * 1024 / 1e6
	}
}

// atMost adds a row; a target of 0 means that there is none.
func (b *bench) atMost(what, measured string, value, target float64) {
	row := []string{what, measured, fmt.Sprintf("%.4g", value), "", ""}
	if target > 0 {
		row[3], row[4] = fmt.Sprintf("≤ %.3g", target), map[bool]string{true: "yes", false: "MISSED"}[value <= target]
	}
	b.rows = append(b.rows, row)
}

func (b *bench) ratio(what string, ours, theirs time.Duration, target float64) {
	b.atMost(what, fmt.Sprintf("%v / %v", rounded(ours), rounded(theirs)), float64(ours)/float64(theirs), target)
}

// rounded keeps three digits.
func rounded(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}

// alternate returns the medians of two measurements that take turns, so that a drift of the machine touches both.
func alternate(times int, first, second func() time.Duration) (time.Duration, time.Duration) {
	var seconds []time.Duration
	firsts := median(times, func() time.Duration {
		seconds = append(seconds, second())
		return first()
	})
	slices.Sort(seconds)
	return firsts, seconds[times/2]
}
