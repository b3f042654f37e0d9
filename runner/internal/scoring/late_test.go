package scoring

import (
	"fmt"
	"strings"
	"testing"

	"playmark/scenarios"
)

func TestWhatLateWorkCosts(t *testing.T) {
	tenPerCent := scenarios.Amount{Value: 1000, Percent: true}
	flat := scenarios.LatePolicy{Penalty: tenPerCent}
	daily := scenarios.LatePolicy{Due: "2026-09-03T23:59:59+02:00", PerDay: tenPerCent}

	for _, test := range []struct {
		policy         scenarios.LatePolicy
		flagged        bool
		handedIn, rows string
		want           string
	}{
		{flat, false, "", "", "graded 12 "},
		{flat, true, "", "", "graded 10.8 This was handed in late, which costs 10% of the marks earned."},
		{flat, true, "", "ann,late,0", "graded 12 This was handed in late, but the penalty is waived."},
		{flat, true, "", "ann,adjustment,1", "graded 11.8 This was handed in late, which costs 10%"},
		{daily, true, "2026-09-03T23:59:59", "", "graded 12 "},
		{daily, false, "2026-09-04T00:00:00", "", "graded 10.8 This was handed in 1 day late, which costs 10%"},
		{daily, false, "2026-09-04T15:00:00-07:00", "", "graded 9.6 This was handed in 2 days late"},
		{daily, false, "2026-10-04T00:00:00", "", "graded 0 This was handed in 31 days late, which costs 100%"},
		{daily, true, "", "", "review 12 "},
		{daily, true, "", "ann,late,2", "graded 10 This was handed in late, which costs 2 marks."},
	} {
		d := newDesk(t)
		d.scheme.Late = test.policy
		d.class[0].Late = test.flagged
		d.class[0].HandedIn = test.handedIn
		d.report(file("a.csv", strings.Fields(test.rows)...))

		got := fmt.Sprint(d.ann().Status, " ", d.ann().Score, " ", d.ann().LateNote)
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%+v gives %q", test, got)
		}
	}
}

func TestAnUnknownTimeIsNamed(t *testing.T) {
	d := newDesk(t)
	d.scheme.Late = scenarios.LatePolicy{Due: "2026-09-03T23:59:59", PerDay: scenarios.Amount{Value: 100}}
	d.class[0].HandedIn = "2026-09-04T15:00:00-07:00"

	doubts := d.scheme.LateDoubts(d.class)
	if len(doubts) != 2 || !strings.Contains(doubts[0], "known for bob, cy,") || !strings.Contains(doubts[1], "no zone") {
		t.Errorf("got %q", doubts)
	}
}
