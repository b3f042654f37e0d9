package marking

import (
	"maps"
	"slices"

	"playmark/games"
	"playmark/games/custom"
	"playmark/games/custom/answers"
	"playmark/games/jumble"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// warnOfUnreachableDeductions finds the prices that nobody can be charged, and whose marks everyone gets.
func warnOfUnreachableDeductions(w *warnings, suite *scenarios.Suite) {
	obstacles := obstaclesToFinding(suite)
	for _, criterion := range suite.Rubric {
		for _, pattern := range slices.Sorted(maps.Keys(criterion.Deductions)) {
			obstacle := obstacleToAll(pattern, suite.Game.Codes(), obstacles)
			if obstacle != "" && criterion.Deductions[pattern] > 0 {
				w.add(criterion.PlaceOf(pattern), "nothing can find %s, so it never costs marks: %s", pattern, obstacle)
			}
		}
	}
}

// obstacleToAll returns "" if a pattern covers any code that can be found.
func obstacleToAll(pattern string, codes []string, obstacles map[string]string) string {
	found := ""
	for _, code := range codes {
		// Whoever prices layout/* has the output in mind, and not the odd call of getch.
		isBeside := code == games.LayoutPortable && pattern == "layout/*"
		if !games.CodeMatches(pattern, code) || isBeside {
			continue
		}
		if obstacles[code] == "" {
			return ""
		}
		if found == "" {
			found = obstacles[code]
		}
	}
	return found
}

// obstaclesToFinding says, for each code that this suite cannot give, what is lacking.
func obstaclesToFinding(suite *scenarios.Suite) map[string]string {
	obstacles := map[string]string{}
	unless := func(possible bool, obstacle string, patterns ...string) {
		for _, code := range suite.Game.Codes() {
			isCovered := slices.ContainsFunc(patterns, func(pattern string) bool { return games.CodeMatches(pattern, code) })
			if !possible && isCovered && obstacles[code] == "" {
				obstacles[code] = obstacle
			}
		}
	}
	demands := suite.Demands
	isRecursive := func(f games.FunctionDemand) bool { return f.Recursive }
	hasTypes := func(f games.FunctionDemand) bool { return f.Parameters != nil || f.Returns != "" }

	unless(len(suite.Cases) > 0, "the suite has no cases", games.Differs)
	unless(len(demands.Required) > 0, "source has no required_calls", games.CallMissing)
	unless(len(demands.Forbidden) > 0, "source has no forbidden_calls", games.CallForbidden)
	asksForBoth := suite.Game == jumble.Game // as its handout does
	unless(asksForBoth || demands.Allocation, "source does not ask for allocation", games.NoAllocation)
	unless(asksForBoth || demands.Recursion || slices.ContainsFunc(demands.Functions, isRecursive),
		"source does not ask for recursion", games.NoRecursion)
	if suite.Game != custom.Game {
		return obstacles // an examiner finds the others
	}

	unless(len(demands.Functions) > 0, "source names no functions", games.FunctionMissing)
	unless(slices.ContainsFunc(demands.Functions, hasTypes), "source gives no function's types", games.FunctionMismatch)
	unless(len(suite.Cases) > 0, "the suite has no cases", "run/*", "memory/*")
	unless(mayBeNative(suite), "it is looked for only in C and C++", "memory/*", games.LayoutPortable)
	unless(suite.Toolchain.Command == "" || suite.Toolchain.Build != "", "the suite has no build", games.BuildFailed)
	unless(len(answerCases(suite)) > 0, "it needs compare: answers", answers.LayoutCodes...)
	unless(suite.FileName != "", "the suite has no file_name", games.LayoutFileName)
	unless(false, "only the built-in games look for it", games.LayoutRepeats, games.Unreadable)
	return obstacles
}

// mayBeNative is false if the suite's programs are known not to be C or C++.
func mayBeNative(suite *scenarios.Suite) bool {
	switch {
	case suite.Toolchain.Command == "":
		return true
	case suite.Reference != nil:
		return slices.ContainsFunc(suite.Reference, toolchain.IsSource)
	case suite.FileName != "":
		return toolchain.IsSource(suite.FileName)
	}
	return suite.Toolchain.Build != ""
}
