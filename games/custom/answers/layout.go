package answers

import (
	"slices"
	"strings"

	"playmark/games"
)

// LayoutCodes are the findings for right answers in another form, from the slightest difference to the greatest.
var LayoutCodes = []string{games.LayoutSpacing, games.LayoutCase, games.LayoutExtraText, games.LayoutWording}

// LayoutCode says how two runs with the same answers differ.
func LayoutCode(pair Pair) string {
	want, got := pair.Expected.pieces(), pair.Actual.pieces()
	wanted, given := strings.Join(want, ""), strings.Join(got, "")
	switch {
	case wanted == given:
		return games.LayoutSpacing
	case strings.EqualFold(wanted, given):
		return games.LayoutCase
	case isSubsequence(want, got, func(a, b string) bool { return a == b }) && !slices.Equal(want, got):
		return games.LayoutExtraText
	}
	return games.LayoutWording
}

// pieces returns what is between the blanks of the program's own output.
func (r Run) pieces() []string {
	var pieces []string
	for _, response := range (games.Transcript{Screen: r.Screen, Typed: r.Typed}).Responses() {
		for printed := range strings.Lines(response) {
			pieces = append(pieces, strings.Fields(r.How.Normal(printed))...)
		}
	}
	return pieces
}
