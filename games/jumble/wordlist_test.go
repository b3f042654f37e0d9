package jumble

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	textunicode "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "500")
}

func TestWordListsAsTheyCome(t *testing.T) {
	utf16, _ := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String("3\r\nact\r\ncat\r\nété\r\n")
	bare16, _ := textunicode.UTF16(textunicode.BigEndian, textunicode.IgnoreBOM).NewEncoder().String("act\ncat\nété\n")
	for name, text := range map[string]string{
		"handout": "3\nACT\nCAT\nÉTÉ\n", "no count or final newline": "été\nCat\nact", "CR": "3\rACT\rCAT\rÉTÉ\r",
		"BOM and blanks": "\ufeff 3 \r\n\r\n ACT\t\r\nCAT\r\nÉTÉ\r\n\r\n", "duplicates": "CAT\ncat\nACT\nÉTÉ\ne\u0301te\u0301\n",
		"hunspell": "3\nact/SG\ncat/M\nété\n", "Latin-1": "act\ncat\n\xe9t\xe9\n", "UTF-16": utf16, "UTF-16 without a mark": bare16,
	} {
		list, err := ReadWordList([]byte(text))
		if err != nil || !slices.Equal(list.Sorted(), []string{"ACT", "CAT", "ÉTÉ"}) || list.Warnings("f") != nil {
			t.Errorf("%s: got %+v, %v", name, list, err)
		}
	}
}

func TestWordListWarningsAndErrors(t *testing.T) {
	list, _ := ReadWordList([]byte("9\nCAT\ncat's\nR2\nABCDEFGHIJKLMNOPQRST\nABCDEFGHIJKLMNOPQRS\n"))
	want := []string{
		"f: the count line says 9, but 5 entries follow",
		"f: skipped 3 of 5 entries that are not words of 1 to 19 letters (the first on line 3)",
	}
	if got := list.Warnings("f"); !slices.Equal(got, want) || len(list.Sorted()) != 2 {
		t.Errorf("got %q and %q", got, list.Sorted())
	}
	for text, want := range map[string]string{"": "empty", "\n \n": "empty", "\x7fELF\x02\x01\x00\x00\x00": "binary", "0\n": "no word"} {
		if _, err := ReadWordList([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func anyWord(letters string) *rapid.Generator[string] {
	return rapid.StringOfN(rapid.SampledFrom([]rune(letters)), 1, 5, -1)
}

// arrangements is the handout's plain enumeration.
func arrangements(rest []rune) []string {
	if len(rest) == 0 {
		return []string{""}
	}
	var all []string
	for i, r := range rest {
		for _, tail := range arrangements(slices.Concat(rest[:i], rest[i+1:])) {
			all = append(all, string(r)+tail)
		}
	}
	return all
}

func TestEngineIndexAndEnumerationAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := newWordList(rapid.SliceOfN(anyWord("ABEÉ"), 0, 200).Draw(t, "words"))
		words, index := list.Sorted(), newIndex(list)
		for _, puzzle := range rapid.SliceOfN(anyWord("ABEÉ"), 6, 6).Draw(t, "puzzles") {
			want := slices.DeleteFunc(sortedSet(arrangements([]rune(puzzle))), func(w string) bool { return !slices.Contains(words, w) })
			if engine, fast := permutationsIn(words, puzzle), index.anagrams(nil, puzzle); !slices.Equal(engine, want) || !slices.Equal(fast, want) {
				t.Fatalf("%s: engine %v, index %v, want %v", puzzle, engine, fast, want)
			}
		}
	})
}

func TestAStreamAnswersAsTheEngineDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := newWordList(rapid.SliceOfN(anyWord("ABEÉ"), 1, 200).Draw(t, "words"))
		var got strings.Builder
		var want []byte
		stream, words := NewStream(list, false, &got), list.Sorted()
		for _, puzzle := range rapid.SliceOfN(anyWord("ABEÉ"), 0, 3*prefetched).Draw(t, "puzzles") {
			stream.Ask(puzzle)
			want = appendAnswers(want, puzzle, permutationsIn(words, puzzle))
		}
		if err := stream.Close(); err != nil || got.String() != string(want) {
			t.Fatalf("%v: got\n%swant\n%s", err, &got, want)
		}
	})
}

func TestSubwordsAndWildcards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := newWordList(rapid.SliceOfN(anyWord("ABIÉ"), 0, 60).Draw(t, "words"))
		puzzle := anyWord("ABIÉ?").Draw(t, "puzzle")
		var want []string
		for length := len([]rune(puzzle)); length > 0; length-- {
			for _, word := range list.Sorted() {
				lacking := 0
				for _, letter := range []string{"A", "B", "I", "É"} {
					lacking += max(strings.Count(word, letter)-strings.Count(puzzle, letter), 0)
				}
				if len([]rune(word)) == length && lacking <= strings.Count(puzzle, "?") {
					want = append(want, word)
				}
			}
		}
		if got := newIndex(list).subwords(puzzle); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// TestDebianLists groups each real list in a way that shares no code with the reader or the index.
func TestDebianLists(t *testing.T) {
	for _, name := range []string{"dict/american-english", "dict/american-english-insane", "dict/ngerman", "dict/french", "dict/swedish", "hunspell/en_US.dic"} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile("/usr/share/" + name)
			if err != nil {
				t.Skip("the Debian package is not installed")
			}
			t.Parallel()
			text := string(data)
			if name == "dict/swedish" {
				text, _ = charmap.ISO8859_1.NewDecoder().String(text)
			}
			families := map[string][]string{}
			for line := range strings.SplitSeq(text, "\n") {
				word := strings.ToUpper(strings.Split(line, "/")[0])
				if letters := strings.Split(word, ""); word != "" && len(letters) < 20 && strings.TrimFunc(word, unicode.IsLetter) == "" {
					slices.Sort(letters)
					key := strings.Join(letters, "")
					families[key] = append(families[key], word)
				}
			}
			list, err := ReadWordList(data)
			if err != nil {
				t.Fatal(err)
			}
			index, total := newIndex(list), 0
			for letters, family := range families {
				family = sortedSet(family)
				if total += len(family); !slices.Equal(index.anagrams(nil, letters), family) {
					t.Fatalf("%s: got %v, want %v", letters, index.anagrams(nil, letters), family)
				}
			}
			if got := len(list.Sorted()); got != total {
				t.Errorf("%d words, want %d", got, total)
			}
		})
	}
}

func TestSampleKeepsFamiliesTogether(t *testing.T) {
	words, index := Bundled().Sorted(), newIndex(Bundled())
	sample := Sample(words, 300, 4)
	if len(sample) != 300 || !slices.Equal(sample, Sample(words, 300, 4)) || slices.Equal(sample, Sample(words, 300, 5)) {
		t.Errorf("a sample of %d words that does not follow the seed", len(sample))
	}
	for _, word := range sample {
		for _, anagram := range index.anagrams(nil, word) {
			if !slices.Contains(sample, anagram) {
				t.Errorf("%s without %s", word, anagram)
			}
		}
	}
}

func FuzzWordList(f *testing.F) {
	f.Add([]byte("2\r\ncat/S\r\n\xe9t\xe9"))
	f.Add([]byte("\xff\xfeA\x00\n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := ReadWordList(data)
		if err != nil {
			return
		}
		Audit(data)
		index := newIndex(list)
		for _, word := range list.Sorted() {
			if puzzle, err := ParsePuzzle(word, false); err != nil || !slices.Contains(index.anagrams(nil, puzzle), word) {
				t.Errorf("%q is not its own answer: %v", word, err)
			}
		}
		if words := HandoutWords(list.Sorted()); len(words) > 0 {
			if flaws, err := Audit([]byte(HandoutFormat(words))); err != nil || len(flaws) > 0 {
				t.Errorf("the repaired list has flaws: %v, %v", flaws, err)
			}
		}
	})
}
