package process

import (
	"playmark/games"
)

// A replay is a run that can be made again, on any variant of the program and without its player.
type replay struct {
	launch     games.Launch
	transcript games.Transcript
}

// player types the same lines, and then does what the first player did.
func (r replay) player() games.Player {
	typed := r.transcript.Typed
	return func(string) games.Reply {
		switch {
		case len(typed) > 0:
			line := typed[0].Line
			typed = typed[1:]
			return games.Reply{Line: line}
		case r.transcript.Ending == games.Interrupted:
			return games.Reply{Action: games.Interrupt}
		default:
			return games.Reply{Action: games.EndInput}
		}
	}
}

// withPatience returns the same run under other limits.
func (r replay) withPatience(patience games.Patience) replay {
	r.launch.Patience = patience
	return r
}

// replayOn runs a twin, or the plain variant if that is nil.
func (p *program) replayOn(twin *twin, r replay) (games.Transcript, error) {
	launch := r.launch
	launch.Sanitized = twin != nil && twin.isSanitized
	launch.IgnoreStderr = launch.IgnoreStderr && twin != nil // the plain variant is to print as a sanitized one does
	launch.Natural = false
	p.memory.prepare(launch, p.loadsRuntime)
	return p.execute(launch, twin, r.player())
}
