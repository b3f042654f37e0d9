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
	// isActive is set if it is running, or waiting for a processor or a disk.
	isActive bool
	cpu      time.Duration
	memory   int64
}

// descendants returns parents before their children.
func descendants(proc *os.Root, ancestor int) []process {
	children := map[int][]process{}
	for _, process := range readProcesses(proc, ".") {
		children[process.parent] = append(children[process.parent], process)
	}

	found := children[ancestor]
	for next := 0; next < len(found); next++ {
		pid := found[next].pid
		found = append(found, children[pid]...)
		delete(children, pid) // a pid that was reused while we read could make a circle
	}
	return found
}

// isAsleep says whether none of the process's threads is active.
func (p process) isAsleep(proc *os.Root) bool {
	if p.isActive || p.threads <= 1 {
		return !p.isActive
	}

	for _, thread := range readProcesses(proc, strconv.Itoa(p.pid)+"/task") {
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

// readProcesses reads the numbered folders in a folder of /proc. It leaves out a process that ends meanwhile.
func readProcesses(proc *os.Root, dir string) []process {
	folder, err := proc.Open(dir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(-1)

	var processes []process
	for _, name := range names {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		stat, _ := proc.ReadFile(path.Join(dir, name, "stat"))
		if process, ok := parseStat(pid, string(stat)); ok {
			processes = append(processes, process)
		}
	}
	return processes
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
		isActive: state == "R" || state == "D",
		cpu:      time.Duration(ownTime+childrenTime) * statTimeUnit,
		memory:   int64(number(residentPagesField)) * int64(os.Getpagesize()),
	}, true
}
