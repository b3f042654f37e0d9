//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// A measurement does some work once, and returns what it cost.
type measurement func() time.Duration

func wallTime(work func()) measurement {
	return func() time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	}
}

// cpuTime reads the whole machine's counters, since a command's own leave out the processes that die with a sandbox.
func cpuTime(work func()) measurement {
	return func() time.Duration {
		before := machineBusyTime()
		work()
		return machineBusyTime() - before
	}
}

func machineBusyTime() time.Duration {
	const tick = 10 * time.Millisecond
	var user, nice, system, idle, waiting, interrupts, softInterrupts time.Duration
	counters := string(must(os.ReadFile("/proc/stat")))
	must(fmt.Sscanf(counters, "cpu %d %d %d %d %d %d %d",
		&user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts))
	return (user + nice + system + interrupts + softInterrupts) * tick
}

func middle(all []time.Duration) time.Duration {
	slices.Sort(all)
	return all[len(all)/2]
}

func (m measurement) median(times int) time.Duration {
	var all []time.Duration
	for range times {
		all = append(all, m())
	}
	return middle(all)
}

// inTurns returns the medians of two measurements that take turns, so that a drift of the machine touches both.
func inTurns(times int, first, second measurement) (time.Duration, time.Duration) {
	var firsts, seconds []time.Duration
	for range times {
		seconds = append(seconds, second())
		firsts = append(firsts, first())
	}
	return middle(firsts), middle(seconds)
}

// withPeak runs a command, and follows the high-water mark of its own process, in megabytes. Its rusage would
// count its compilers, and this program's memory at the time of the fork.
func (b *bench) withPeak(args ...string) (spent time.Duration, peak float64) {
	command := b.command(args...)
	start := time.Now()
	check(command.Start())
	for {
		mark, running := highWaterMark(command.Process.Pid)
		if !running {
			check(command.Wait())
			return time.Since(start), peak
		}
		peak = mark
		// Looking less often as time goes on keeps this loop from slowing a long run.
		time.Sleep(min(time.Since(start)/200, 20*time.Millisecond))
	}
}

func highWaterMark(pid int) (megabytes float64, running bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, running := strings.Cut(string(status), "VmHWM:")
	if !running {
		return 0, false
	}
	var kibibytes float64
	must(fmt.Sscan(rest, &kibibytes))
	return kibibytes * 1024 / 1e6, true
}
