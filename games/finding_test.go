package games

import (
	"encoding/json"
	"testing"
)

func TestAFindingsJSON(t *testing.T) {
	full := Finding{
		Code: Crash, Message: "m", FailedRuns: 1, TotalRuns: 2, Seed: new(uint32(0)), Case: "c", SameCauseAs: Hang,
		Source: &Place{File: "a.c", Line: 3},
		Grid:   &Grid{Rows: [][]string{{"A"}}, Marked: [][2]int{{0, 0}}},
		Given:  "g", Shown: "s",
	}
	const fullJSON = `{"code":"run/crash","message":"m","failed_runs":1,"total_runs":2,"seed":0,"case":"c",` +
		`"same_cause_as":"run/hang","source":{"file":"a.c","line":3},"grid":{"rows":[["A"]],"marked":[[0,0]]},` +
		`"given":"g","shown":"s"}`

	for want, finding := range map[string]Finding{
		`{"code":"","message":"","failed_runs":0,"total_runs":0}`: {},
		fullJSON: full,
	} {
		got, err := json.Marshal(finding)
		if string(got) != want || err != nil {
			t.Errorf("got %s, %v", got, err)
		}
	}
}
