//go:build linux

package isolation

import "playmark/runner/internal/process/backend"

// Usage measures the box. Its CPU time includes that of children which have ended.
func (b *Box) Usage() backend.Usage {
	usage := backend.Usage{Asleep: true}
	processes := b.processes()
	usage.ExactMemory = func() int64 { return b.memoryOf(processes) }
	for _, process := range processes {
		usage.CPU += process.cpu
		usage.Memory += process.memory
		usage.Tasks += process.threads
		usage.Asleep = usage.Asleep && process.isAsleep(b.proc)
	}
	return usage
}

// memoryOf counts a shared page once. Where it may not look so closely, the largest process stands for all.
func (b *Box) memoryOf(processes []process) int64 {
	var shares, largest int64
	for _, process := range processes {
		share, _ := process.ownShareOfMemory(b.proc)
		shares += share
		largest = max(largest, process.memory)
	}
	return max(shares, largest)
}

// processes returns all that run under the helper.
func (b *Box) processes() []process {
	return b.census.descendants()
}

func (b *Box) helperPID() int {
	if b.plan.Level == backend.Namespaces {
		return 1 // in the /proc of its namespace
	}
	return b.helper.Process.Pid
}
