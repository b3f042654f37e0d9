package wordlist

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func init() {
	flag.Set("rapid.seed", "1")
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	data, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return data
}

func TestWordListsAsTheyCome(t *testing.T) {
	for name, text := range map[string]string{
		"handout":                   "3\nACT\nCAT\nÉTÉ\n",
		"no count or final newline": "été\nCat\nact",
		"CR":                        "3\rACT\rCAT\rÉTÉ\r",
		"BOM and blanks":            "\ufeff 3 \r\n\r\n ACT\t\r\nCAT\r\nÉTÉ\r\n\r\n",
		"joined files and Ctrl-Z":   "ACT\n\ufeffCAT\nÉTÉ\n\x1a",
		"duplicates":                "CAT\ncat\nACT\nÉTÉ\ne\u0301te\u0301\n",
		"hunspell":                  "3\nact/SG\ncat/M\nété\n",
		"Latin-1":                   "act\ncat\n\xe9t\xe9\n",
		"UTF-16":                    utf16(unicode.LittleEndian, unicode.UseBOM, "3\r\nact\r\ncat\r\nété\r\n"),
		"UTF-16 without a mark":     utf16(unicode.BigEndian, unicode.IgnoreBOM, "act\ncat\nété\n"),
	} {
		list, err := Read([]byte(text))
		if err != nil || !slices.Equal(list.Sorted(), []string{"ACT", "CAT", "ÉTÉ"}) || list.Warnings("f") != nil {
			t.Errorf("%s: got %+v, %v", name, list, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	list, _ := Read([]byte("9\nCAT\ncat's\nR2\nABCDEFGHIJKLMNOPQRST\nABCDEFGHIJKLMNOPQRS\n"))
	want := []string{
		"f: the count line says 9, but 5 entries follow",
		"f: skipped 3 of 5 entries that are not words of 1 to 19 letters (the first on line 3)",
	}
	if got := list.Warnings("f"); !slices.Equal(got, want) || len(list.Sorted()) != 2 {
		t.Errorf("got %q and %q", got, list.Sorted())
	}
}

func TestWhatIsNoWordList(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "empty",
		"\n \n":                       "empty",
		"\x7fELF\x02\x01\x00\x00\x00": "binary",
		"0\n":                         "no word",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestACleanListIsNotCopied(t *testing.T) {
	data := []byte("300\n" + strings.Repeat("ACT\nCAT\nÉTÉ\n", 100))
	list, err := Read(data)
	if err != nil || unsafe.StringData(list.Text()) != &data[len("300\n")] {
		t.Errorf("got a copy, or %v", err)
	}
}

// The reader changes between blocks and single lines, and has a seam in the middle.
func TestOneOddLineAnywhereAmongCleanOnes(t *testing.T) {
	cleanWord := rapid.StringOfN(rapid.SampledFrom([]rune("AMZ")), 1, 19, -1)
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(1, 100).Draw(t, "length")
		words := rapid.SliceOfN(cleanWord, length, length).Draw(t, "words")
		at := rapid.IntRange(0, length).Draw(t, "at")
		lines := slices.Insert(slices.Clone(words), at, "R2")

		list, err := Read([]byte(strings.Join(lines, "\n") + "\n"))
		if err != nil || list.Text() != strings.Join(words, "\n")+"\n" {
			t.Fatalf("got %+v, %v", list, err)
		}

		want := fmt.Sprintf("f: skipped 1 of %d entries that are not words of 1 to 19 letters (the first on line %d)",
			len(lines), at+1)
		if got := list.Warnings("f"); !slices.Equal(got, []string{want}) {
			t.Fatalf("got %q", got)
		}
	})
}
