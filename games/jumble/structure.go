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
	recursive := slices.DeleteFunc(slices.Clone(source.Used()), func(f games.Function) bool { return !source.Recursive(f) })
	if len(recursive) > 0 && !slices.ContainsFunc(recursive, func(f games.Function) bool { return !onlyCompares(source, f) }) {
		f := recursive[0]
		x.Report(games.Finding{Code: games.NoRecursion, Source: &f.At,
			Message: fmt.Sprintf("Only %s is recursive, and it does nothing but compare strings, so no recursive function makes the permutations.", f.Name)})
	}
	return nil
}

// onlyCompares recognises a recursive search.
func onlyCompares(source *games.Source, f games.Function) bool {
	calls := slices.DeleteFunc(source.Reach(f.Symbol), func(c games.CallSite) bool { return c.Symbol == f.Symbol })
	return f.Result.Resolved != "void" && len(calls) > 0 && !slices.ContainsFunc(calls, func(c games.CallSite) bool { return !strings.HasSuffix(c.Name, "cmp") })
}

// describeSearch tells the marker what can be shown about binary search: how the number of
// string comparisons grows with the dictionary. It proves nothing of a program that compares by hand.
func (x *examiner) describeSearch() error {
	if _, compiled := x.Program.(games.Compiled); !compiled || x.Case != "" || x.Has(games.NoAllocation, games.Hang, games.Crash, games.Flood) {
		return nil
	}
	large := x.named(largeProbe)
	idle, err := x.play(quiz{words: large.words}, false)
	if err != nil {
		return err
	}
	busy, err := x.play(quiz{large.words, x.named(noAnswerProbe).puzzles}, false)
	const permutations = 120
	each := (busy.Comparisons - idle.Comparisons) / permutations
	verdict := "which is what a binary search takes"
	switch {
	case each < 5 || busy.failed() || x.manner.startsAtOnce:
		x.Notes = append(x.Notes, "Binary search: the look-ups could not be counted, so a person has to check it.")
		return err
	case each > 50:
		verdict = "far more than the 11 of a binary search"
	}
	x.Notes = append(x.Notes, fmt.Sprintf("Binary search: a look-up among %d words took about %d string comparisons, %s. Whether it is a function of its own is for a person to check.",
		len(large.words), each, verdict))
	return err
}
