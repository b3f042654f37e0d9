package jumble

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games/jumble/internal/anagrams"
)

func init() {
	flag.Set("rapid.seed", "1")
}

var shortWord = rapid.StringOfN(rapid.SampledFrom([]rune("ABEÉ")), 1, 5, -1)

func TestAStreamAnswersAsTheEngineDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := newWordList(rapid.SliceOfN(shortWord, 1, 200).Draw(t, "words"))
		puzzles := rapid.SliceOfN(shortWord, 0, 3*anagrams.PrefetchSize).Draw(t, "puzzles")
		words := list.Sorted()

		var got strings.Builder
		var want []byte
		stream := NewStream(list, false, &got)
		for _, puzzle := range puzzles {
			stream.Ask(puzzle)
			want = appendAnswers(want, puzzle, permutationsIn(words, puzzle))
		}

		if err := stream.Close(); err != nil || got.String() != string(want) {
			t.Fatalf("%v: got\n%swant\n%s", err, &got, want)
		}
	})
}

func TestTheBundledListMeetsTheHandoutsFormat(t *testing.T) {
	file := HandoutFormat(strings.Fields(english))
	flaws, err := Audit([]byte(file))
	if err != nil || len(flaws) > 0 || HandoutFormat(Bundled().Sorted()) != file {
		t.Errorf("got %+v, %v", flaws, err)
	}
}

func TestASeedPicksTheSameSampleInEveryRelease(t *testing.T) {
	want := []string{"BATTLING", "MORTALLY", "SARONGS", "VALEDICTORIAN"}
	if got := Sample(Bundled().Sorted(), 4, 4); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzWordList(f *testing.F) {
	f.Add([]byte("2\r\ncat/S\r\n\xe9t\xe9"))
	f.Add([]byte("\xff\xfeA\x00\n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := ReadWordList(data)
		if err != nil {
			return
		}
		if _, err := Audit(data); err != nil {
			t.Errorf("the list can be read, but not audited: %v", err)
		}

		index := anagrams.NewIndex(&list.words)
		for _, word := range list.Sorted() {
			puzzle, err := ParsePuzzle(word, false)
			if err != nil || !slices.Contains(index.Anagrams(nil, puzzle), word) {
				t.Errorf("%q is not its own answer: %v", word, err)
			}
		}

		repaired := HandoutFormat(HandoutWords(list.Sorted()))
		flaws, err := Audit([]byte(repaired))
		if err != nil || len(flaws) > 0 {
			t.Errorf("the repaired list has flaws: %v, %v", flaws, err)
		}
	})
}
