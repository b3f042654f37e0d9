package wordlist

import (
	"slices"
	"testing"
)

func TestAuditNamesEachFlawAndItsFirstLine(t *testing.T) {
	const long = "ZZZZZZZZZZZZZZZZZZZZ"
	for text, want := range map[string][]Flaw{
		"2\r\nACT\r\nCAT\r\n\r\n": nil,
		"\ufeff1\nACT\n":          {{"saved as UTF-8 with a byte-order mark", 1, 1, ""}},
		"2\rACT\rCAT\r":           {{"lines that end in CR alone", 2, 1, "2"}},
		"ACT\n":                   {{"no count on the first line", 1, 1, ""}},
		"3\nACT\n":                {{"the count says 3, but 1 entries follow", 1, 1, ""}},
		"1\n\n\nACT\n":            {{"blank lines", 2, 2, ""}},
		"1\nACT \n":               {{"blanks round a word", 1, 2, "ACT "}},
		"1\nACT/S\n":              {{"/FLAGS after a word", 1, 2, "ACT/S"}},
		"3\nACT\nCat\ndog\n":      {{"lower-case letters", 2, 3, "Cat"}},
		"1\nÉTÉ\n":                {{"letters other than A-Z", 1, 2, "ÉTÉ"}},
		"1\nCAT'S\n":              {{"apostrophes, digits or other signs", 1, 2, "CAT'S"}},
		"1\n" + long:              {{"over 19 letters", 1, 2, long}},
		"3\nACT\nCAT\nACT\n":      {{"duplicates", 1, 4, "ACT"}, {"out of alphabetical order", 1, 4, "ACT"}},
	} {
		got, err := Audit([]byte(text))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}
