package sheet

import (
	"fmt"
	"slices"
	"testing"
)

func TestMarksOfOverrides(t *testing.T) {
	const text = `id,criterion,marks,comment
a,adjustment,−10%,
b,Excused,,
c,excused,no,
id,criterion,marks,comment
d,style,,Only a comment
e,style,,
`
	overrides, err := ReadOverrides("o.csv", []byte(text))
	var got []string
	for _, o := range overrides {
		got = append(got, fmt.Sprint(o.At, " ", o.ID, " ", o.Marks, " ", o.Percent))
	}
	want := []string{"o.csv:2 a -10 true", "o.csv:3 b 1 false", "o.csv:4 c 0 false", "o.csv:6 d <nil> false"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMistakesInOverrides(t *testing.T) {
	for text, want := range map[string]string{
		"id,marks\na,1\n":                     "o.csv:1: no row names the columns id, criterion and marks",
		"id,criterion,marks,Marks\n":          `o.csv:1: there are two columns "Marks"`,
		"id,criterion,marks\na,excused,maybe": `o.csv:2: excused takes yes, no or nothing, not "maybe"`,
		"id,criterion,marks\na,style,good":    `o.csv:2: the marks "good" are not a number with at most two decimals`,
		"id,criterion,marks\na,style,1,5": "o.csv:2: the row has more cells than the header; " +
			"put quotes round a value that holds ','",
	} {
		if _, err := ReadOverrides("o.csv", []byte(text)); fmt.Sprint(err) != want {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
