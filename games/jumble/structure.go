package jumble

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

func (x *examiner) checkStructure() error {
	if err := x.CheckDemands(games.Demands{Recursion: true, Allocation: true}); err != nil {
		return err
	}
	source, err := x.Source()
	if source == nil || x.Has(games.NoRecursion) {
		return err
	}

	var searches []games.Function
	for _, f := range source.Used() {
		if !source.Recursive(f) {
			continue
		}
		if !onlyCompares(source, f) {
			return nil // this one may make the permutations
		}
		searches = append(searches, f)
	}

	if len(searches) > 0 {
		const format = "Only %s is recursive, and it does nothing but compare strings, " +
			"so no recursive function makes the permutations."
		f := searches[0]
		x.Report(games.Finding{Code: games.NoRecursion, Source: &f.At, Message: fmt.Sprintf(format, f.Name)})
	}
	return nil
}

// onlyCompares recognises a recursive search.
func onlyCompares(source *games.Source, f games.Function) bool {
	callsItself := func(call games.CallSite) bool { return call.Symbol == f.Symbol }
	doesMore := func(call games.CallSite) bool { return !strings.HasSuffix(call.Name, "cmp") }
	calls := slices.DeleteFunc(source.Reach(f.Symbol), callsItself)
	return f.Result.Resolved != "void" && len(calls) > 0 && !slices.ContainsFunc(calls, doesMore)
}

// A binary search of the large dictionary takes 11 comparisons. Counts between these pass for that.
const (
	fewestComparisons = 5
	mostComparisons   = 50
)

// describeSearch tells the marker what can be shown about binary search: how many string
// comparisons a look-up takes in a large dictionary. It proves nothing of a program that compares by hand.
func (x *examiner) describeSearch() error {
	_, compiled := x.Program.(games.Compiled)
	if !compiled || x.Case != "" || x.Has(games.NoAllocation, games.Hang, games.Crash, games.Flood) {
		return nil
	}
	words := x.named(largeProbe).words
	comparisons, err := x.comparisonsPerLookUp(words)
	if err != nil {
		return err
	}
	x.Notes = append(x.Notes, searchNote(len(words), comparisons))
	return nil
}

// comparisonsPerLookUp compares a run with one puzzle to a run with none. It returns 0 if that shows nothing.
func (x *examiner) comparisonsPerLookUp(words []string) (int, error) {
	const permutations = 120 // of five letters
	idle, err := x.play(quiz{words: words})
	if err != nil {
		return 0, err
	}
	busy, err := x.play(quiz{words: words, puzzles: x.named(noAnswerProbe).puzzles})
	if err != nil || busy.failed() || x.manner.startsAtOnce {
		return 0, err
	}
	return (busy.Comparisons - idle.Comparisons) / permutations, nil
}

func searchNote(words, comparisons int) string {
	if comparisons < fewestComparisons {
		return "Binary search: the look-ups could not be counted, so a person has to check it."
	}
	verdict := "which is what a binary search takes"
	if comparisons > mostComparisons {
		verdict = "far more than the 11 of a binary search"
	}
	const format = "Binary search: a look-up among %d words took about %d string comparisons, %s. " +
		"Whether it is a function of its own is for a person to check."
	return fmt.Sprintf(format, words, comparisons, verdict)
}
