//go:build linux || darwin

package portable

import (
	"os/exec"
	"strconv"
	"strings"
	"time"

	"playmark/runner/internal/process/backend"
)

// Usage asks ps, which is the only portable way to see other processes.
func (g *group) Usage() backend.Usage {
	ps := exec.Command("/bin/ps", "-o", "state=", "-o", "rss=", "-o", "time=", "-g", strconv.Itoa(g.leader))
	ps.Env = []string{"LC_ALL=C"}
	listing, _ := ps.Output() // it fails if the command has just ended
	return usageIn(string(listing))
}

// usageIn takes the memory of the largest process, since ps cannot tell which pages they share.
func usageIn(listing string) backend.Usage {
	const state, residentKiB, cpuTime = 0, 1, 2
	usage := backend.Usage{Asleep: true}
	for line := range strings.Lines(listing) {
		fields := strings.Fields(line)
		if len(fields) <= cpuTime {
			continue
		}
		kib, _ := strconv.ParseInt(fields[residentKiB], 10, 64)
		isActive := strings.ContainsAny(fields[state][:1], "RDU")

		usage.Tasks++
		usage.CPU += clockTime(fields[cpuTime])
		usage.Memory = max(usage.Memory, kib<<10)
		usage.Asleep = usage.Asleep && !isActive
	}
	return usage
}

// clockTime reads 00:01:02 as Linux writes it, and 1:02.50 as macOS does.
func clockTime(text string) time.Duration {
	var seconds float64
	for part := range strings.SplitSeq(text, ":") {
		value, _ := strconv.ParseFloat(part, 64)
		seconds = 60*seconds + value
	}
	return time.Duration(seconds * float64(time.Second))
}
