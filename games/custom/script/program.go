package script

import (
	"fmt"
	"iter"
	"strings"

	"go.starlark.net/starlark"

	"playmark/games"
	"playmark/games/custom/internal/meter"
	"playmark/games/internal/screen"
)

// A program is what start gives to a script.
//
// A [games.Program] asks for each line, and a script wants to hand it one. So the run is a coroutine, which pauses
// whenever the program waits for a reply that the script has yet to give.
type program struct {
	launch  games.Launch
	replies []games.Reply
	// turn is the output since the last line, and shown is that as a terminal shows it.
	turn, shown string
	ended       bool

	// resume and stop are nil unless it is running.
	resume func() (shown string, waits bool)
	stop   func()

	// These are set whenever it stops running.
	transcript games.Transcript
	failure    error
}

func (p *program) isRunning() bool { return p.resume != nil }

func (p *program) begin(runner Runner) {
	p.resume, p.stop = iter.Pull(func(pause func(string) bool) {
		p.transcript, p.failure = runner(p.launch, func() games.Player { return p.newPlayer(pause) })
	})
	p.goOn()
}

// newPlayer first gives the replies so far, because a run that met a limit is made again with more patience.
func (p *program) newPlayer(pause func(shown string) bool) games.Player {
	turn := 0
	return func(shown string) games.Reply {
		if turn == len(p.replies) && !pause(shown) {
			return games.Reply{Action: games.Interrupt}
		}
		turn++
		return p.replies[turn-1]
	}
}

// goOn lets the program run until it waits or ends.
func (p *program) goOn() {
	shown, waits := p.resume()
	if !waits {
		p.interrupt()
		p.ended = true
		turns := p.transcript.Responses()
		shown = turns[len(turns)-1]
	}
	if last := len(p.replies) - 1; last >= 0 && p.replies[last].Action == games.EndInput {
		shown = strings.TrimPrefix(shown, p.turn) // the end of input begins no new turn
	}
	p.turn = shown
	p.shown = strings.Join(screen.Lines(shown), "\n")
}

func (p *program) interrupt() {
	p.stop()
	p.resume, p.stop = nil, nil
}

// reply gives the program a line or the end of its input, and returns what it shows then.
// A program that has ended shows nothing more: that is for the script to judge, and no mistake of its own.
func (p *program) reply(c call, reply games.Reply) (starlark.Value, error) {
	c.table.lines++
	if c.table.lines > maxLines {
		return nil, c.wrong("the script passed its limit of %d typed lines in one run", maxLines)
	}
	if !p.ended {
		if err := c.turnTo(p); err != nil {
			return nil, err
		}
	}
	if p.ended {
		p.shown = ""
		return starlark.String(""), nil
	}

	p.replies = append(p.replies, reply)
	p.goOn()
	if err := c.table.checkOn(p); err != nil {
		return nil, err
	}
	return starlark.String(p.shown), meter.Charge(c.thread, 1, int64(len(p.shown)))
}

func (p *program) typeLine(c call) (starlark.Value, error) {
	line, err := c.line()
	if err != nil {
		return nil, err
	}
	line = strings.TrimSuffix(line, "\n")
	if strings.Contains(line, "\n") {
		return nil, c.wrong("takes one line at a time")
	}
	return p.reply(c, games.Reply{Line: line})
}

func (p *program) endInput(c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	return p.reply(c, games.Reply{Action: games.EndInput})
}

// file returns a file of the working folder, or None. The files of a run are known only once it is stopped.
func (p *program) file(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	if p.isRunning() {
		c.table.leave()
	}
	if c.table.isOver() {
		return nil, errOver
	}

	for _, files := range []map[string]string{p.transcript.Files, p.launch.Files} {
		if text, exists := files[name]; exists {
			return starlark.String(text), nil
		}
	}
	return starlark.None, nil
}

func (p *program) AttrNames() []string {
	return []string{"end_input", "ended", "exit_code", "file", "shown", "type"}
}

func (p *program) Attr(name string) (starlark.Value, error) {
	switch name {
	case "shown":
		return starlark.String(p.shown), nil
	case "ended":
		return starlark.Bool(p.ended), nil
	case "exit_code":
		return p.exitCode(), nil
	case "type":
		return starlark.NewBuiltin(name, builtin(p.typeLine).call), nil
	case "end_input":
		return starlark.NewBuiltin(name, builtin(p.endInput).call), nil
	case "file":
		return starlark.NewBuiltin(name, builtin(p.file).call), nil
	}
	return nil, nil
}

func (p *program) exitCode() starlark.Value {
	if !p.ended {
		return starlark.None
	}
	return starlark.MakeInt(p.transcript.ExitCode)
}

func (p *program) String() string        { return "<program>" }
func (p *program) Type() string          { return "program" }
func (p *program) Freeze()               {}
func (p *program) Truth() starlark.Bool  { return true }
func (p *program) Hash() (uint32, error) { return 0, fmt.Errorf("unhashable type: %s", p.Type()) }
