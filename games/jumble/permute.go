package jumble

import (
	"slices"
	"sort"
	"strings"

	"playmark/games/jumble/internal/spelling"
)

// permutationsIn returns the permutations of puzzle that are in the sorted dictionary, in its order.
func permutationsIn(dictionary []string, puzzle string) []string {
	return permute(nil, dictionary, "", spelling.SortedLetters(puzzle))
}

// permute appends the candidates that consist of prefix and all the unused letters, which are sorted.
// It gives up on a prefix that starts no word; without that, 19 letters would take years.
func permute(found, candidates []string, prefix string, unused []rune) []string {
	candidates = startingWith(candidates, prefix)
	if len(candidates) == 0 {
		return found
	}
	if len(unused) == 0 && candidates[0] == prefix {
		return append(found, prefix)
	}

	for i, letter := range unused {
		alreadyTried := i > 0 && letter == unused[i-1]
		if alreadyTried {
			continue
		}
		others := slices.Concat(unused[:i], unused[i+1:])
		found = permute(found, candidates, prefix+string(letter), others)
	}
	return found
}

func startingWith(sorted []string, prefix string) []string {
	first, _ := slices.BinarySearch(sorted, prefix)
	rest := sorted[first:]
	count := sort.Search(len(rest), func(i int) bool { return !strings.HasPrefix(rest[i], prefix) })
	return rest[:count]
}
