package jumble

import (
	"io"

	"playmark/games/jumble/internal/bulk"
)

// A Stream answers puzzles in batches on all cores, and writes the handout's sentences in the order of the puzzles.
type Stream struct {
	batches *bulk.Stream
}

// NewStream returns a stream that must be closed. With subwords, an answer may use any of a puzzle's letters.
func NewStream(list *WordList, subwords bool, out io.Writer) *Stream {
	return &Stream{bulk.NewStream(&list.words, subwords, appendAnswers, out)}
}

// Ask adds a puzzle from [ParsePuzzle]. It returns the error of an earlier write, if any.
func (s *Stream) Ask(puzzle string) error {
	return s.batches.Ask(puzzle)
}

// Flush has the puzzles so far answered without waiting for more.
func (s *Stream) Flush() {
	s.batches.Flush()
}

// Close waits until all answers are written.
func (s *Stream) Close() error {
	return s.batches.Close()
}
