package jumble

import (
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
	s.player = &dialogue.Player{Script: s.script}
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
	launch.Patience = games.Brief
	s.quiz = q
	s.Transcript, err = x.Program.Run(launch, s.begin(m))
	return s, err
}

func (s session) failed() bool { return s.Ending != games.Exited && s.Ending != games.Interrupted }

// readsToPuzzle counts the reads up to the one that got the first puzzle. It is 0 if none did.
func (s session) readsToPuzzle() int {
	return len(s.player.History.Through(s.script.firstPuzzle+1, dialogue.Input))
}

// responses splits the output where the first puzzle was typed.
func (s session) responses() (before, after []string) {
	all := s.Responses()
	split := s.readsToPuzzle()
	if split == 0 {
		return all, nil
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

// askedForPuzzle says whether the first puzzle went to a question of its own that plainly wanted one.
func (s session) askedForPuzzle() bool {
	asksSeveralThings := len(s.player.History.Lines(dialogue.Input)) >= 2
	if s.readsToPuzzle() == 0 || !asksSeveralThings {
		return false
	}
	before, _ := s.responses()
	return dialogue.NewPrompt(before[len(before)-1]).AsksForLetters()
}
