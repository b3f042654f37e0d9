package all

import (
	"slices"
	"testing"

	"playmark/games"
)

func TestGamesAreFoundByName(t *testing.T) {
	want := []string{"walk", "jumble", "swap", "custom"}
	if got := Names(); !slices.Equal(got, want) {
		t.Errorf("the games are %q", got)
	}
	for _, name := range want {
		if game := Named(name); game == nil || game.Name != name {
			t.Errorf("%s is not found", name)
		}
	}
	if Named("chess") != nil {
		t.Error("chess is found")
	}
}

func TestNoEngineGetsAFindingFromItsOwnExaminer(t *testing.T) {
	lastSeed := uint32(20_000)
	if testing.Short() {
		lastSeed = 1
	}
	for _, name := range []string{"walk", "jumble", "swap"} {
		t.Run(name, func(t *testing.T) {
			setup, err := Named(name).Configure(nil)
			if err != nil {
				t.Fatal(err)
			}
			examiner, ok := setup.(games.Examiner)
			if !ok {
				t.Fatal("the game has no examiner")
			}

			for seed := uint32(1); seed <= lastSeed; seed += 997 {
				exam := &games.Exam{Program: setup.Engine(), FirstSeed: seed}
				err := examiner.Examine(exam)
				exam.Conclude()
				if err != nil || exam.Findings != nil || exam.Unchecked != nil {
					t.Errorf("from seed %d: %v, %+v", seed, err, exam.Verdict)
				}
			}
		})
	}
}
