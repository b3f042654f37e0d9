package jumble

import (
	"slices"
	"sort"
	"strings"

	"playmark/games"
)

func play(console *games.Console, dictionary []string) {
	var file []byte
	console.Print("Welcome to the Jumble Puzzle Solver!\n")
	for wantsPuzzle(console) {
		puzzle, ok := readPuzzle(console)
		if !ok {
			break
		}
		start := len(file)
		file = appendAnswers(file, puzzle, permutationsIn(dictionary, puzzle))
		console.Print(string(file[start:]))
	}
	console.WriteFile(OutputFile, string(file))
}

func wantsPuzzle(console *games.Console) bool {
	for {
		console.Print("\nWould you like to enter a jumbled word?\n")
		line, ok := console.ReadLine()
		switch answer := strings.TrimSpace(line); {
		case !ok, answer == "n", answer == "N":
			return false
		case answer == "y", answer == "Y":
			return true
		}
		console.Print("Please answer Y or N.\n")
	}
}

func readPuzzle(console *games.Console) (string, bool) {
	for {
		console.Print("What word would you like scored?\n")
		line, ok := console.ReadLine()
		if !ok {
			return "", false
		}
		if puzzle, err := ParsePuzzle(line, false); err == nil {
			return puzzle, true
		}
		console.Print("Please enter 1 to 19 letters and nothing else.\n")
	}
}

// appendAnswers appends the handout's sentence for each word, or its apology if there is none.
func appendAnswers(text []byte, puzzle string, words []string) []byte {
	if len(words) == 0 {
		return appendAll(text, "Sorry, no permutations of ", puzzle, " form a word.\n")
	}
	for _, word := range words {
		text = appendAll(text, "A permutation of ", puzzle, " that is a valid word is ", word, ".\n")
	}
	return text
}

func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}

// permutationsIn returns the permutations of puzzle that are in the sorted dictionary, in its order.
func permutationsIn(dictionary []string, puzzle string) []string {
	return permute(nil, dictionary, "", sortedLetters(puzzle))
}

// permute gives up on a prefix that starts no word; without that, 19 letters would take years.
func permute(found, candidates []string, prefix string, rest []rune) []string {
	candidates = startingWith(candidates, prefix)
	if len(candidates) == 0 {
		return found
	}
	if len(rest) == 0 && candidates[0] == prefix {
		return append(found, prefix)
	}
	for i, letter := range rest {
		if i == 0 || letter != rest[i-1] {
			found = permute(found, candidates, prefix+string(letter), slices.Concat(rest[:i], rest[i+1:]))
		}
	}
	return found
}

func startingWith(sorted []string, prefix string) []string {
	first, _ := slices.BinarySearch(sorted, prefix)
	sorted = sorted[first:]
	return sorted[:sort.Search(len(sorted), func(i int) bool { return !strings.HasPrefix(sorted[i], prefix) })]
}

func sortedLetters(word string) []rune {
	letters := []rune(word)
	slices.Sort(letters)
	return letters
}
