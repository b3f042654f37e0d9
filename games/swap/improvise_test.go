package swap

import (
	"testing"

	"playmark/games"
)

func TestSolveSortsTheBoardThatIsShown(t *testing.T) {
	atTwoPromptsFromZero := func(console *games.Console, _ Board) (attempt, bool) {
		from, _ := scan(console, "From: ", "%d %d")
		to, ok := scan(console, "To: ", "%d %d")
		return attempt{{from[0], from[1]}, {to[0], to[1]}}, ok
	}
	for name, program := range map[string]student{
		"on one line":     {},
		"at two prompts":  {read: atTwoPromptsFromZero},
		"with a question": {question: "Again? (s/n) ", goesOn: "s"},
	} {
		game := &setup{}
		newPlayer, err := game.Improvise(games.Plan{Moves: &games.Value{Text: playToTheWin}}, program)
		if err != nil {
			t.Fatal(err)
		}
		played, err := program.Run(games.Launch{Clock: 7}, newPlayer(7))
		if facts := game.Observe(played); err != nil || facts["solved"] != "true" || facts["refused"] != "0" {
			t.Errorf("%s: got %v, %v", name, facts, err)
		}
	}
}

func TestWrittenMovesAreNotImprovised(t *testing.T) {
	newPlayer, err := new(setup).Improvise(games.Plan{Moves: &games.Value{Text: "1 1 1 2"}}, student{})
	if newPlayer != nil || err != nil {
		t.Errorf("got a player, or %v", err)
	}
}
