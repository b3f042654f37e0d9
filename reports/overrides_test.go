package reports

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

func TestWhatAMarkerDecidedIsSaidOnce(t *testing.T) {
	s := Submission{Overrides: []Override{
		{Criterion: "case:big", Marks: "pass"},
		{Criterion: "case:odd", Marks: "fail", Comment: "Luck"},
		{Criterion: "case:small", Marks: "pass"},
		{Criterion: "case:year-2100", Marks: "pass", Hidden: true},
		{Criterion: "finding:run/crash", Marks: "0"},
		{Criterion: "late", Marks: "5%"},
		{Criterion: "style", Marks: "7", Comment: "Neat\nnames"},
		{Comment: "On a line", Source: &games.Place{File: "a.c", Line: 1}},
	}}
	want := []string{
		`From the marker, cases "big", "small" and 1 hidden case pass`,
		`From the marker, case "odd" fails: Luck`,
		`From the marker, run/crash costs 0`,
		`From the marker, lateness costs 5%`,
		`From the marker, style 7: Neat names`,
	}
	got := s.overrideRemarks()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestALineCommentQuotesOnlyTheLineThatWasSeen(t *testing.T) {
	at := &games.Place{File: "a.c", Line: 2}
	s := Submission{
		Sources: map[string]string{"a.c": "int a;\n  int b;\n"},
		Overrides: []Override{
			{Comment: "Rename", Source: at},
			{Comment: "Rename", Source: at, Stale: true},
			{Comment: "Rename", Source: &games.Place{File: "a.c", Line: 9}},
		},
	}
	var got []string
	for _, comment := range s.lineComments() {
		got = append(got, comment.Quoted())
	}

	if !slices.Equal(got, []string{"a.c:2: int b;", "a.c:2", "a.c:9"}) {
		t.Errorf("got %q", got)
	}
}
