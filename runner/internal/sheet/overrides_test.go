package sheet

import (
	"fmt"
	"slices"
	"testing"

	"playmark/games/textfile"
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
	overrides, err := ReadOverrides("o.csv", []byte(text), textfile.Encoding{})
	var got []string
	for _, o := range overrides.Rows {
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
		"id,criterion,marks\na,style,1,5": `o.csv:2: 1,5 can be read in two ways; ` +
			`write 1.5 for one number, or 1,"5" for two`,
		"id,criterion,marks,source\na,style,1,main.c:x": "o.csv:2: source takes a file and a line, " +
			`such as main.c:12, not "main.c:x"`,
		"id,criterion,marks\na,style,1,good": "o.csv:2: the row has more cells than the header; " +
			"put quotes round a value that holds ','",
	} {
		if _, err := ReadOverrides("o.csv", []byte(text), textfile.Encoding{}); fmt.Sprint(err) != want {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestOverridesInANamedEncoding(t *testing.T) {
	const inGBK = "id,criterion,marks,comment\na,style,1,\xba\xdc\xba\xc3\n"
	gbk, _ := textfile.Named("gbk")
	for _, test := range []struct {
		text     string
		encoding textfile.Encoding
		comment  string
		guessed  bool
	}{
		{inGBK, gbk, "很好", false},
		{inGBK, textfile.Encoding{}, "ºÜºÃ", true},
		{"\ufeffid,criterion,marks,comment\na,style,1,很好\n", gbk, "很好", false},
	} {
		read, err := ReadOverrides("o.csv", []byte(test.text), test.encoding)
		if err != nil || read.Rows[0].Comment != test.comment || read.IsGuessed != test.guessed {
			t.Errorf("%q gives %+v, %v", test.text, read, err)
		}
	}
}

func TestThePagesRowsAreEdits(t *testing.T) {
	const text = `id,criterion,marks,comment,marker,source,out_of,edit,replaces
a,excused,,,Kim,,,e000000001-x,w1 w2
a,style,withdrawn,,Kim,,8,e000000002-x,
a,adjustment,,"Say
b,style,5",Kim,src\main.c:12,,e000000003-x,
a,case:big,Pass,,Kim,,,by hand,
`
	read, err := ReadOverrides("o.csv", []byte(text), textfile.Encoding{})
	var got []string
	for _, o := range read.Rows {
		got = append(got, fmt.Sprintln(o.Marks, o.Withdraws, o.Verdict, o.Source, o.OutOf, o.Edit, o.Replaces))
	}
	want := []string{
		"<nil> false false  0 e000000001-x [w1 w2]\n",
		"<nil> true false  8 e000000002-x []\n",
		"<nil> false false src/main.c:12 0 e000000003-x []\n",
		"1 false true  0  []\n",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
