package jumble

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/jumble/internal/spelling"
)

// A quiz is a sorted dictionary and the puzzles to ask. Its words are made up, and each
// puzzle has letters of its own, so a word in the output can have only one meaning.
type quiz struct {
	words, puzzles []string
}

func (q quiz) answers(puzzle string) []string { return permutationsIn(q.words, puzzle) }

// firstAnswer is for a quiz whose first puzzle has an answer.
func (q quiz) firstAnswer() string { return q.answers(q.puzzles[0])[0] }

func (q quiz) isWord(token string) bool {
	_, found := slices.BinarySearch(q.words, token)
	return found
}

func (q quiz) isArrangement(token string) bool {
	return slices.ContainsFunc(q.puzzles, func(puzzle string) bool {
		return len(puzzle) == len(token) && spelling.CanSpell(puzzle, token)
	})
}

// withAnagramFor replaces a word of the dictionary by a new order of its letters.
func (q quiz) withAnagramFor(word string, seed uint32) quiz {
	anagrams := slices.DeleteFunc(newCoiner(seed).arrangements(word, 3), q.isWord)
	words := slices.Clone(q.words)
	words[slices.Index(words, word)] = anagrams[0]
	slices.Sort(words)
	return quiz{words: words, puzzles: q.puzzles}
}

// context starts a message about a run of the quiz.
func (q quiz) context() string {
	if len(q.puzzles) == 0 {
		return "With no puzzle"
	}
	return "Asked for " + strings.Join(q.puzzles, ", ") + ","
}

func (q quiz) finding(code, problem string) games.Finding {
	return games.Finding{Code: code, Message: q.context() + " " + problem + "."}
}

// sizeHint explains a memory error that takes a word of the greatest length to show.
func (q quiz) sizeHint() string {
	if !slices.ContainsFunc(q.words, func(word string) bool { return len(word) == longestWord }) {
		return ""
	}
	const format = " The dictionary has a word of %d letters, which needs %d bytes: one more for the '\\0' at its end."
	return fmt.Sprintf(format, longestWord, longestWord+1)
}

// describe tells the student which dictionary the program was given.
func (q quiz) describe(fileName string) string {
	const maxListed = 12
	listed := strings.Join(q.words[:min(len(q.words), maxListed)], " ")
	if len(q.words) > maxListed {
		listed += " «and more»"
	}
	return fmt.Sprintf("%s with %s: %s", fileName, games.Count(len(q.words), "word"), listed)
}
