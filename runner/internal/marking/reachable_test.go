package marking

import (
	"testing"

	"playmark/scenarios"
)

func TestTheBundledSuitesCanFindAllThatTheyPrice(t *testing.T) {
	for _, game := range []string{"walk", "jumble", "swap"} {
		file, err := scenarios.BundledSuite(game)
		if err != nil {
			t.Fatal(err)
		}
		suite := file.Suites[0]
		for _, criterion := range suite.Rubric {
			for pattern := range criterion.Deductions {
				if obstacle := obstacleToAll(pattern, suite.Game.Codes(), obstaclesToFinding(suite)); obstacle != "" {
					t.Errorf("%s, %s: %s", game, pattern, obstacle)
				}
			}
		}
	}
}
