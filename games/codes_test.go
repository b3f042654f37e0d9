package games

import (
	"slices"
	"testing"
)

func TestAGamesRulesJoinTheCommonOnes(t *testing.T) {
	game := &Game{Rules: map[string]string{"dice/loaded": "The dice are fair.", Hang: "The game ends."}}
	for code, want := range map[string]string{
		"dice/loaded": "The dice are fair.",
		Hang:          "The game ends.",
		Crash:         "The program must not crash.",
		"dice/lost":   "",
	} {
		if got := game.Rule(code); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}

	codes := game.Codes()
	if !slices.IsSorted(codes) || !slices.Contains(codes, "dice/loaded") || len(codes) != len(commonRules)+1 {
		t.Errorf("got the codes %q", codes)
	}
}

// Rubrics and saved results name these codes.
func TestTheCommonCodesKeepTheirSpelling(t *testing.T) {
	codes := new(Game).Codes()
	for _, code := range []string{
		"build/failed", "build/no-source", "run/hang", "run/crash", "run/flood", "run/memory-limit",
		"memory/error", "memory/leak", "output/unreadable", "transcript/differs",
		"layout/spacing", "layout/wording", "layout/case", "layout/extra-text", "layout/repeats",
		"layout/file-name", "layout/portability",
		"source/function-missing", "source/function-signature", "source/no-recursion", "source/no-allocation",
		"source/call-missing", "source/call-forbidden",
	} {
		if !slices.Contains(codes, code) {
			t.Errorf("%s is gone", code)
		}
	}
}

func TestPatternsOfCodes(t *testing.T) {
	for pattern, want := range map[string]bool{
		"run/hang": true, "run/*": true, "run/h*": true, "*": true,
		"run/": false, "run/crash": false, "*/hang": false, "memory/*": false, "": false,
	} {
		if CodeMatches(pattern, "run/hang") != want {
			t.Errorf("%q: want %v", pattern, want)
		}
	}
}
