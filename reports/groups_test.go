package reports

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

func studentWith(id string, status CaseStatus, cases ...string) *Submission {
	s := &Submission{ID: id}
	for _, name := range cases {
		s.Workings.Cases = append(s.Workings.Cases, CaseVerdict{Name: name, Status: status})
	}
	return s
}

func TestGroupsComeLargestFirst(t *testing.T) {
	crash := Finding{Finding: games.Finding{Code: games.Crash}}
	differs := Finding{Finding: games.Finding{Code: games.Differs}}
	class := Results{Submissions: []*Submission{
		studentWith("ann", Fail, "one", "two"),
		studentWith("bo", Fail, "one"),
		studentWith("cy", Fail, "one", "two"),
		studentWith("di", Pending, "one"),
		studentWith("ed", Pass, "one"),
	}}
	for _, s := range class.Submissions[:3] {
		s.Findings = []Finding{crash, differs, crash}
	}
	class.Submissions[3].Wording = []Renaming{{Own: "par", Reference: "even"}}

	var got []string
	for _, g := range class.groups() {
		got = append(got, fmt.Sprint(g.Title, " ", g.Members))
	}
	want := []string{
		`run/crash [ann bo cy]`,
		`Fails cases "one", "two" [ann cy]`,
		`Fails case "one" [bo]`,
		`Says "par" for "even" [di]`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestTheSynonymsLineQuotesEachMessage(t *testing.T) {
	got := synonymsLine([]Renaming{
		{Own: "sí", Reference: "yes"},
		{Own: `a: "b"`, Reference: "no"},
		{Own: "claro", Reference: "yes"},
	})
	if got != `synonyms: {"no": ["a: \"b\""], "yes": ["sí", "claro"]}` {
		t.Errorf("got %s", got)
	}
}
