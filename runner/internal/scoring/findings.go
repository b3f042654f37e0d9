package scoring

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/reports"
)

// maxFilesInCommand is how many files a command names one by one. For more, it names their folder.
const maxFilesInCommand = 12

// findings returns all that was found in a student's work, as yet without prices.
func (s Scheme) findings(game *games.Game, work Work) []reports.Finding {
	explained := func(found games.Finding) reports.Finding {
		return reports.Finding{Finding: found, Rule: game.Rule(found.Code), Reproduce: s.reproduce(work, found)}
	}

	findings := []reports.Finding{}
	for _, found := range work.Findings {
		finding := explained(found)
		finding.Hidden = slices.Contains(work.Hidden, found.Code)
		findings = append(findings, finding)
	}
	for _, c := range work.Cases {
		if c.Difference == nil {
			continue
		}
		finding := explained(*c.Difference)
		finding.Hidden = c.Hidden
		finding.Diffs = c.Diffs
		findings = append(findings, finding)
	}
	listOtherCases(findings, work.Cases)
	return findings
}

// sortByCost puts the dearest finding first.
func sortByCost(findings []reports.Finding) {
	slices.SortStableFunc(findings, func(a, b reports.Finding) int { return cmp.Compare(b.Deduction, a.Deduction) })
}

// reproduce returns the command with which a student sees a finding again.
func (s Scheme) reproduce(work Work, finding games.Finding) string {
	words := append([]string{"playmark", "check", s.SuiteName}, fileOperands(work)...)
	if finding.Seed != nil {
		words = append(words, "--seed", strconv.FormatUint(uint64(*finding.Seed), 10))
	}
	if finding.Case != "" {
		words = append(words, "--case", finding.Case)
	}
	return games.ShellWords(words...)
}

// fileOperands names the files as the student has them.
func fileOperands(work Work) []string {
	if len(work.Files) == 0 || len(work.Files) > maxFilesInCommand {
		return []string{"."}
	}

	var operands []string
	for _, file := range slices.Sorted(maps.Keys(work.Files)) {
		name := path.Base(file)
		if strings.HasPrefix(name, "-") {
			name = "./" + name // or it would be taken for a flag
		}
		operands = append(operands, cmp.Or(work.Names[name], name))
	}
	return operands
}
