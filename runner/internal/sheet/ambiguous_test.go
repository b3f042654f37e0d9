package sheet

import (
	"strings"
	"testing"

	"playmark/games/textfile"
)

// firstMistake reads rows below the usual header of an overrides file.
func firstMistake(rows string) error {
	t, err := readTable("o.csv", []byte("id,criterion,marks,comment,marker\n"+rows), textfile.Encoding{})
	if err != nil {
		return err
	}
	for _, r := range t.rows[1:] {
		if err := t.checkOverrideRow(t.rows[0], r); err != nil {
			return err
		}
	}
	return nil
}

func TestRowsThatCanBeMisread(t *testing.T) {
	for rows, want := range map[string]string{
		"ann,style,1,\"i\" is a poor name\nraj,style,2,ok\n":     "o.csv:2: a quote is not closed",
		"ann,style,1,\"i\" is a poor name\nraj,style,2,\"ok\"\n": "o.csv:2: a quote is not closed",
		"ann,style,1,\"i\" is poor,\"Li\"\n":                     "o.csv:2: a quote is not closed",
		"ann,style,1,\"two\nlines\",\"Li\nraj,style,2,ok\n":      "o.csv:3: a quote is not closed",
		"ann,style,1,\"Wide\nli,adjustment,-10%,Over 5\"\n":      "o.csv:2: a quote opens here",
		"ann,style,1,\"Too wide\nraj,style,,Over 5\"\n":          "o.csv:2: a quote opens here",
		"ann,style,1,5\n":               "o.csv:2: 1,5 can be read in two ways",
		"ann,style,1,25,Good\n":         "o.csv:2: 1,25 can be read in two ways",
		"ann,adjustment,-2,5%\n":        "o.csv:2: -2,5% can be read in two ways",
		"ann,style,1,Good, but long\n":  `o.csv:2: "but long" may be part of the comment, or the marker`,
		"ann,style,1,Good,tidy,short\n": "o.csv:2: the row has more cells than the header",
	} {
		err := firstMistake(rows)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", rows, err, want)
		}
	}
}

func TestRowsWithOneMeaning(t *testing.T) {
	for _, rows := range []string{
		"ann,style,1,call it \"row\" or 5\" wide\n",
		"ann,style,1,\"Good, but \"i\" is poor\"\n",
		"ann,style,1,\"\"\"i\"\" is poor\",Li\n",
		"ann,style,1,\"Try:\nmove(a,b,1,c);\nGood, tidy, short\"\n",
		"ann,style,\"1,5\",Good\n",
		"ann,style,1,\"5\"\n",
		"ann,style,1.5,5\n",
		"ann,style,1,5 names are poor\n",
		"ann, style, 1, Good, Li\n",
		"ann,style,1,Good,Li,,\n",
	} {
		if err := firstMistake(rows); err != nil {
			t.Errorf("%q: %v", rows, err)
		}
	}
}
