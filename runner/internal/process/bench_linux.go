package process

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"playmark/games"
	"playmark/runner/internal/sandbox"
	"playmark/runner/internal/terminal"
	"playmark/runner/internal/toolchain"
)

var buildLimits = terminal.Limits{CPU: 30 * time.Second, Memory: 2 << 30, Disk: 128 << 20, Output: 4 << 20}

// A bench is a sandbox with its terminal. It is the toolchain's shell.
type bench struct {
	ctx      context.Context
	workshop *Builder
	terminal *terminal.Terminal
	box      *sandbox.Box
	// serving names the binary whose fork server is running, and server is its socket.
	serving string
	server  int
}

func (w *Builder) openBench() (*bench, error) {
	t, err := terminal.Open()
	if err != nil {
		return nil, err
	}
	box, err := sandbox.Open(sandbox.Config{Level: w.Provenance.Isolation, Scratch: w.scratch, Readable: w.readable, Terminal: t.Slave})
	if err != nil {
		t.Close()
		return nil, err
	}
	return &bench{workshop: w, terminal: t, box: box, server: -1}, nil
}

func (b *bench) close() {
	b.forgetServer()
	b.box.Close()
	b.terminal.Close()
}

func (b *bench) Shared() string { return b.box.Shared() }

// layOut gives the next run a clean terminal, and a working folder with only these files.
func (b *bench) layOut(groups ...map[string]string) error {
	err := errors.Join(b.ctx.Err(), b.terminal.Reset(), b.box.Work.Clear())
	for _, files := range groups {
		for name, content := range files {
			if err == nil {
				err = b.box.Work.Write(name, content)
			}
		}
	}
	if err != nil {
		return fmt.Errorf("cannot prepare the working folder: %w", err)
	}
	return nil
}

func (b *bench) converse(limits terminal.Limits, player games.Player) (games.Transcript, terminal.End, error) {
	d := terminal.Dialogue{Terminal: b.terminal, Box: b.box, Limits: limits, Player: player, Server: b.server}
	return d.Hold(b.ctx)
}

func (b *bench) Run(files map[string]string, command ...string) (toolchain.Outcome, error) {
	return b.runWith(nil, files, command...)
}

func (b *bench) runWith(env []string, files map[string]string, command ...string) (toolchain.Outcome, error) {
	if err := errors.Join(b.stopServer(), b.layOut(files)); err != nil {
		return toolchain.Outcome{}, err
	}
	if err := b.box.Start(command[0], command, append(append(env, "LC_ALL=C", "TERM=dumb"), b.workshop.environment()...)); err != nil {
		return toolchain.Outcome{}, err
	}
	t, end, err := b.converse(buildLimits, games.Typing(nil))
	outcome := toolchain.Outcome{Output: t.Screen, Stopped: t.Cause}
	if err != nil || end == terminal.Stopped {
		return outcome, err
	}
	exit, err := b.box.Wait()
	outcome.OK = exit.Status == 0
	if err == nil {
		err = startFailure(exit.Status.ExitStatus(), t.Screen)
	}
	// These are the machine's troubles, and must not become a student's.
	for _, trouble := range []string{": No space left on device", "cannot execute '", "cannot find 'ld'", "fatal error: Killed signal"} {
		if !outcome.OK && err == nil && strings.Contains(t.Screen, trouble) {
			err = fmt.Errorf("the compiler could not work: %.200s", strings.TrimSpace(t.Screen))
		}
	}
	return outcome, err
}

func (b *bench) Products(suffix string) (products [][]byte, err error) {
	names, err := b.box.Work.Names()
	for _, name := range names {
		if strings.HasSuffix(name, suffix) {
			if data, err := b.box.Work.Read(name); err == nil {
				products = append(products, data)
			}
		}
	}
	return products, err
}
