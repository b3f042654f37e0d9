package jumble

import (
	"slices"

	"playmark/games/internal/dialogue"
)

// maxPauses is how many times in a row Enter is pressed.
const maxPauses = 3

// A manner is how one program is talked to.
type manner struct {
	// opening is typed first, for a program that asks for file names or a key.
	opening []string
	yes, no string
	// startsAtOnce is set if the program wants its first puzzle without asking whether there is one.
	startsAtOnce bool
}

func (m manner) withYes(key string) manner {
	m.yes = key
	return m
}

func (m manner) withNo(key string) manner {
	m.no = key
	return m
}

// A script types fixed lines, and presses Enter where a program only pauses.
type script struct {
	lines []string
	// firstPuzzle is an index into the lines.
	firstPuzzle int
	typed       int
}

func (m manner) script(puzzles []string) *script {
	s := &script{lines: slices.Clone(m.opening)}
	for i, puzzle := range puzzles {
		if i > 0 || !m.startsAtOnce {
			s.lines = append(s.lines, m.yes)
		}
		if i == 0 {
			s.firstPuzzle = len(s.lines)
		}
		s.lines = append(s.lines, puzzle)
	}
	s.lines = append(s.lines, m.no)
	return s
}

func (s *script) isDone() bool { return s.typed == len(s.lines) }

func (s *script) Purpose(prompt dialogue.Prompt, past dialogue.History) dialogue.Purpose {
	// After the last N, anything but one of the earlier questions is taken for a final pause.
	isFinalPause := s.isDone() && !wasAskedBefore(prompt, past)
	mayPause := past.Streak(dialogue.Pause) < maxPauses
	switch {
	case mayPause && (isFinalPause || prompt.IsPause()):
		return dialogue.Pause
	case s.isDone():
		return dialogue.Stop // never the end of input, on which most of these programs loop
	}
	return dialogue.Input
}

func wasAskedBefore(prompt dialogue.Prompt, past dialogue.History) bool {
	return prompt.Line != "" && slices.Contains(past.Lines(dialogue.Input), prompt.Line)
}

func (s *script) NextInput() string {
	line := s.lines[s.typed]
	s.typed++
	return line
}
