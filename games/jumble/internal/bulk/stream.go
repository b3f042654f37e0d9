// Package bulk answers any number of puzzles on all cores, in bounded memory.
//
// A [Stream] gathers puzzles into batches. Each batch is answered by a goroutine of its own,
// and one more goroutine writes the answers in the order of the puzzles.
package bulk

import (
	"io"
	"runtime"
	"slices"
	"sync/atomic"

	"playmark/games/jumble/internal/anagrams"
	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

const (
	batchSize = 2048
	// openEndedCost is how much more of a batch a puzzle takes if it can have the whole dictionary for an answer.
	openEndedCost = batchSize / 2
)

// A Format appends to text what is to be written for a puzzle and its answers.
type Format func(text []byte, puzzle string, words []string) []byte

// A Stream answers puzzles in batches on all cores, and writes the answers in the order of the puzzles.
type Stream struct {
	index    *anagrams.Index
	subwords bool
	format   Format

	batch []string
	cost  int

	// pending holds, in order, a channel for the text of each batch.
	pending chan chan []byte
	// spare holds the buffers that have been written.
	spare   chan []byte
	failure atomic.Pointer[error]
	done    chan struct{}
}

// NewStream returns a stream that must be closed. With subwords, an answer may use any of a puzzle's letters.
func NewStream(list *wordlist.List, subwords bool, format Format, out io.Writer) *Stream {
	batchesAtOnce := 2 * runtime.GOMAXPROCS(0)
	s := &Stream{
		index:    anagrams.NewIndex(list),
		subwords: subwords,
		format:   format,
		pending:  make(chan chan []byte, batchesAtOnce),
		spare:    make(chan []byte, batchesAtOnce),
		done:     make(chan struct{}),
	}
	go s.writeBatches(out)
	return s
}

// Ask adds a parsed puzzle. It returns the error of an earlier write, if any.
func (s *Stream) Ask(puzzle string) error {
	s.batch = append(s.batch, puzzle)
	s.cost++
	if s.subwords || spelling.HasWildcard(puzzle) {
		s.cost += openEndedCost
	}

	if s.cost >= batchSize {
		s.Flush()
	}
	return s.err()
}

// Flush has the puzzles so far answered without waiting for more.
func (s *Stream) Flush() {
	puzzles := s.batch
	if len(puzzles) == 0 {
		return
	}
	s.batch = make([]string, 0, len(puzzles))
	s.cost = 0

	answered := make(chan []byte, 1)
	s.pending <- answered
	buffer := s.takeSpare()
	go func() { answered <- s.appendAnswers(buffer, puzzles) }()
}

// Close waits until all answers are written.
func (s *Stream) Close() error {
	s.Flush()
	close(s.pending)
	<-s.done
	return s.err()
}

func (s *Stream) appendAnswers(text []byte, puzzles []string) []byte {
	var words []string
	for group := range slices.Chunk(puzzles, anagrams.PrefetchSize) {
		s.index.Prefetch(group)
		for _, puzzle := range group {
			if s.subwords {
				words = s.index.Subwords(puzzle)
			} else {
				words = s.index.Anagrams(words[:0], puzzle)
			}
			text = s.format(text, puzzle, words)
		}
	}
	return text
}

// writeBatches goes on taking batches after a write has failed, so that Flush cannot block.
func (s *Stream) writeBatches(out io.Writer) {
	defer close(s.done)
	for answered := range s.pending {
		text := <-answered
		if s.err() == nil {
			if _, err := out.Write(text); err != nil {
				s.failure.Store(&err)
			}
		}
		s.keepSpare(text)
	}
}

func (s *Stream) err() error {
	failure := s.failure.Load()
	if failure == nil {
		return nil
	}
	return *failure
}

func (s *Stream) takeSpare() []byte {
	select {
	case buffer := <-s.spare:
		return buffer
	default:
		return nil
	}
}

func (s *Stream) keepSpare(buffer []byte) {
	select {
	case s.spare <- buffer[:0]:
	default:
	}
}
