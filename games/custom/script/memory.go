package script

import (
	"fmt"

	"playmark/games"
)

// A memory spares a program the dialogues that it has had. Most steps of a shrinking change a draw that is never
// typed, or only one of several games.
type memory struct {
	runner Runner
	// openings holds the first turn for each world that the program was started in.
	openings map[string]*turn
	// runs counts those that were really made, and bytes what is kept of them.
	runs, bytes int
}

// A turn is where a dialogue stands: the program waits for a reply, or the run is over.
type turn struct {
	shown string
	after map[games.Reply]*turn
	end   *games.Transcript
}

// maxRemembered bounds the screens that a memory keeps.
const maxRemembered = 8 << 20

func newMemory(runner Runner) *memory { return &memory{runner: runner, openings: map[string]*turn{}} }

// run is a [Runner].
func (m *memory) run(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error) {
	world := fmt.Sprintf("%d %q %q", launch.Clock, launch.Args, launch.Files)
	player := newPlayer()
	for at := m.openings[world]; at != nil; at = at.after[player(at.shown)] {
		if at.end != nil {
			return *at.end, nil
		}
	}

	m.runs++
	var dialogue []exchange
	transcript, err := m.runner(launch, func() games.Player {
		dialogue = nil
		player := newPlayer()
		return func(shown string) games.Reply {
			reply := player(shown)
			dialogue = append(dialogue, exchange{shown, reply})
			return reply
		}
	})
	if err == nil {
		m.keep(world, dialogue, transcript)
	}
	return transcript, err
}

type exchange struct {
	shown string
	reply games.Reply
}

func (m *memory) keep(world string, dialogue []exchange, transcript games.Transcript) {
	m.bytes += len(world) + len(transcript.Screen)
	for _, content := range transcript.Files {
		m.bytes += len(content)
	}
	if m.bytes <= maxRemembered {
		m.openings[world] = m.openings[world].with(dialogue, &transcript)
	}
}

// with returns the turn, which may be nil, with a dialogue that goes on from it.
// If the program did something else here before, that is forgotten.
func (t *turn) with(dialogue []exchange, end *games.Transcript) *turn {
	if len(dialogue) == 0 {
		return &turn{end: end}
	}
	next := dialogue[0]
	if t == nil || t.end != nil || t.shown != next.shown {
		t = &turn{shown: next.shown, after: map[games.Reply]*turn{}}
	}
	t.after[next.reply] = t.after[next.reply].with(dialogue[1:], end)
	return t
}
