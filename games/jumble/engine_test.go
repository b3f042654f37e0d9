package jumble

import (
	"slices"
	"testing"

	"playmark/games"
)

func playTyping(lines ...string) games.Transcript {
	engine := games.Engine(func(console *games.Console) { play(console, []string{"ACT", "CAT", "DOG"}) })
	transcript, _ := engine.Run(games.Launch{}, games.Typing(lines))
	return transcript
}

func TestTheEnginesDialogue(t *testing.T) {
	const (
		another = "\nWould you like to enter a jumbled word?\n"
		which   = "What word would you like scored?\n"
		answers = "A permutation of TCA that is a valid word is ACT.\n" +
			"A permutation of TCA that is a valid word is CAT.\n"
		apology = "Sorry, no permutations of CA form a word.\n"
	)
	want := []string{
		"Welcome to the Jumble Puzzle Solver!\n" + another,
		"Please answer Y or N.\n" + another,
		which,
		"Please enter 1 to 19 letters and nothing else.\n" + which,
		answers + another,
		which,
		apology + another,
		"",
	}

	got := playTyping("yes", " y ", "c?t", "tca", "Y", "CA", "n", "never read")
	if !slices.Equal(got.Responses(), want) {
		t.Errorf("the screen shows\n%s", got.Screen)
	}
	if got.Files[OutputFile] != answers+apology {
		t.Errorf("the file holds\n%s", got.Files[OutputFile])
	}
}

func TestTheEndOfInputEndsTheGameAndKeepsTheFile(t *testing.T) {
	for _, lines := range [][]string{{"y", "god"}, {"y", "god", "y"}} {
		got := playTyping(lines...).Files[OutputFile]
		if got != "A permutation of GOD that is a valid word is DOG.\n" {
			t.Errorf("%q: the file holds %q", lines, got)
		}
	}
}
