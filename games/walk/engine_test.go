package walk

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
	"playmark/games/crand"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "2000")
}

func TestSeed44IsTheHandoutsBlockedWalk(t *testing.T) {
	s, _ := configure(nil)
	got, _ := s.Engine().Run(games.Launch{}, games.Typing([]string{"44"}))
	want := "Enter a seed: 44\nA P O N M L . . . .\nB C . I J K . . . .\n. D E H . . . . . .\n. . F G . . . . . .\n" +
		strings.Repeat(". . . . . . . . . .\n", 6)
	if got.Screen != want {
		t.Errorf("got\n%s", got.Screen)
	}
}

func anySetup(t *rapid.T) *setup {
	list := func(words ...string) games.Value {
		return games.Value{Items: []games.Value{{Text: strings.Join(words, " ")}}}
	}
	coordinate := rapid.Map(rapid.IntRange(1, size), strconv.Itoa)
	s, err := configure(games.Settings{
		"libc":       {Text: rapid.SampledFrom(crand.Key.Choices).Draw(t, "libc")},
		"retry":      {Text: rapid.SampledFrom([]string{"redraw", "rotate"}).Draw(t, "retry")},
		"directions": list(rapid.Permutation(stepNames).Draw(t, "directions")...),
		"start":      list(coordinate.Draw(t, "row"), coordinate.Draw(t, "column")),
	})
	if err != nil {
		t.Fatal(err)
	}
	return s.(*setup)
}

func TestEveryWalkIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySetup(t)
		b := s.walk(rapid.Uint32().Draw(t, "seed"))
		letters := size*size - strings.Count(b.String(), ".")
		at := s.start
		for letter := byte('A'); letter < 'A'+byte(letters); letter++ {
			if b[at.row][at.column] != letter {
				t.Fatalf("%c does not follow:\n%s", letter, b.String())
			}
			from := at
			for _, step := range steps {
				if next := from.plus(step); next.inside() && b[next.row][next.column] == letter+1 {
					at = next
				}
			}
		}
		for _, step := range steps {
			if letters > 26 || letters < 26 && b.free(at.plus(step)) {
				t.Fatalf("wrong end:\n%s", b.String())
			}
		}
	})
}
