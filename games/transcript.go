package games

import (
	"strings"
	"time"
)

// A Transcript is the record of one run.
type Transcript struct {
	// Screen is what a terminal would have shown, typed lines included.
	Screen string
	Typed  []Input
	// Files holds what the program created or changed.
	Files map[string]string
	// Facts are set by engines, which know their own state.
	Facts map[string]string

	Ending Ending
	// Cause says in words why a run did not end well.
	Cause    string
	ExitCode int
	// OutOfDraws is set for a hang that was told by its calls of rand.
	OutOfDraws bool
	// TookShortcut is set if the program met something that a [Launch.Natural] run does otherwise.
	TookShortcut bool
	// Idle is roughly how long the program neither worked nor waited for input.
	Idle time.Duration
	// Memory is what the sanitizers found, if anything.
	Memory *MemoryFault
	// Returned is what came of the launch's call.
	Returned Returned

	// Seedings counts calls of srand, and Comparisons those of strcmp and its kin.
	Seedings, Comparisons int
	// Missed is the name for which the program got the launch's StandIn.
	Missed string
}

// An Input is a typed line. Offset is where its echo begins in the screen.
type Input struct {
	Offset int
	Line   string
}

// Ending is how a run ended.
type Ending int

// The endings.
const (
	Exited      Ending = iota
	Interrupted        // by the player
	Crashed
	Hung
	Flooded // with output, files or processes
	OutOfMemory
)

// IsExhaustion says whether the run was stopped at one of its limits.
func (e Ending) IsExhaustion() bool { return e == Hung || e == Flooded || e == OutOfMemory }

// A MemoryFault is a report of the sanitizers, or the unset variable behind one.
type MemoryFault struct {
	Leak bool
	// Unset is for memory that was read before it was set, and IsAlsoError if that led to a memory error.
	Unset, IsAlsoError bool
	Description        string
	At                 Place
}

// Responses returns the program's own output in turns: what it showed first,
// and then what it showed after each typed line.
func (t Transcript) Responses() []string {
	turns := make([]string, 0, len(t.Typed)+1)
	from := 0
	for _, in := range t.Typed {
		turns = append(turns, t.Screen[from:in.Offset])
		from = in.Offset + len(in.Line) + 1
	}
	return append(turns, t.Screen[from:])
}

// Output returns the screen without the echo of typed lines.
func (t Transcript) Output() string {
	return strings.Join(t.Responses(), "")
}
