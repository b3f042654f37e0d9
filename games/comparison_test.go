package games_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"playmark/games"
)

var (
	exactly    = games.Comparison{Level: games.Exact}
	trimmed    = games.Comparison{Level: games.Trim}
	wordByWord = games.Comparison{Level: games.Words}
	inAnyCase  = games.Comparison{Level: games.Exact, IgnoreCase: true}
	nearly     = games.Comparison{Level: games.Exact, Tolerance: 0.01}
	anyTime    = games.Comparison{
		Level:    games.Words,
		Patterns: []*regexp.Regexp{regexp.MustCompile(`\d+ ms`), regexp.MustCompile(`\d+ KiB`)},
	}
)

func compareTexts(t *testing.T, how games.Comparison, expected, actual string, lenientEnd bool) *games.Difference {
	t.Helper()
	difference, err := how.Compare(games.Inline(expected), games.Inline(actual), lenientEnd)
	if err != nil {
		t.Fatal(err)
	}
	return difference
}

func TestComparisonLevels(t *testing.T) {
	for _, c := range []struct {
		how  games.Comparison
		a, b string
		same bool
	}{
		{exactly, "", "", true},
		{exactly, "a\r\nb\r\r\n", "a\nb\n", true},
		{exactly, "a\n", "a", false},
		{exactly, "a \n", "a\n", false},
		{exactly, "", "\n", false},
		{exactly, "a\n", "A\n", false},
		{exactly, "1.0", "1", false},

		{trimmed, "\n\na \n\nb\t\n\n", "a\n \nb", true},
		{trimmed, " \n\n", "", true},
		{trimmed, "a\n\nb", "a\nb", false},
		{trimmed, "a\n\nb", "a\n\n\nb", false},
		{trimmed, " a", "a", false},
		{trimmed, "a b", "a  b", false},

		{wordByWord, "a  b\n\nc", " a\tb c\n", true},
		{wordByWord, "ab", "a b", false},
		{wordByWord, "a b", "a b c", false},

		{inAnyCase, "Été", "éTÉ", true},
		{inAnyCase, "\xb3", "\xc4", false},

		{nearly, "x=0.30, 2", "x=0.31, 2.004", true},
		{nearly, "1e2", "+100", true},
		{nearly, "1e999", "1e999 ", false},
		{nearly, "0.30", "0.32", false},
		{nearly, "x=1", "y=1", false},
		{nearly, "1", "-1", false},
		{nearly, "1", "1 1", false},

		{anyTime, "took 5 ms.", "took 120 ms.", true},
		{anyTime, "took 5 ms.", "took long.", false},
		{anyTime, "took 5 ms.", "took 5 KiB.", false},
	} {
		forwards := compareTexts(t, c.how, c.a, c.b, false) == nil
		backwards := compareTexts(t, c.how, c.b, c.a, false) == nil
		if forwards != c.same || backwards != c.same {
			t.Errorf("%+v: %q and %q are the same: %t, and the other way %t", c.how, c.a, c.b, forwards, backwards)
		}
	}
}

func TestALenientEndExcusesOnlyTheExpectedText(t *testing.T) {
	if compareTexts(t, exactly, "a", "a\n", true) != nil {
		t.Error("the expected text may lack its final newline")
	}
	if compareTexts(t, exactly, "a\n", "a", true) == nil {
		t.Error("the actual text may not lack its final newline")
	}

	last := compareTexts(t, exactly, "a\nb", "A\nb\n", true).Pairs[1]
	if last.Differs || last.EndDiffers() {
		t.Error("a difference elsewhere must not bring the excused newline back")
	}
}

// naiveUnits states the rule for white space as plainly as it can be, on a whole text.
func naiveUnits(level games.Level, text string) []string {
	switch level {
	case games.Words:
		return strings.Fields(text)
	case games.Trim:
		text = blanksAtLineEnds.ReplaceAllString(text, "")
		return []string{strings.Trim(text, "\n")}
	}
	return []string{carriageReturns.ReplaceAllString(text, "\n")}
}

var (
	blanksAtLineEnds = regexp.MustCompile(`(?m)[ \t\r]+$`)
	carriageReturns  = regexp.MustCompile(`\r+\n`)
)

// similarTexts returns two texts that have most of their fragments in common.
func similarTexts(random *rand.Rand) (a, b string) {
	fragments := []string{"", "a", "A", "b", " ", " ", "\t", "\u00a0", "\n", "\n", "\n", "\r\n", "\r"}
	draw := func() string { return fragments[random.IntN(len(fragments))] }

	for range random.IntN(12) {
		fragment := draw()
		a += fragment
		if random.IntN(5) == 0 {
			fragment = draw()
		}
		b += fragment
	}
	return a, b
}

func TestCompareAgreesWithANaiveOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	levels := []games.Level{games.Exact, games.Trim, games.Words}

	for range 10000 {
		how := games.Comparison{Level: levels[random.IntN(len(levels))], IgnoreCase: random.IntN(2) == 0}
		a, b := similarTexts(random)
		difference := compareTexts(t, how, a, b, false)

		if how.IgnoreCase {
			a, b = strings.ToLower(a), strings.ToLower(b)
		}
		same := slices.Equal(naiveUnits(how.Level, a), naiveUnits(how.Level, b))
		if same != (difference == nil) {
			t.Fatalf("%+v: the oracle says of %q and %q that they are the same: %t", how, a, b, same)
		}
		if !same && !slices.ContainsFunc(difference.Pairs, func(p games.LinePair) bool { return p.Differs }) {
			t.Fatalf("%+v: %q and %q differ, but none of their lines does", how, a, b)
		}
	}
}

// sketchDifference writes a pair a line, with the parts that differ in brackets.
func sketchDifference(d *games.Difference) []string {
	var sketches []string
	for _, pair := range d.Pairs {
		expected, actual := d.Parts(pair)
		sketches = append(sketches, sketchLine(pair.Expected, expected)+" | "+sketchLine(pair.Actual, actual))
	}
	return sketches
}

func sketchLine(line *games.TextLine, parts []games.LinePart) string {
	if line == nil {
		return "-"
	}
	sketch := fmt.Sprint(line.Number, ":")
	for _, part := range parts {
		if part.Differs {
			sketch += "[" + part.Text + "]"
		} else {
			sketch += part.Text
		}
	}
	return sketch
}

func TestADifferenceMarksOnlyWhatCounts(t *testing.T) {
	for _, c := range []struct {
		how              games.Comparison
		expected, actual string
		want             []string
	}{
		{exactly, "cat\n", "cut \n", []string{"1:c[a]t | 1:c[u]t[ ]"}},
		{trimmed, "cat\n", "\ncut \n\n", []string{"1:c[a]t | 2:c[u]t "}},
		{wordByWord, "a cat\n\nb\n", "a  cut\nb\n", []string{"1:a [cat] | 1:a  [cut]", "3:b | 2:b"}},
		{inAnyCase, "Cat\n", "cut\n", []string{"1:C[a]t | 1:c[u]t"}},
		{nearly, "0.30 0.5\n", "0.31 0.6\n", []string{"1:0.30 [0.5] | 1:0.31 [0.6]"}},
		{trimmed, "a\n\nb\n", "a\nb\n", []string{"1:a | 1:a", "2: | -", "3:b | 2:b"}},
		{exactly, "a\nb\nc\nd\n", "a\nb\nc\nd\ne\n", []string{"2:b | 2:b", "3:c | 3:c", "4:d | 4:d", "- | 5:[e]"}},
	} {
		got := sketchDifference(compareTexts(t, c.how, c.expected, c.actual, false))
		if !slices.Equal(got, c.want) {
			t.Errorf("%q against %q: got %q, want %q", c.actual, c.expected, got, c.want)
		}
	}
}

// endlessLines is a text that could never be held.
type endlessLines struct{}

func (endlessLines) Read(buffer []byte) (int, error) {
	return copy(buffer, "again\n"), nil
}

func TestCompareNeverHoldsAWholeText(t *testing.T) {
	endless := func() (io.ReadCloser, error) { return io.NopCloser(endlessLines{}), nil }

	difference, err := exactly.Compare(games.Inline(strings.Repeat("again\n", 20000)), endless, false)
	if err != nil {
		t.Fatal(err)
	}
	if first := difference.Pairs[0].Actual.Number; !difference.Cut || first != 20001-games.ContextLines {
		t.Errorf("it starts at line %d, and cut is %t", first, difference.Cut)
	}
}

func TestATextThatCannotBeReadIsNeitherSameNorDifferent(t *testing.T) {
	fault := errors.New("the disk has failed")
	unopenable := func() (io.ReadCloser, error) { return nil, fault }
	breaksOff := func() (io.ReadCloser, error) {
		return io.NopCloser(io.MultiReader(strings.NewReader("a\n"), iotest.ErrReader(fault))), nil
	}

	for i, texts := range [][2]games.Content{
		{unopenable, games.Inline("a\n")},
		{games.Inline("a\n"), unopenable},
		{breaksOff, games.Inline("a\n")},
		{games.Inline("a\n"), breaksOff},
		{breaksOff, games.Inline("b\n")},
		{games.Inline("b\n"), breaksOff},
	} {
		difference, err := exactly.Compare(texts[0], texts[1], false)
		if difference != nil || !errors.Is(err, fault) {
			t.Errorf("pair %d: got %+v, %v", i, difference, err)
		}
	}
}
