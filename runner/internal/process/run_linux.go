package process

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"playmark/games"
	"playmark/runner/internal/sandbox"
	"playmark/runner/internal/terminal"
	"playmark/runner/internal/toolchain"
)

// drawBudgets holds how many calls of rand mean a hang. No correct walk was seen to need over 1,100.
var drawBudgets = map[games.Patience]int64{games.Brief: 20_000, games.Ordinary: 100_000, games.Patient: 20_000_000}

var errNotStarted = errors.New("the program could not be started")

// limits gives a patient run the suite's limits. The others get less, since a run that passes them is repeated.
func (p *program) limits(launch games.Launch) terminal.Limits {
	suite := p.workshop.config.Limits
	l := terminal.Limits{
		CPU:    time.Duration(cmp.Or(suite.CPUSeconds, 2) * float64(time.Second)),
		Memory: int64(cmp.Or(suite.MemoryMiB, 256)) << 20,
		Output: cmp.Or(suite.OutputKiB, 1024) << 10,
		Disk:   16 << 20,
	}
	switch launch.Patience {
	case games.Ordinary:
		l.CPU, l.Output = l.CPU/4, l.Output/8
	case games.Brief:
		l.CPU, l.Output = l.CPU/40, l.Output/32
	}
	if launch.Sanitized {
		l.CPU, l.Memory, l.Output = 4*l.CPU, 4*l.Memory, l.Output+64<<10
	}
	for _, files := range []map[string]string{p.kept, launch.Files} {
		for _, content := range files {
			l.Disk += int64(len(content))
		}
	}
	return l
}

func (p *program) prepareBoard(launch games.Launch) {
	p.board.boardHeader = boardHeader{
		magic: boardMagic, clock: int64(launch.Clock), compiled: asNumber(p.compiled),
		// Filling the heap touches blocks that a program may only have reserved, and must not cost it marks.
		fillHeap: asNumber(launch.Patience != games.Patient),
	}
	if launch.FewDraws {
		p.board.drawBudget = drawBudgets[launch.Patience]
	}
	copy(p.board.standIn[:len(p.board.standIn)-1], launch.StandIn)
}

func (p *program) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	if launch.Sanitized {
		var err error
		if launch.Sanitized, err = p.sanitizes(); err != nil {
			return games.Transcript{}, err
		}
	}
	p.prepareBoard(launch)
	return p.execute(launch, player)
}

func (p *program) execute(launch games.Launch, player games.Player) (games.Transcript, error) {
	if err := p.start(launch); err != nil {
		return games.Transcript{}, err
	}
	limits := p.limits(launch)
	t, end, err := p.converse(limits, player)
	var exit sandbox.Exit
	if end == terminal.ServerSpoke {
		exit, err = p.serverReport()
	} else if p.forgetServer(); end == terminal.CommandEnded {
		exit, err = p.box.Wait()
	}
	if err != nil {
		return t, err
	}
	if p.compiled && p.board.started == 0 && t.Ending == games.Exited && exit.Status != 0 {
		return t, fmt.Errorf("%w: %.200s", errNotStarted, strings.TrimSpace(t.Screen))
	}
	paths, full := p.box.Work.Files(limits.Disk)
	switch {
	case full:
		t.Ending, t.Cause = limits.DiskFull()
	case t.Ending != games.Exited:
	case exit.PeakKiB<<10 > limits.Memory:
		t.Ending, t.Cause = limits.OutOfMemory()
	default:
		p.readExit(&t, exit, launch)
	}
	if t.Ending == games.Flooded && !full && time.Duration(p.board.slept) > 10*time.Second {
		t.Ending, t.Cause = games.Hung, "went on drawing and sleeping without end"
	}
	t.Seedings, t.Comparisons, t.Missed = int(p.board.seedings), int(p.board.comparisons), unix.ByteSliceToString(p.board.missed[:])
	if !p.compiled {
		err = p.readCommandEnding(&t)
	}
	if !full && err == nil {
		t.Files, err = p.changedFiles(paths, launch.Files)
	}
	return t, err
}

func (p *program) start(launch games.Launch) error {
	path, args := p.plain, []string{"program"}
	env := append(p.workshop.environment(), "LANG=C.UTF-8", "TERM=xterm", "GLIBC_TUNABLES=glibc.malloc.tcache_count=0") // that cache would dodge the fill
	if p.workshop.toolchain != nil {
		env = append(env, "LD_PRELOAD="+p.Shared()+"/"+toolchain.Runtime)
	}
	switch {
	case launch.Sanitized:
		path, env = p.checked, append(env, toolchain.SanitizerEnv...)
	case path == "":
		path, args = "/bin/sh", []string{"sh", "-c", p.workshop.config.Toolchain.Command + ` "$@"`, "sh"}
		env = append(env, "SOURCE="+p.main, "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1")
	}
	args = slices.Concat(args, launch.Args)
	if err := p.layOut(p.kept, launch.Files); err != nil {
		return err
	}
	if p.compiled && p.workshop.forking {
		return p.fork(path, args, env, p.board.fd)
	}
	return p.box.Start(path, args, env, p.board.fd)
}

func (p *program) readExit(t *games.Transcript, exit sandbox.Exit, launch games.Launch) {
	t.ExitCode = exit.Status.ExitStatus()
	signal := unix.Signal(-1)
	if exit.Status.Signaled() {
		signal = exit.Status.Signal()
	} else if p.plain == "" && t.ExitCode > 128 && signalCauses[unix.Signal(t.ExitCode-128)] != "" {
		signal = unix.Signal(t.ExitCode - 128) // as the shell reports it
	}
	switch {
	case p.board.outcome == ranOutOfDraws:
		t.Ending, t.OutOfDraws = games.Hung, true
		t.Cause = fmt.Sprintf("drew %d random numbers without ending", drawBudgets[launch.Patience])
	case p.board.outcome == sleptTooLong:
		t.Ending, t.Cause = games.Hung, "went on sleeping without end"
	case signal >= 0:
		t.Ending, t.Cause = games.Crashed, "crashed: "+cmp.Or(signalCauses[signal], "signal "+signal.String())
	case launch.Sanitized && t.ExitCode == toolchain.SanitizerExit:
		before, last := splitAtLastTurn(*t)
		last, t.Memory = p.build.CutReport(last, p.checkedBinary)
		t.Screen = before + last
	}
}

// splitAtLastTurn cuts the screen after the last typed line.
func splitAtLastTurn(t games.Transcript) (before, last string) {
	responses := t.Responses()
	last = responses[len(responses)-1]
	return t.Screen[:len(t.Screen)-len(last)], last
}

var signalCauses = map[unix.Signal]string{
	unix.SIGSEGV: "segmentation fault (it used memory that is not its own)",
	unix.SIGBUS:  "bus error (it used memory that is not its own)",
	unix.SIGFPE:  "arithmetic error (such as a division by zero)",
	unix.SIGABRT: "aborted (a failed assertion, an uncaught exception or damaged memory)",
	unix.SIGILL:  "illegal instruction (such as a function that ends without its return)",
}
