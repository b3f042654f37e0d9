package sandbox

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"time"
)

// Usage is what the processes in a box are using.
type Usage struct {
	CPU    time.Duration
	Memory int64
	Tasks  int
	// Asleep is set if none of them is running or waiting for a processor or a disk.
	Asleep bool
}

// Usage measures the box. Its CPU time includes that of children which have ended.
func (b *Box) Usage() Usage {
	u := Usage{Asleep: true}
	for _, p := range b.processes() {
		u.Asleep = u.Asleep && p.asleep(b.proc)
		u.CPU, u.Memory, u.Tasks = u.CPU+p.cpu, u.Memory+p.memory, u.Tasks+p.threads
	}
	return u
}

func (b *Box) processes() []process {
	if b.plan.Level == Namespaces {
		return descendants(b.proc, 1)
	}
	return descendants(b.proc, b.helper.Process.Pid)
}

type process struct {
	pid, parent, threads int
	state                string
	cpu                  time.Duration
	memory               int64
}

// descendants returns parents before their children.
func descendants(proc *os.Root, ancestor int) []process {
	children := map[int][]process{}
	for _, name := range numberedEntries(proc, ".") {
		if p, ok := readStat(proc, name); ok {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	found := children[ancestor]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
		delete(children, found[i].pid)
	}
	return found
}

func numberedEntries(proc *os.Root, dir string) (numbered []string) {
	f, err := proc.Open(dir)
	if err != nil {
		return nil
	}
	defer f.Close()
	names, _ := f.Readdirnames(-1) // a process may end while it is listed
	for _, name := range names {
		if name[0] >= '0' && name[0] <= '9' {
			numbered = append(numbered, name)
		}
	}
	return numbered
}

func readStat(proc *os.Root, dir string) (process, bool) {
	data, _ := proc.ReadFile(dir + "/stat")
	// The process's name, in brackets, is the second field and may hold anything.
	fields := strings.Fields(string(data[bytes.LastIndexByte(data, ')')+1:]))
	if len(fields) < 22 {
		return process{}, false
	}
	field := func(number int) int { n, _ := strconv.Atoi(fields[number-3]); return n }
	const tick = 10 * time.Millisecond
	p := process{state: fields[0], parent: field(4), threads: field(20), memory: int64(field(24)) * int64(os.Getpagesize())}
	p.cpu = time.Duration(field(14)+field(15)+field(16)+field(17)) * tick
	p.pid, _ = strconv.Atoi(dir)
	return p, true
}

func (p process) asleep(proc *os.Root) bool {
	if p.threads > 1 {
		dir := strconv.Itoa(p.pid) + "/task/"
		for _, name := range numberedEntries(proc, dir) {
			if thread, ok := readStat(proc, dir+name); ok && thread.active() {
				return false
			}
		}
	}
	return !p.active()
}

func (p process) active() bool { return p.state == "R" || p.state == "D" }
