package games

import "strings"

// A Program is an engine or a student's binary.
type Program interface {
	// Run starts the program and asks the player for a line whenever it waits.
	// An error is a failure of ours; whatever the program does wrong is in the transcript.
	Run(Launch, Player) (Transcript, error)
}

// A Launch is the world that a program starts in.
type Launch struct {
	// Clock is the time that the program sees, in seconds. All its seed sources follow from it.
	Clock uint32
	Args  []string
	// Files are put in the working folder.
	Files map[string]string
	// StandIn names the one of Files that the program gets when it tries to read a file that is not there.
	StandIn string
	// Sanitized selects the build that checks memory, if there is one.
	Sanitized bool
	Patience  Patience
	// FewDraws says that a correct program calls rand only a few thousand times, so a hang shows at once.
	FewDraws bool
}

// Patience is how long a program may go on before it is stopped.
type Patience int

// The levels of patience.
const (
	Ordinary Patience = iota
	Patient           // to confirm a hang or a flood before it costs marks
	Brief             // once one is confirmed, to look cheaply for other faults
)

// A Player is given what the program has shown since the last reply.
type Player func(shown string) Reply

// A Reply is what a player does when a program waits.
type Reply struct {
	Action Action
	Line   string
}

// Action tells the kinds of [Reply] apart.
type Action int

// The actions.
const (
	TypeLine  Action = iota
	EndInput         // like Ctrl-D, for good
	Interrupt        // like Ctrl-C
)

// Typing returns a player that types the lines in order and then ends the input.
func Typing(lines []string) Player {
	return func(string) Reply {
		if len(lines) == 0 {
			return Reply{Action: EndInput}
		}
		line := lines[0]
		lines = lines[1:]
		return Reply{Line: line}
	}
}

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
	// Memory is what the sanitizers found, if anything.
	Memory *MemoryFault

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

// A MemoryFault is a report of the sanitizers.
type MemoryFault struct {
	Leak        bool
	Description string
	At          Place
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
