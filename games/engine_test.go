package games

import (
	"reflect"
	"slices"
	"testing"
)

func TestAnEnginesTranscript(t *testing.T) {
	greeter := Engine(func(console *Console) {
		console.Print("Name? ")
		name, _ := console.ReadLine()
		console.Print(console.Args[0] + ", " + name + ".\nAgain? ")
		console.ReadLine()
		console.WriteFile("log.txt", name)
		console.SetFacts(map[string]string{"greeted": "1"})
	})
	var shown []string
	player := func(text string) Reply {
		shown = append(shown, text)
		return Reply{Line: "Ann"}
	}

	got, err := greeter.Run(Launch{Args: []string{"Hello"}}, player)
	want := Transcript{
		Screen: "Name? Ann\nHello, Ann.\nAgain? Ann\n",
		Typed:  []Input{{Offset: 6, Line: "Ann"}, {Offset: 29, Line: "Ann"}},
		Files:  map[string]string{"log.txt": "Ann"},
		Facts:  map[string]string{"greeted": "1"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if !slices.Equal(shown, []string{"Name? ", "Hello, Ann.\nAgain? "}) {
		t.Errorf("the player was shown %q", shown)
	}
}

func TestAnEnginesInputEndsForGood(t *testing.T) {
	insistent := Engine(func(console *Console) {
		for range 3 {
			if line, ok := console.ReadLine(); ok {
				t.Errorf("read %q", line)
			}
		}
	})

	for action, want := range map[Action]Ending{EndInput: Exited, Interrupt: Interrupted} {
		asked := 0
		got, _ := insistent.Run(Launch{}, func(string) Reply {
			asked++
			return Reply{Action: action}
		})
		if asked != 1 || got.Ending != want || got.Screen != "" {
			t.Errorf("action %d: asked %d times for %+v", action, asked, got)
		}
	}
}
