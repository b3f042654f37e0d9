package dialogue

import (
	"slices"
	"testing"

	"playmark/games"
)

// fixed gives the purposes in order, and the last of them from then on.
type fixed []Purpose

func (f fixed) Purpose(_ Prompt, past History) Purpose { return f[min(len(past), len(f)-1)] }
func (f fixed) NextInput() string                      { return "input" }

// replies shows the player the same prompt n times.
func replies(p *Player, shown string, n int) []string {
	var lines []string
	for range n {
		reply := p.Reply(shown)
		keys := map[games.Action]string{games.EndInput: "^D", games.Interrupt: "^C"}
		lines = append(lines, reply.Line+keys[reply.Action])
	}
	return lines
}

func TestWhatIsTypedForEachPurpose(t *testing.T) {
	for _, c := range []struct {
		player Player
		shown  string
		want   []string
	}{
		{Player{Script: fixed{Pause, Start, Choice, Input}}, "", []string{"", "y", "1", "input"}},
		{Player{Script: fixed{EndInput, Stop}}, "", []string{"^D", "^C"}},
		{Player{Script: fixed{Seed}, Seeds: []uint32{500, 7}}, "", []string{"500", "7", "7"}},
		{Player{Script: fixed{CarryOn}}, "Continue, or quit? (y/n)", []string{"y"}},
		{Player{Script: fixed{CarryOn}}, "Give up? (y/n)", []string{"n"}},
		{Player{Script: fixed{CarryOn}, CarryOnWith: "N"}, "More? (y/n)", []string{"N"}},
		{Player{Script: fixed{Leave}}, "Seed, or -1 to quit: ", []string{"-1", "-1"}},
		{Player{Script: fixed{Leave}}, "1) Again\n3) Exit\n> ", []string{"3", "0"}},
		{Player{Script: fixed{Leave}}, "Again? (Y/N)", []string{"n", "N", "n"}},
		{Player{Script: fixed{Leave}}, "Encore ?", []string{"", "0", "-1", "2", "n", "q", "N", "^C"}},
	} {
		if got := replies(&c.player, c.shown, len(c.want)); !slices.Equal(got, c.want) {
			t.Errorf("%v after %q: got %q, want %q", c.player.Script, c.shown, got, c.want)
		}
	}
}

func TestHistory(t *testing.T) {
	p := Player{Script: fixed{Input, Seed, Input, Seed, Pause, Pause}, Seeds: []uint32{500, 7, 3}}
	if _, typed := p.LastSeed(); typed {
		t.Error("a seed was typed before any read")
	}
	for _, shown := range []string{"Name?", "Seed?", "name?", "Again?", "", ""} {
		p.Reply(shown)
	}

	h := p.History
	if seed, _ := p.LastSeed(); seed != 7 {
		t.Errorf("the last seed is %d", seed)
	}
	if h.Count(Seed, Pause) != 4 || h.Streak(Pause) != 2 || h.Streak(Seed) != 0 {
		t.Errorf("wrong counts in %v", h)
	}
	if got := h.Through(2, Input).Output(); got != "Name?\nSeed?\nname?\n" || h.Through(3, Input) != nil {
		t.Errorf("through the second input: %q", got)
	}
	if got := h.Lines(Input); !slices.Equal(got, []string{"name?"}) {
		t.Errorf("the prompts for input are %q", got)
	}
}

func TestThePromptIsTheLastLineThatShows(t *testing.T) {
	for shown, want := range map[string]string{"Hello\n \x1b[1mSeed:\x1b[0m \n\n": "seed:", " \n": ""} {
		if got := NewPrompt(shown).Line; got != want {
			t.Errorf("%q: got %q, want %q", shown, got, want)
		}
	}
}

func TestGuessesFromEnglish(t *testing.T) {
	of := func(guess func(Prompt) bool) func(string) bool {
		return func(shown string) bool { return guess(NewPrompt(shown)) }
	}
	for _, c := range []struct {
		guess          func(string) bool
		fits, misleads string
	}{
		{of(Prompt.IsPause), "Press ENTER to go on", "Type a move and press Enter"},
		{of(Prompt.IsYesNo), "Again (yes or no)?", "Any or none?"},
		{of(Prompt.IsMenu), "1. Play\n2. Quit\n>", "Quit now?"},
		{of(Prompt.NamesSeed), "SEED:", "The seed is 4.\nName:"},
		{of(Prompt.RefusesAnswer), "It must be below 100:", "How many steps must I take?"},
		{of(Prompt.AsksForLetters), "Your Word\n>", "File:"},
		{AnnouncesWin, "the board is sorted", "you win when the board is sorted"},
		{Complains, "those are not neighbours", "swapped"},
		{DeniesAnswer, "no such word", "one word"},
		{SaysSorry, "sorry!", "goodbye"},
	} {
		if !c.guess(c.fits) || c.guess(c.misleads) {
			t.Errorf("%q and %q are not told apart", c.fits, c.misleads)
		}
	}
}
