package jumble

import (
	"strings"

	"playmark/games"
)

// play is the reference program. The dictionary is sorted.
func play(console *games.Console, dictionary []string) {
	console.Print("Welcome to the Jumble Puzzle Solver!\n")

	var file []byte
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
		if !ok {
			return false
		}

		switch strings.TrimSpace(line) {
		case "y", "Y":
			return true
		case "n", "N":
			return false
		}
		console.Print("Please answer Y or N.\n")
	}
}

// readPuzzle returns false at the end of the input.
func readPuzzle(console *games.Console) (string, bool) {
	for {
		console.Print("What word would you like scored?\n")
		line, ok := console.ReadLine()
		if !ok {
			return "", false
		}

		puzzle, err := ParsePuzzle(line, false)
		if err == nil {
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
