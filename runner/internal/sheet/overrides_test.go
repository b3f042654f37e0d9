package sheet

import (
	"strings"
	"testing"
)

func TestOverridesAsSpreadsheetsSaveThem(t *testing.T) {
	for _, text := range []string{
		"id,criterion,marks,comment\nann,style,7.5,\"=good, tidy\"\n",
		"\ufeffid;criterion;marks;comment\r\n;;;\r\nann;style;7,50;'=good, tidy",
		"sep=;\nWeek 4\n\nComment;Marks;ID;Criterion;Name\n=good, tidy; 7,5 ;ann;style;Ann\n",
		"id\tcriterion\tmarks\tcomment\rann\tstyle\t7.5\t=good, tidy\r",
	} {
		got, err := ReadOverrides("o.csv", []byte(text))
		if err != nil || len(got) != 1 || got[0].ID != "ann" || *got[0].Marks != 750 || got[0].Comment != "=good, tidy" {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
	_, err := ReadOverrides("o.csv", []byte("id,criterion,marks,comment\na,style,1,\"open\nb,style,2,\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "o.csv:2: a quote") {
		t.Errorf("an open quote gives %v", err)
	}
}

func FuzzOverrides(f *testing.F) {
	f.Add("id,criterion,marks\na,adjustment,-10%\n")
	f.Add("id;criterion;marks;comment\na;excused;;\"x\"\"\ny\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		overrides, _ := ReadOverrides("o.csv", []byte(text))
		for _, o := range overrides {
			if o.At.Line < 2 || o.Marks == nil && o.Comment == "" {
				t.Errorf("got %+v", o)
			}
		}
	})
}
