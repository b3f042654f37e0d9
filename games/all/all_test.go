package all

import (
	"testing"

	"playmark/games"
)

func TestNoEngineGetsAFindingFromItsOwnExaminer(t *testing.T) {
	for _, game := range Games() {
		setup, err := game.Configure(nil)
		if err != nil {
			t.Fatal(err)
		}
		examiner, ok := setup.(games.Examiner)
		for seed := uint32(1); ok && seed < 20_000; seed += 997 {
			exam := &games.Exam{Program: setup.Engine(), FirstSeed: seed}
			err := examiner.Examine(exam)
			if exam.Conclude(); err != nil || exam.Findings != nil || exam.Unchecked != nil {
				t.Errorf("%s from seed %d: %v, %+v", game.Name, seed, err, exam.Verdict)
			}
		}
	}
}
