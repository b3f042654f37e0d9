package anagrams

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"playmark/games/internal/missing"
	"playmark/games/jumble/internal/wordlist"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "500")
}

// alphabet has I and É because they share a bit of a summary.
const alphabet = "ABIÉ"

func anyWord(letters string) *rapid.Generator[string] {
	return rapid.StringOfN(rapid.SampledFrom([]rune(letters)), 1, 5, -1)
}

// byCounting returns the words of that length for which the puzzle has enough of each letter, or wildcards.
func byCounting(words []string, puzzle string, length int) []string {
	var found []string
	for _, word := range words {
		lacking := 0
		for letter := range strings.SplitSeq(alphabet, "") {
			lacking += max(strings.Count(word, letter)-strings.Count(puzzle, letter), 0)
		}
		if utf8.RuneCountInString(word) == length && lacking <= strings.Count(puzzle, "?") {
			found = append(found, word)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestScansAndTheTableFindEveryAnagram(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(anyWord(alphabet), 0, 200).Draw(t, "words")
		index := NewIndex(wordlist.Of(words))
		for range 2 * scansBeforeHashing {
			puzzle := anyWord(alphabet).Draw(t, "puzzle")
			want := byCounting(words, puzzle, utf8.RuneCountInString(puzzle))
			if got := index.Anagrams(nil, puzzle); !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", puzzle, got, want)
			}
		}
	})
}

func TestSubwordsAndWildcards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(anyWord(alphabet), 0, 60).Draw(t, "words")
		puzzle := anyWord(alphabet+"?").Draw(t, "puzzle")
		index := NewIndex(wordlist.Of(words))
		longest := utf8.RuneCountInString(puzzle)

		want := byCounting(words, puzzle, longest)
		if got := index.Anagrams(nil, puzzle); !slices.Equal(got, want) {
			t.Fatalf("anagrams: got %v, want %v", got, want)
		}

		for length := longest - 1; length > 0; length-- {
			want = append(want, byCounting(words, puzzle, length)...)
		}
		if got := index.Subwords(puzzle); !slices.Equal(got, want) {
			t.Fatalf("subwords: got %v, want %v", got, want)
		}
	})
}

func TestWordsAsLongAsABlock(t *testing.T) {
	const fourBytes = "𐐀"
	for _, tail := range []string{"A", "AB", "ABC", "ABCD"} {
		word := strings.Repeat(fourBytes, 15) + tail
		index := NewIndex(wordlist.Of([]string{"A", word, "B"}))
		if got := index.Anagrams(nil, word); !slices.Equal(got, []string{word}) {
			t.Errorf("%d bytes: got %v", len(word), got)
		}
	}
}

func TestDebianLists(t *testing.T) {
	for _, path := range []string{
		"dict/american-english",
		"dict/american-english-insane",
		"dict/ngerman",
		"dict/french",
		"dict/swedish",
		"hunspell/en_US.dic",
	} {
		t.Run(path, func(t *testing.T) {
			if testing.Short() {
				t.Skip("takes seconds")
			}
			data, err := os.ReadFile("/usr/share/" + path)
			if err != nil {
				missing.Tool(t, "/usr/share/"+path)
			}
			t.Parallel()

			text := string(data)
			if path == "dict/swedish" {
				text, _ = charmap.ISO8859_1.NewDecoder().String(text)
			}
			checkFamilies(t, data, familiesIn(text))
		})
	}
}

// familiesIn groups a real list in a way that shares no code with the reader or the index.
func familiesIn(text string) map[string][]string {
	families := map[string][]string{}
	for line := range strings.SplitSeq(text, "\n") {
		stem, _, _ := strings.Cut(line, "/")
		word := strings.ToUpper(stem)
		letters := strings.Split(word, "")
		if word == "" || len(letters) > 19 || strings.TrimFunc(word, unicode.IsLetter) != "" {
			continue
		}

		slices.Sort(letters)
		key := strings.Join(letters, "")
		families[key] = append(families[key], word)
	}
	return families
}

func checkFamilies(t *testing.T, data []byte, families map[string][]string) {
	list, err := wordlist.Read(data)
	if err != nil {
		t.Fatal(err)
	}

	index := NewIndex(list)
	total := 0
	for letters, family := range families {
		slices.Sort(family)
		family = slices.Compact(family)
		total += len(family)
		if got := index.Anagrams(nil, letters); !slices.Equal(got, family) {
			t.Fatalf("%s: got %v, want %v", letters, got, family)
		}
	}

	if got := len(list.Sorted()); got != total {
		t.Errorf("%d words, want %d", got, total)
	}
}
