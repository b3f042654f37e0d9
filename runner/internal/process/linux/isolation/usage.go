//go:build linux

package isolation

import "playmark/runner/internal/process/backend"

// Usage measures the box. Its CPU time includes that of children which have ended.
func (b *Box) Usage() backend.Usage {
	usage := backend.Usage{Asleep: true}
	for _, process := range b.processes() {
		usage.CPU += process.cpu
		usage.Memory += process.memory
		usage.Tasks += process.threads
		usage.Asleep = usage.Asleep && process.isAsleep(b.proc)
	}
	return usage
}

// processes returns all that run under the helper.
func (b *Box) processes() []process {
	helperPID := b.helper.Process.Pid
	if b.plan.Level == backend.Namespaces {
		helperPID = 1 // in the /proc of its namespace
	}
	return descendants(b.proc, helperPID)
}
