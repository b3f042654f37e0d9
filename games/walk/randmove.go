package walk

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// checkRandMove looks at the function's presence and parameters, and then at what it does.
func (x *examiner) checkRandMove() error {
	compiled, ok := x.Program.(games.Compiled)
	isWholeExam := x.Case == "" && x.Seed == nil
	isWanted := isWholeExam || x.Case == randMoveProbe
	if !ok || !isWanted {
		return nil
	}

	source, err := compiled.Source()
	if source == nil {
		const why = "The compiler gave no account of this program's functions, so a person has to check randMove."
		x.LeaveOpen(why, "source/randmove-*")
		return err
	}
	candidates := source.Named("randMove")
	if len(candidates) == 0 {
		message := "The program defines no function named randMove." + nearName(source)
		x.Report(games.Finding{Code: randMoveMissing, Case: randMoveProbe, Message: message})
		return nil
	}

	if h := x.harnessFor(source); h != nil {
		return x.checkContract(h, source)
	}
	f := candidates[0]
	_, problem := assignRoles(f)
	message := fmt.Sprintf("%s %s.", f, problem)
	x.Report(games.Finding{Code: randMoveSignature, Case: randMoveProbe, Source: &f.At, Message: message})
	return nil
}

func nearName(source *games.Source) string {
	for _, f := range source.Functions {
		if strings.EqualFold(strings.ReplaceAll(f.Name, "_", ""), "randMove") {
			return fmt.Sprintf(" It has %s, but the name must be exact.", f.Name)
		}
	}
	return ""
}

// roles holds the index of each of randMove's parameters.
type roles struct{ board, position, letter int }

// assignRoles takes the parameters in any order, or says how the function departs from the handout.
func assignRoles(f games.Function) (r roles, problem string) {
	if len(f.Parameters) != 3 {
		return r, fmt.Sprintf("has %s, not 3", games.Count(len(f.Parameters), "parameter"))
	}
	r.letter = slices.IndexFunc(f.Parameters, isChar)
	if r.letter < 0 {
		return r, "takes no char for the next letter"
	}

	others := slices.Delete([]int{0, 1, 2}, r.letter, r.letter+1)
	r.board, r.position = others[0], others[1]
	if boardLikeness(f.Parameters[r.position]) > boardLikeness(f.Parameters[r.board]) {
		r.board, r.position = r.position, r.board
	}

	switch {
	case !isArray(f.Parameters[r.board]):
		return r, "takes no 2D array"
	case !isArray(f.Parameters[r.position]):
		return r, "takes no array for the position"
	case f.Result.Resolved == "void":
		return r, "returns nothing, so neither OK nor BLOCKED"
	}
	return r, ""
}

func isChar(t games.Type) bool {
	isReference := t.Indirections == 1 && strings.HasSuffix(t.Resolved, " &")
	return t.Integer == 1 && (t.Indirections == 0 || isReference)
}

func isArray(t games.Type) bool {
	base, _, _ := strings.Cut(t.Resolved, " ")
	if slices.Contains([]string{"vector", "array", "string"}, base) {
		return true
	}
	leadsToIntegers := t.Integer > 0 && t.Indirections > 0
	return leadsToIntegers && (t.Row != 0 || strings.Contains(t.Resolved, "*"))
}

// boardLikeness is greater for the type that is more likely to be the board than the position.
func boardLikeness(t games.Type) int {
	hasRows := t.Row > 2 || t.Row < 0 || t.Indirections > 1
	pointsToChars := t.Indirections == 1 && t.Integer == 1
	switch {
	case hasRows:
		return 3
	case pointsToChars:
		return 2
	case isArray(t):
		return 1
	}
	return 0
}

func (x *examiner) checkContract(h *harness, source *games.Source) error {
	fits, err := h.calibrate(x.printedSide())
	if err != nil {
		return err
	}
	if !fits {
		const why = "No board was found on which randMove can be called, so a person has to check what it does."
		x.LeaveOpen(why, randMoveContract)
		return nil
	}

	// What the printed walks already show is not charged again.
	h.skipMoves = x.Has(brokenPath, stopsEarly, wrongSize, games.Hang, games.Flood, games.Crash, games.MemoryError)
	mayNeedMain := len(source.UnsetGlobals) > 0
	var last *breach
	probe := func() ([]games.Finding, error) {
		var err error
		last, err = h.firstBreach()
		if last == nil || last.ofMove && mayNeedMain {
			return nil, err
		}
		f := games.Finding{Code: randMoveContract, Message: last.message, Grid: last.board, Source: &h.function.At}
		return []games.Finding{f}, err
	}
	err = x.Try(games.Probe{Case: randMoveProbe, Alone: true, Run: probe})

	if h.avoidsEdges && !h.skipMoves && last == nil {
		x.LeaveOpen("randMove is right in the middle of the board, but no board was found on which it is "+
			"right at the edges, so a person has to check those.", randMoveContract)
	}
	if last != nil && mayNeedMain && !x.Has(randMoveContract) {
		const format = "%s It may depend on the global %s, which only main sets, so a person has to check it."
		x.LeaveOpen(fmt.Sprintf(format, last.message, source.UnsetGlobals[0]), randMoveContract)
	}
	return err
}

// fittedHarness returns nil if the program has no randMove that can be called.
func (x *examiner) fittedHarness() (*harness, error) {
	source, err := x.Source()
	if source == nil {
		return nil, err
	}
	h := x.harnessFor(source)
	if h == nil {
		return nil, nil
	}
	fits, err := h.calibrate(x.printedSide())
	if !fits {
		return nil, err
	}
	return h, err
}

// harnessFor returns nil if no randMove has the handout's parameters.
func (x *examiner) harnessFor(source *games.Source) *harness {
	for _, f := range source.Named("randMove") {
		if roles, problem := assignRoles(f); problem == "" {
			return &harness{program: x.Program.(games.Compiled), function: f, roles: roles}
		}
	}
	return nil
}
