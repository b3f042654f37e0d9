package dialogue

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

// byTheBook answers as the phrasebook says, or else with the first choice, and takes leave after "game".
type byTheBook struct{ farewell Farewell }

func (s byTheBook) Answer(prompt Prompt, learnt Answer, past History) Answer {
	switch {
	case strings.Contains(past.Output()+prompt.Shown, "game"):
		return s.farewell.Answer(past)
	case len(past) > 8:
		return Answer{Purpose: Stop}
	case learnt.Purpose == Unknown:
		return FirstChoice()
	}
	return learnt
}

// A question is a prompt, and the one line that gets past it, or "*" for any.
type question struct{ prompt, wants string }

// asking returns a program that repeats each question until it gets its answer.
func asking(questions ...question) games.Engine {
	return func(console *games.Console) {
		for _, q := range questions {
			for {
				console.Print(q.prompt)
				line, ok := console.ReadLine()
				if !ok {
					return
				}
				if line == q.wants || q.wants == "*" {
					break
				}
			}
		}
	}
}

func lines(h History) []string {
	var typed []string
	for _, exchange := range h {
		typed = append(typed, exchange.Line)
	}
	return typed
}

func TestAStudyLearnsByEffect(t *testing.T) {
	program := asking(question{"Aloita? (k/e) ", "e"}, question{"Paina jotain", "*"}, question{"Koko: ", "10"})
	study := Study{Goal: 1, Guesses: func(e Exchange) []Answer { return e.Prompt.Guesses("10") }}
	study.Try = func(book Phrasebook) (History, int, error) {
		player := &Player{Script: byTheBook{}, Book: book}
		transcript, err := program.Run(games.Launch{}, player.Reply)
		if transcript.Ending != games.Exited {
			return player.History, 0, err
		}
		return player.History, 1, err
	}

	lesson, err := study.Learn(nil)
	if err == nil {
		lesson, err = study.FindPauses(lesson)
	}
	if got := lines(lesson.History); err != nil || !slices.Equal(got, []string{"e", "", "10"}) {
		t.Errorf("typed %q, with the error %v", got, err)
	}
}

func TestAStudyGivesUp(t *testing.T) {
	trials := 0
	study := Study{Goal: 1, Guesses: func(e Exchange) []Answer { return e.Prompt.Guesses() }}
	study.Try = func(Phrasebook) (History, int, error) {
		trials++
		var history History
		for _, key := range strings.Fields("a b c d e f") {
			history = append(history, Exchange{Prompt: Prompt{Shown: key, Key: key}})
		}
		return history, 0, nil
	}
	if lesson, _ := study.Learn(nil); trials != maxTrials || len(lesson.Book) != 0 {
		t.Errorf("learnt %v in %d trials", lesson.Book, trials)
	}
}

func TestFindFarewell(t *testing.T) {
	for _, c := range []struct {
		questions []question
		want      Farewell
	}{
		{[]question{{"game", "*"}}, Farewell{""}},
		{[]question{{"game\nNoch mal? (ja/nein)", "nein"}}, Farewell{"nein"}},
		{[]question{{"game\n999 lopettaa: ", "999"}}, Farewell{"999"}},
		{[]question{{"game", ""}, {"Encore ?", "N"}}, Farewell{"", "N"}},
		{[]question{{"game", "never"}}, nil},
	} {
		got, err := FindFarewell(func(farewell Farewell) (History, bool, error) {
			player := &Player{Script: byTheBook{farewell}}
			transcript, err := asking(c.questions...).Run(games.Launch{}, player.Reply)
			return player.History, transcript.Ending == games.Exited, err
		})
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%v: got %q, with the error %v", c.questions, got, err)
		}
	}
}

func TestAPromptIsKnownAgain(t *testing.T) {
	key := func(shown string) string { return newPrompt(shown, nil, nil).Key }
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Hello\n \x1b[1mMove 9:\x1b[0m \n\n", "Wrong.\nMove 10: ", true},
		{"Placed B.", "Placed C.", true},
		{"Row:", "Column:", false},
		{"Row\n> ", "Column\n> ", false},
	} {
		if same := key(c.a) == key(c.b); same != c.same {
			t.Errorf("%q and %q are the same question: %t", c.a, c.b, same)
		}
	}
}

func TestOffers(t *testing.T) {
	for shown, want := range map[string][]string{
		"¿Seguir? (s/n) ":         {"s", "n"},
		"Ещё (да/нет)?":           {"да", "нет"},
		"1) Spil\n2) Slut\n> ":    {"2", "1"},
		"A B C D E F G\nod -1: ":  {"-1"},
		"Nothing is offered here": nil,
	} {
		if got := (Prompt{Shown: shown}).Offers(); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", shown, got, want)
		}
	}
}

func TestSeedsAreOfferedInTurn(t *testing.T) {
	prompt := newPrompt("Seed?", nil, nil)
	player := Player{Script: byTheBook{}, Book: Phrasebook{}.With(prompt, Answer{Purpose: Seed}), Seeds: []uint32{500, 7}}
	for range 3 {
		player.Reply(prompt.Shown)
	}
	last, _ := player.LastSeed()
	if got := lines(player.History); last != 7 || !slices.Equal(got, []string{"500", "7", "7"}) {
		t.Errorf("typed %q, and the last seed is %d", got, last)
	}
}
