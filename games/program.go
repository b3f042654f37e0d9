package games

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
	// Stdin, if not nil, is all of standard input. The program then has no terminal, and no player is asked.
	Stdin *string
	// IgnoreStderr keeps standard error out of the screen.
	IgnoreStderr bool
	// ExtraOutput is how many bytes the run may print beyond the usual limit, unless the suite sets one.
	ExtraOutput int
	// Call, if not empty, is one of the suite's expressions, which is evaluated in place of main.
	Call string
	// Sanitized selects the build that checks memory, if there is one.
	Sanitized bool
	Patience  Patience
	// FewDraws says that a correct program calls rand only a few thousand times, so a hang shows at once.
	FewDraws bool
	// SmallDraws keeps what rand returns below 32768, as on Windows.
	SmallDraws bool
	// Natural does without the shortcuts that a program could notice. It starts as a process of its own, with its real
	// pid, and its sleeps take real time for some seconds. Its seed and its unset variables are as in any other run.
	Natural bool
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
