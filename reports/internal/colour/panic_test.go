package colour

import (
	"testing"

	"github.com/alecthomas/chroma/v3"
)

func TestSourceStaysPlainIfTheLexerGivesUp(t *testing.T) {
	const source = "int a;"
	givesUp := func(yield func(chroma.Token) bool) {
		yield(chroma.Token{Type: chroma.Keyword, Value: "int"})
		panic("match timeout")
	}
	if got := markTokens(source, givesUp); got != source {
		t.Errorf("got %q", got)
	}
}
