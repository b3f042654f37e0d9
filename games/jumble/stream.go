package jumble

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
)

const (
	batchSize = 2048
	// openEndedCost is how much of a batch a puzzle takes if it can have the whole dictionary for an answer.
	openEndedCost = batchSize / 2
)

// A Stream answers puzzles in batches on all cores, and writes the handout's sentences in the order of the puzzles.
type Stream struct {
	index    *index
	subwords bool

	batch []string
	cost  int
	// pending holds the batches in order, and spare the buffers that have been written.
	pending chan chan []byte
	spare   chan []byte
	failure atomic.Pointer[error]
	done    chan struct{}
}

// NewStream returns a stream that must be closed. With subwords, an answer may use any of a puzzle's letters.
func NewStream(list *WordList, subwords bool, out io.Writer) *Stream {
	cores := runtime.GOMAXPROCS(0)
	s := &Stream{index: newIndex(list), subwords: subwords, pending: make(chan chan []byte, 2*cores), spare: make(chan []byte, 2*cores), done: make(chan struct{})}
	go func() {
		defer close(s.done)
		for batch := range s.pending {
			text := <-batch
			if s.err() == nil {
				if _, err := out.Write(text); err != nil {
					s.failure.Store(&err)
				}
			}
			select {
			case s.spare <- text[:0]:
			default:
			}
		}
	}()
	return s
}

func (s *Stream) err() error {
	if failure := s.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// Ask adds a puzzle from [ParsePuzzle]. It returns the error of an earlier write, if any.
func (s *Stream) Ask(puzzle string) error {
	if s.batch, s.cost = append(s.batch, puzzle), s.cost+1; s.subwords || strings.IndexByte(puzzle, wildcard) >= 0 {
		s.cost += openEndedCost
	}
	if s.cost >= batchSize {
		s.Flush()
	}
	return s.err()
}

// Flush has the puzzles so far answered without waiting for more.
func (s *Stream) Flush() {
	if len(s.batch) == 0 {
		return
	}
	puzzles, answered := s.batch, make(chan []byte, 1)
	s.batch, s.cost = make([]string, 0, len(puzzles)), 0
	s.pending <- answered
	var text []byte
	select {
	case text = <-s.spare:
	default:
	}
	go func() { answered <- s.answer(text, puzzles) }()
}

func (s *Stream) answer(text []byte, puzzles []string) []byte {
	var words []string
	for group := range slices.Chunk(puzzles, prefetched) {
		s.index.prefetch(group)
		for _, puzzle := range group {
			if s.subwords {
				words = s.index.subwords(puzzle)
			} else {
				words = s.index.anagrams(words[:0], puzzle)
			}
			text = appendAnswers(text, puzzle, words)
		}
	}
	return text
}

// Close waits until all answers are written.
func (s *Stream) Close() error {
	s.Flush()
	close(s.pending)
	<-s.done
	return s.err()
}
