package process

import (
	"testing"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/scenarios"
)

func TestOnlyALoopThatGetsNowhereIsARut(t *testing.T) {
	// A brief run has a fortieth of this, which is ample on any machine.
	builder := openBuilder(t, backend.None, Config{Limits: scenarios.Limits{CPUSeconds: 8}})
	program := mustBuild(t, builder, testProgram(t, "ruts.cpp"))
	rutOf := func(part string) games.Rut {
		launch := games.Launch{Args: []string{part}, Stdin: new(""), Patience: games.Brief}
		rut, err := program.(games.RutFinder).RutOf(launch, games.Transcript{Ending: games.Hung})
		if err != nil {
			t.Fatal(err)
		}
		return rut
	}

	seen := map[games.Rut]bool{games.NoRut: true}
	for _, part := range []string{"empty", "no increment", "end of input"} {
		rut := rutOf(part)
		if seen[rut] || rutOf(part) != rut {
			t.Errorf("%s: %x is not a rut of its own, or not the same twice", part, rut)
		}
		seen[rut] = true
	}
	for _, part := range []string{"counter", "real counter", "recursion", "dice", "pointer", "thread"} {
		if rutOf(part) != games.NoRut {
			t.Errorf("%s is taken for a rut", part)
		}
	}
}
