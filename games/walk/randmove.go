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
	if !ok || x.Case != "randmove" && (x.Case != "" || x.Seed != nil) {
		return nil
	}
	source, err := compiled.Source()
	if source == nil {
		x.LeaveOpen("The compiler gave no account of this program's functions, so a person has to check randMove.", "source/randmove-*")
		return err
	}
	candidates := source.Named("randMove")
	if len(candidates) == 0 {
		x.Report(games.Finding{Code: randMoveMissing, Case: "randmove", Message: "The program defines no function named randMove." + nearName(source)})
		return nil
	}
	for _, f := range candidates {
		if h, problem := newHarness(f); problem == "" {
			h.program = compiled
			return x.checkContract(h, source)
		}
	}
	f := candidates[0]
	_, problem := newHarness(f)
	x.Report(games.Finding{Code: randMoveSignature, Case: "randmove", Source: &f.At, Message: fmt.Sprintf("%s %s.", f, problem)})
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

// newHarness gives each parameter its role, in any order, or says how the function departs from the handout.
func newHarness(f games.Function) (*harness, string) {
	if len(f.Parameters) != 3 {
		return nil, fmt.Sprintf("has %s, not 3", games.Count(len(f.Parameters), "parameter"))
	}
	h := &harness{function: f, letter: slices.IndexFunc(f.Parameters, func(t games.Type) bool {
		return t.Integer == 1 && (t.Indirections == 0 || t.Indirections == 1 && strings.HasSuffix(t.Resolved, " &"))
	})}
	if h.letter < 0 {
		return nil, "takes no char for the next letter"
	}
	others := slices.DeleteFunc([]int{0, 1, 2}, func(i int) bool { return i == h.letter })
	h.board, h.position = others[0], others[1]
	if boardLikeness(f.Parameters[h.position]) > boardLikeness(f.Parameters[h.board]) {
		h.board, h.position = h.position, h.board
	}
	switch {
	case !isArray(f.Parameters[h.board]):
		return nil, "takes no 2D array"
	case !isArray(f.Parameters[h.position]):
		return nil, "takes no array for the position"
	case f.Result.Resolved == "void":
		return nil, "returns nothing, so neither OK nor BLOCKED"
	}
	return h, ""
}

func boardLikeness(t games.Type) int {
	switch {
	case t.Row > 2 || t.Row < 0 || t.Indirections > 1:
		return 3
	case t.Indirections == 1 && t.Integer == 1:
		return 2
	case isArray(t):
		return 1
	}
	return 0
}

func isArray(t games.Type) bool {
	base, _, _ := strings.Cut(t.Resolved, " ")
	return base == "vector" || base == "array" || base == "string" || t.Integer > 0 && t.Indirections > 0 && (t.Row != 0 || strings.Contains(t.Resolved, "*"))
}

func (x *examiner) checkContract(h *harness, source *games.Source) error {
	fits, err := h.calibrate()
	if err != nil {
		return err
	}
	if !fits {
		x.LeaveOpen("randMove cannot be called on a plain 10×10 board of full stops, so a person has to check what it does.", randMoveContract)
		return nil
	}
	// What the printed walks already show is not charged again.
	h.skipMoves = x.Has(brokenPath, stopsEarly, wrongSize, games.Hang, games.Flood, games.Crash, games.MemoryError)
	var last *breach
	err = x.Try(games.Probe{Case: "randmove", Alone: true, Run: func() (_ []games.Finding, err error) {
		if last, err = h.firstBreach(); last == nil || last.ofMove && len(source.UnsetGlobals) > 0 {
			return nil, err
		}
		return []games.Finding{{Code: randMoveContract, Message: last.message, Grid: last.board, Source: &h.function.At}}, err
	}})
	if last != nil && !x.Has(randMoveContract) && len(source.UnsetGlobals) > 0 {
		x.LeaveOpen(fmt.Sprintf("%s It may depend on the global %s, which only main sets, so a person has to check it.", last.message, source.UnsetGlobals[0]), randMoveContract)
	}
	return err
}
