package jumble

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// A session is one run of the program on a quiz.
type session struct {
	games.Transcript
	quiz   quiz
	script *script
	player *dialogue.Player
}

// begin puts the session at the start of its script.
func (s *session) begin(m manner) games.Player {
	s.script = m.script(s.quiz.puzzles)
	s.player = &dialogue.Player{Script: s.script, Book: m.book, BlankOut: s.quiz.template}
	return s.player.Reply
}

func (x *examiner) launch(q quiz) games.Launch {
	return games.Launch{
		Clock:   x.seed,
		Files:   map[string]string{x.fileName: HandoutFormat(q.words)},
		StandIn: x.fileName,
	}
}

// play talks to the program in the manner that is known to work.
func (x *examiner) play(q quiz) (session, error) { return x.playAs(x.manner, q, false) }

func (x *examiner) playAs(m manner, q quiz, sanitized bool) (s session, err error) {
	launch := x.launch(q)
	launch.Sanitized = sanitized
	s.quiz = q
	s.Transcript, err = x.Run(launch, func() games.Player { return s.begin(m) })
	return s, err
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(m manner, q quiz) (s session, err error) {
	launch := x.launch(q)
	launch.Patience = x.peekPatience
	s.quiz = q
	s.Transcript, err = x.Program.Run(launch, s.begin(m))
	return s, err
}

// peekPatiently gives the program all its time, and does so from now on if that is what it needed.
func (x *examiner) peekPatiently(m manner, q quiz) (session, error) {
	x.peekPatience = games.Patient
	s, err := x.peek(m, q)
	if s.Ending.IsExhaustion() {
		x.peekPatience = games.Brief
	}
	return s, err
}

func (s session) failed() bool { return s.Ending != games.Exited && s.Ending != games.Interrupted }

// readsToPuzzle counts the reads up to the one that got the first puzzle. It is 0 if none did.
func (s session) readsToPuzzle() int {
	return len(s.player.History.Through(s.script.firstPuzzle+1, dialogue.Input))
}

// opening returns the reads up to the one that got the first puzzle, or all if none did.
func (s session) opening() dialogue.History {
	return s.player.History[:cmp.Or(s.readsToPuzzle(), len(s.player.History))]
}

// afterOpening returns the later reads, at the prompts that the opening does not have.
func (s session) afterOpening() dialogue.History {
	opening := s.opening()
	isOld := func(e dialogue.Exchange) bool { return opening.Asked(e.Prompt) }
	return slices.DeleteFunc(slices.Clone(s.player.History), isOld)
}

// responses splits the output where the first puzzle was typed. It leaves out what the program said to a last N
// that did not end it, since it may have taken that for a puzzle.
func (s session) responses() (before, after []string) {
	all := s.Responses()
	split := s.readsToPuzzle()
	if split == 0 {
		return all, nil
	}
	if s.Ending == games.Interrupted {
		readsToNo := len(s.player.History.Through(len(s.script.lines), dialogue.Input))
		all = all[:max(readsToNo, split)]
	}
	return all[:split], all[split:]
}

// prompts returns what was shown before the first puzzle was typed.
func (s session) prompts() string {
	before, _ := s.responses()
	return strings.Join(before, "\n")
}

// screen returns what was shown after the first puzzle was typed.
func (s session) screen() string {
	_, after := s.responses()
	return strings.Join(after, "\n")
}

// fileName returns the name of the output file, which may be one that is only right on Windows, or "".
func (s session) fileName() string {
	if _, ok := s.Files[OutputFile]; ok {
		return OutputFile
	}
	for _, name := range s.fileNames() {
		if strings.HasSuffix(strings.ToLower(name), OutputFile) {
			return name
		}
	}
	return ""
}

func (s session) fileNames() []string { return slices.Sorted(maps.Keys(s.Files)) }

// file returns the content of the output file.
func (s session) file() string { return s.Files[s.fileName()] }

// shows says whether the answer to the first puzzle of that quiz appears anywhere.
func (s session) shows(q quiz) bool {
	return strings.Contains(strings.ToUpper(s.screen()+s.file()), q.firstAnswer())
}

// timesShown counts the responses that have that answer. If only the file has it, that is once.
func (s session) timesShown(q quiz) int {
	count := 0
	_, responses := s.responses()
	for _, response := range responses {
		if strings.Contains(strings.ToUpper(response), q.firstAnswer()) {
			count++
		}
	}
	if count == 0 && s.shows(q) {
		return 1
	}
	return count
}

// puzzlesTaken counts the puzzles that went to one question, which is not that of the yes before them,
// and that came back on the screen or in the file.
func (s session) puzzlesTaken() int {
	inputs := slices.DeleteFunc(slices.Clone(s.player.History), func(e dialogue.Exchange) bool {
		return e.Purpose != dialogue.Input
	})
	output := strings.ToUpper(s.screen() + s.file())
	taken := 0
	for i, puzzle := range s.quiz.puzzles {
		yes, asked := 2*i, 2*i+1
		if asked >= len(inputs) {
			break
		}
		key := inputs[asked].Prompt.Key
		if key == inputs[1].Prompt.Key && key != inputs[yes].Prompt.Key && strings.Contains(output, puzzle) {
			taken++
		}
	}
	return taken
}

// failedOnPuzzle says whether the run ended on the first puzzle, at the second question that the program put.
func (s session) failedOnPuzzle() bool {
	history := s.player.History
	return len(history) == s.readsToPuzzle() && len(history.Questions()) == 2
}
