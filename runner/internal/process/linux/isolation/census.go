//go:build linux

package isolation

import (
	"os"
	"time"
)

// A census finds the processes below one ancestor, again and again.
type census struct {
	proc                      *os.Root
	ancestor, ancestorStarted int
	// elders are no younger than the ancestor, so they need not be read again. Without namespaces that is most of them.
	elders map[int]bool
	// taken is when they were last seen. After a pause, an elder's pid may have been given to another process.
	taken time.Time
}

const longestPause = 200 * time.Millisecond

func newCensus(proc *os.Root, ancestor int) *census {
	first, _ := readProcess(proc, ".", ancestor)
	return &census{proc: proc, ancestor: ancestor, ancestorStarted: first.started}
}

// readCandidates reads all processes but the ancestor and the known elders.
func (c *census) readCandidates() []process {
	if time.Since(c.taken) > longestPause {
		c.elders = nil
	}
	c.taken = time.Now()

	var candidates []process
	elders := map[int]bool{}
	for _, pid := range numbersIn(c.proc, ".") {
		if c.elders[pid] || pid == c.ancestor {
			elders[pid] = true
			continue
		}
		process, exists := readProcess(c.proc, ".", pid)
		if exists && process.started < c.ancestorStarted {
			elders[pid] = true
		} else if exists {
			candidates = append(candidates, process)
		}
	}
	c.elders = elders
	return candidates
}

// descendants returns parents before their children.
func (c *census) descendants() []process {
	children := map[int][]process{}
	for _, process := range c.readCandidates() {
		children[process.parent] = append(children[process.parent], process)
	}

	found := children[c.ancestor]
	for next := 0; next < len(found); next++ {
		pid := found[next].pid
		found = append(found, children[pid]...)
		delete(children, pid) // a pid that was reused while we read could make a circle
	}
	return found
}
