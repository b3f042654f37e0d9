package terminal

import (
	"context"
	"fmt"
	"math"
	"time"

	"golang.org/x/sys/unix"

	"playmark/games"
	"playmark/runner/internal/sandbox"
)

const (
	tick = 10 * time.Millisecond
	// quietTicks of sleep mean that a program waits for input by other means than reading descriptor 0.
	quietTicks = 5
	// maxTasks leaves room for a Java runtime's threads.
	maxTasks      = 64
	maxReadsAtEnd = 1000
)

// Limits bound one run. None of them counts time spent waiting for a processor,
// so a busy machine cannot make a correct program fail.
type Limits struct {
	// CPU also bounds how long a program may sleep or be blocked.
	CPU          time.Duration
	Memory, Disk int64
	Output       int
}

// A Dialogue is one run, from just after its start.
type Dialogue struct {
	Terminal *Terminal
	Box      *sandbox.Box
	Limits   Limits
	Player   games.Player
	// Server is the socket on which a fork server reports the end of the run, or -1.
	Server int

	transcript games.Transcript
	screen     []byte
	seen       int
	echoed     int
	untyped    string
	inputEnded bool
	readsAtEnd int
	newTasks   int
	sleptTicks int
	cpu        time.Duration
	// cpuBefore is the first reading, which holds a fork server's earlier runs.
	cpuBefore *time.Duration
	failure   error
}

// An End says what ended a dialogue.
type End int

// The ends.
const (
	CommandEnded End = iota // the box's Wait is due
	ServerSpoke
	Stopped // by us; the transcript says why
)

// Hold plays the dialogue to its end.
func (d *Dialogue) Hold(ctx context.Context) (games.Transcript, End, error) {
	requests, exit := d.Box.Descriptors()
	var fds []unix.PollFd
	for _, fd := range []int{d.Server, exit, requests, d.Terminal.master} {
		fds = append(fds, unix.PollFd{Fd: int32(fd), Events: unix.POLLIN})
	}
	start := time.Now()
	nextTick := start.Add(tick)
	for d.transcript.Ending == games.Exited && d.failure == nil {
		// Most runs end within a millisecond or two, and waking for each line would double their cost.
		watched, wait := fds, tick
		if time.Since(start) < 2*time.Millisecond {
			watched, wait = fds[:3], 2*time.Millisecond
		}
		if _, err := unix.Poll(watched, int(wait.Milliseconds())); err == unix.EINTR {
			continue
		} else if err != nil {
			d.failure = err
		}
		switch {
		case fds[0].Revents&unix.POLLIN != 0:
			return d.finish(ServerSpoke)
		case fds[1].Revents != 0:
			return d.finish(CommandEnded)
		case fds[2].Revents != 0:
			d.Box.Serve(d.decide)
		default:
			d.read()
		}
		if now := time.Now(); now.After(nextTick) && d.transcript.Ending == games.Exited {
			if d.measure(); ctx.Err() != nil {
				d.failure = ctx.Err()
			}
			nextTick = time.Now().Add(tick)
		}
	}
	return d.finish(Stopped)
}

func (d *Dialogue) finish(end End) (games.Transcript, End, error) {
	if end == Stopped {
		if err := d.Box.Stop(); d.failure == nil {
			d.failure = err
		}
	}
	if d.read(); len(d.screen) > d.Limits.Output+d.echoed {
		d.screen = d.Terminal.drain(d.screen, math.MaxInt)[:d.Limits.Output+d.echoed]
	}
	d.transcript.Screen = string(d.screen)
	return d.transcript, end, d.failure
}

func (d *Dialogue) stop(ending games.Ending, format string, args ...any) {
	if d.transcript.Ending == games.Exited {
		d.transcript.Ending, d.transcript.Cause = ending, fmt.Sprintf(format, args...)
	}
}

func (d *Dialogue) read() {
	limit := d.Limits.Output + d.echoed
	if d.screen = d.Terminal.drain(d.screen, limit); len(d.screen) > limit {
		d.stop(games.Flooded, "printed more than %d KiB and was stopped", d.Limits.Output>>10)
	}
}

func (d *Dialogue) decide(request sandbox.Request) sandbox.Decision {
	if d.sleptTicks = 0; request == sandbox.ReadInput {
		d.supply()
	} else if d.newTasks++; d.newTasks > maxTasks && d.Box.Usage().Tasks >= maxTasks {
		d.stop(games.Flooded, "started more than %d processes and was stopped", maxTasks)
	}
	if d.transcript.Ending != games.Exited {
		return sandbox.Ignore
	}
	return sandbox.Allow
}

// supply types the next line for a program that waits, unless it has yet to read the last.
func (d *Dialogue) supply() {
	if d.Terminal.hasInput() {
		return
	}
	if d.read(); d.untyped == "" && !d.inputEnded && d.transcript.Ending == games.Exited {
		switch reply := d.Player(string(d.screen[d.seen:])); reply.Action {
		case games.TypeLine:
			d.untyped = reply.Line + "\n"
			d.transcript.Typed = append(d.transcript.Typed, games.Input{Offset: len(d.screen), Line: reply.Line})
			d.screen, d.echoed = append(d.screen, d.untyped...), d.echoed+len(d.untyped)
			d.seen = len(d.screen)
		case games.EndInput:
			d.inputEnded = true
		case games.Interrupt:
			d.stop(games.Interrupted, "was still waiting for input")
		}
	}
	if d.inputEnded {
		if d.readsAtEnd++; d.readsAtEnd > maxReadsAtEnd {
			d.stop(games.Hung, "kept asking for input after the input had ended")
		}
		d.untyped = endOfFile
	}
	if d.transcript.Ending == games.Exited {
		d.untyped, d.failure = d.Terminal.press(d.untyped)
	}
}

func (d *Dialogue) measure() {
	d.read()
	usage := d.Box.Usage()
	if d.sleptTicks++; !usage.Asleep || usage.CPU != d.cpu {
		d.sleptTicks = 0
	}
	if d.cpu = usage.CPU; d.cpuBefore == nil {
		d.cpuBefore = &usage.CPU
	}
	_, full := d.Box.Work.Files(d.Limits.Disk)
	switch {
	case usage.Memory > d.Limits.Memory:
		d.transcript.Ending, d.transcript.Cause = d.Limits.OutOfMemory()
	case full:
		d.transcript.Ending, d.transcript.Cause = d.Limits.DiskFull()
	case usage.CPU-*d.cpuBefore > d.Limits.CPU:
		d.stop(games.Hung, "did not end within %g s of CPU time", d.Limits.CPU.Seconds())
	case d.sleptTicks > 2*quietTicks+int(d.Limits.CPU/tick):
		d.stop(games.Hung, "stood still without ending or reading its input")
	case d.sleptTicks == quietTicks && !d.Terminal.hasInput():
		d.supply()
		d.sleptTicks = 0
	}
}

// OutOfMemory describes a run that passed the memory limit.
func (l Limits) OutOfMemory() (games.Ending, string) {
	return games.OutOfMemory, fmt.Sprintf("needed more than %d MiB of memory", l.Memory>>20)
}

// DiskFull describes a run that passed the limit on files.
func (l Limits) DiskFull() (games.Ending, string) {
	return games.Flooded, fmt.Sprintf("wrote too many files, or more than %d MiB to them", l.Disk>>20)
}
