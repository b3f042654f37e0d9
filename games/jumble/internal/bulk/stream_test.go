package bulk

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"playmark/games/jumble/internal/wordlist"
)

var animals = wordlist.Of([]string{"CAT", "ACT", "AT", "DOG"})

func oneLine(text []byte, puzzle string, words []string) []byte {
	return fmt.Appendln(text, puzzle, words)
}

func TestAnswersKeepTheOrderOfThePuzzles(t *testing.T) {
	var got, want strings.Builder
	stream := NewStream(animals, false, oneLine, &got)
	for i := range 3 * batchSize {
		unknown := strings.Repeat("X", 1+i%19)
		stream.Ask("TCA")
		stream.Ask(unknown)
		want.WriteString("TCA [ACT CAT]\n" + unknown + " []\n")
		if i%1000 == 0 {
			stream.Ask("G?D")
			want.WriteString("G?D [DOG]\n")
		}
	}

	if err := stream.Close(); err != nil || got.String() != want.String() {
		t.Errorf("the answers differ: %v", err)
	}
}

func TestFlushAnswersBeforeTheStreamIsClosed(t *testing.T) {
	answers, out := io.Pipe()
	stream := NewStream(animals, true, oneLine, out)
	defer stream.Close()
	stream.Ask("TCA")
	stream.Flush()

	buffer := make([]byte, 100)
	n, _ := answers.Read(buffer)
	if got := string(buffer[:n]); got != "TCA [ACT CAT AT]\n" {
		t.Errorf("got %q", got)
	}
}

func TestAFailedWriteIsReportedAndBlocksNothing(t *testing.T) {
	diskFull := errors.New("the disk is full")
	answers, out := io.Pipe()
	answers.CloseWithError(diskFull)

	stream := NewStream(animals, false, oneLine, out)
	for range cap(stream.pending) + 2 {
		stream.Ask("TCA")
		stream.Flush()
	}

	if err := stream.Ask("TCA"); !errors.Is(err, diskFull) {
		t.Errorf("Ask: got %v", err)
	}
	if err := stream.Close(); !errors.Is(err, diskFull) {
		t.Errorf("Close: got %v", err)
	}
}
