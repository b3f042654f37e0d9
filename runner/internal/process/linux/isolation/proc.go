//go:build linux

package isolation

import (
	"fmt"
	"os"
	"path"
	"strconv"
	"strings"
	"time"
)

// A process is what /proc says of a process, or of one of its threads.
type process struct {
	pid, parent, threads int
	// started counts ticks since the machine did.
	started int
	// isActive is set if it is running, or waiting for a processor or a disk.
	isActive bool
	cpu      time.Duration
	memory   int64
}

// isAsleep says whether none of the process's threads is active.
func (p process) isAsleep(proc *os.Root) bool {
	if p.isActive || p.threads <= 1 {
		return !p.isActive
	}

	threads := strconv.Itoa(p.pid) + "/task"
	for _, id := range numbersIn(proc, threads) {
		thread, _ := readProcess(proc, threads, id)
		if thread.isActive {
			return false
		}
	}
	return true
}

func (p process) hasThread(proc *os.Root, id int) bool {
	_, err := proc.Stat(fmt.Sprintf("%d/task/%d", p.pid, id))
	return err == nil
}

// ownShareOfMemory divides each page among the processes that share it. It needs the right to trace the process.
func (p process) ownShareOfMemory(proc *os.Root) (int64, error) {
	rollup, err := proc.ReadFile(fmt.Sprintf("%d/smaps_rollup", p.pid))
	if err != nil {
		return 0, err
	}
	_, share, _ := strings.Cut(string(rollup), "\nPss:")
	var kib int64
	_, err = fmt.Sscan(share, &kib)
	return kib << 10, err
}

// numbersIn lists the processes or threads in a folder of /proc.
func numbersIn(proc *os.Root, dir string) []int {
	folder, err := proc.Open(dir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(-1)

	var numbers []int
	for _, name := range names {
		number, err := strconv.Atoi(name)
		if err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func readProcess(proc *os.Root, dir string, pid int) (p process, exists bool) {
	stat, _ := proc.ReadFile(path.Join(dir, strconv.Itoa(pid), "stat"))
	return parseStat(pid, string(stat))
}

// The fields of a stat file, numbered as in the manual page proc_pid_stat(5).
const (
	stateField              = 3
	parentField             = 4
	userTimeField           = 14
	systemTimeField         = 15
	childrenUserTimeField   = 16
	childrenSystemTimeField = 17
	threadsField            = 20
	startTimeField          = 22
	residentPagesField      = 24
)

const statTimeUnit = 10 * time.Millisecond

func parseStat(pid int, stat string) (process, bool) {
	// The process's name, in brackets, is the second field and may hold anything.
	fromState := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fromState) <= residentPagesField-stateField {
		return process{}, false
	}
	number := func(field int) int {
		value, _ := strconv.Atoi(fromState[field-stateField])
		return value
	}

	state := fromState[0]
	ownTime := number(userTimeField) + number(systemTimeField)
	childrenTime := number(childrenUserTimeField) + number(childrenSystemTimeField)
	return process{
		pid:      pid,
		parent:   number(parentField),
		threads:  number(threadsField),
		started:  number(startTimeField),
		isActive: state == "R" || state == "D",
		cpu:      time.Duration(ownTime+childrenTime) * statTimeUnit,
		memory:   int64(number(residentPagesField)) * int64(os.Getpagesize()),
	}, true
}
