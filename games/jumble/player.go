package jumble

import (
	"strings"

	"playmark/games"
	"playmark/games/internal/screen"
)

// A manner is how one program is talked to.
type manner struct {
	// opening is typed first, for a program that asks for file names or a key.
	opening []string
	yes, no string
	// startsAtOnce is set if the program wants its first puzzle without asking whether there is one.
	startsAtOnce bool
}

// A player types a fixed script, and presses Enter where a program only pauses.
type player struct {
	script []string
	// firstPuzzle is the index in the script of the first puzzle.
	firstPuzzle int

	typed, pauses int
	// skipped counts the lines, pauses included, up to the first puzzle.
	skipped int
	asked   map[string]bool
}

func (m manner) player(puzzles []string) *player {
	p := &player{script: append([]string{}, m.opening...), asked: map[string]bool{}}
	for i, puzzle := range puzzles {
		if i > 0 || !m.startsAtOnce {
			p.script = append(p.script, m.yes)
		}
		if i == 0 {
			p.firstPuzzle = len(p.script)
		}
		p.script = append(p.script, puzzle)
	}
	p.script = append(p.script, m.no)
	return p
}

func (p *player) reply(shown string) games.Reply {
	prompt := screen.Prompt(shown)
	done := p.typed == len(p.script)
	// After the last N, anything but one of the earlier questions is taken for a final pause.
	if p.pauses < 3 && (screen.IsPause(prompt) || done && (prompt == "" || !p.asked[prompt])) {
		if p.pauses++; p.typed <= p.firstPuzzle {
			p.skipped++
		}
		return games.Reply{}
	}
	if done {
		return games.Reply{Action: games.Interrupt} // never the end of input, on which most of these programs loop
	}
	if p.typed <= p.firstPuzzle {
		p.skipped++
	}
	p.asked[prompt], p.pauses, p.typed = true, 0, p.typed+1
	return games.Reply{Line: p.script[p.typed-1]}
}

// A session is one run of the program.
type session struct {
	games.Transcript
	*player
}

// screen returns what was shown before the first puzzle was typed, and after.
func (s session) screen() (before, after string) {
	responses := s.Responses()
	split := len(responses)
	if s.typed > s.firstPuzzle {
		split = s.skipped
	}
	return strings.Join(responses[:split], "\n"), strings.Join(responses[split:], "\n")
}

// file returns the output file, also under a name that is only right on Windows.
func (s session) file() (name, content string) {
	if content, ok := s.Files[OutputFile]; ok {
		return OutputFile, content
	}
	for other := range s.Files {
		if strings.HasSuffix(strings.ToLower(other), OutputFile) && (name == "" || other < name) {
			name = other
		}
	}
	return name, s.Files[name]
}

func (s session) failed() bool { return s.Ending != games.Exited && s.Ending != games.Interrupted }
