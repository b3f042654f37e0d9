package cli_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playmark/games/textfile"
)

// A program in an invented language has to match the label of the original, but for its layout.
func TestMarksDoNotDependOnTheLanguage(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	alwaysTried := map[string][]string{
		"walk":   {"ok-name-first"},
		"jumble": {"ok-pauses-each-round", "bad-finds-nothing"},
		"swap":   {"bad-false-win-plays-on"},
	}
	for _, game := range slices.Sorted(maps.Keys(alwaysTried)) {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			labels := slices.DeleteFunc(labelsOf(t, game), func(l label) bool {
				return !exhaustive() && !slices.Contains(alwaysTried[game], l.id)
			})
			checkTranslatedClass(t, game, labels)
		})
	}
}

func checkTranslatedClass(t *testing.T, game string, labels []label) {
	dir := t.TempDir()
	for _, label := range labels {
		folder := filepath.Join(dir, "class", label.id)
		must(t, os.MkdirAll(folder, 0o755))
		for _, path := range glob(t, inRepository("testdata", "classes", game, label.id), "*") {
			source, _, err := textfile.Decode([]byte(read(t, path)))
			must(t, err)
			translated := translate(string(source))
			must(t, os.WriteFile(filepath.Join(folder, filepath.Base(path)), []byte(translated), 0o644))
		}
	}
	run(t, dir, 0, "grade", game, "class", "--out", "results")

	results := resultsIn(t, dir, "results")
	for _, label := range labels {
		submission := label.submissionIn(t, results)
		label.checkCodes(t, submission, "layout")
		label.checkPending(t, submission)
	}
}

var (
	// cToken matches what holds quotes that begin no string, and else a string with the call or comparison before it.
	cToken = regexp.MustCompile(`#\s*include.*|//.*|(?s:/\*.*?\*/)|'(\\.|[^'\\])+'` +
		`|(\b(system|fopen|\w*scanf\w*|strn?cmp|strchr)\s*\([^;"']*|[=!]=\s*)?"(\\.|[^"\\])*"`)
	// fixedText is a sentence of the handout, a file name, a mode of fopen, the alphabet or a row of keys.
	fixedText = regexp.MustCompile(`(?i)a permutation of|no permutations of|valid word is|form a word` +
		`|\w\.txt|ABCDEF|wasd|^"[rwa][bt+]*"$`)
	// stringPart matches an escape, a conversion or a word. Single letters are keys.
	stringPart = regexp.MustCompile(`\\(033|x1[bB])\[[0-9;?]*[A-Za-z]|\\x[0-9A-Fa-f]+|\\.` +
		`|%[-+ #0-9.*]*[hlz]*.|[A-Za-z]{2,}`)
)

// translate replaces the letters of a C or C++ program's prompts and messages with others.
func translate(source string) string {
	return cToken.ReplaceAllStringFunc(source, func(token string) string {
		if !strings.HasPrefix(token, `"`) || fixedText.MatchString(token) {
			return token
		}
		return stringPart.ReplaceAllStringFunc(token, func(part string) string {
			if strings.ContainsAny(part[:1], `\%`) {
				return part
			}
			return strings.Map(thirteenOn, part)
		})
	})
}

func thirteenOn(letter rune) rune {
	first := 'a'
	if letter <= 'Z' {
		first = 'A'
	}
	return first + (letter-first+13)%26
}

func TestTranslationChangesOnlyWords(t *testing.T) {
	const source = `system("pause"); printf("Seed %ld? (y/n)\n", 'a'); puts("out.txt"); // "no"`
	const want = `system("pause"); printf("Frrq %ld? (y/n)\n", 'a'); puts("out.txt"); // "no"`
	if got := translate(source); got != want {
		t.Errorf("got %s", got)
	}
}
