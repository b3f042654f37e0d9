package jumble

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playmark/games/jumble/internal/wordlist"
)

// everyArrangement is the handout's plain enumeration.
func everyArrangement(letters []rune) []string {
	if len(letters) == 0 {
		return []string{""}
	}

	var all []string
	for i, first := range letters {
		for _, tail := range everyArrangement(slices.Concat(letters[:i], letters[i+1:])) {
			all = append(all, string(first)+tail)
		}
	}
	return all
}

func TestPruningLosesNoPermutation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := wordlist.SortedSet(rapid.SliceOfN(shortWord, 0, 200).Draw(t, "words"))
		for _, puzzle := range rapid.SliceOfN(shortWord, 20, 20).Draw(t, "puzzles") {
			arrangements := everyArrangement([]rune(puzzle))
			want := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
				return !slices.Contains(arrangements, word)
			})

			if got := permutationsIn(words, puzzle); !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", puzzle, got, want)
			}
		}
	})
}

func TestNineteenLettersAreAnswered(t *testing.T) {
	want := []string{"ABCDEFGHIJKLMNOPQRS"}
	if got := permutationsIn(want, "SRQPONMLKJIHGFEDCBA"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
