package wordlist

import (
	"slices"
	"testing"
)

func TestTheHandoutsFormatHasACountAndOnlyAToZ(t *testing.T) {
	if got := HandoutFormat(HandoutWords([]string{"ACT", "CAT", "ÉTÉ"})); got != "2\nACT\nCAT\n" {
		t.Errorf("got %q", got)
	}
	if got := HandoutFormat(nil); got != "0\n" {
		t.Errorf("no words: got %q", got)
	}
}

func TestSampleKeepsFamiliesTogether(t *testing.T) {
	words := []string{"ACT", "ARE", "CAT", "DOG", "EAR", "ERA", "GOD"}
	seen := map[string]bool{}
	for seed := range uint32(20) {
		seen[HandoutFormat(Sample(words, 4, seed))] = true
		if !slices.Equal(Sample(words, 4, seed), Sample(words, 4, seed)) {
			t.Errorf("seed %d gives two samples", seed)
		}
	}

	if len(seen) != 2 || !seen["4\nACT\nCAT\nDOG\nGOD\n"] || !seen["3\nARE\nEAR\nERA\n"] {
		t.Errorf("got the samples %v", seen)
	}
}
