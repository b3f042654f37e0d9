package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
)

// maxFilesInCommand is how many files a command names one by one. For more, it names their folder.
const maxFilesInCommand = 12

// findings returns all that was found in a student's work, as yet without prices.
func (s scorer) findings(work Work, decided decisions) []reports.Finding {
	cases := s.withHiding(work.Cases)
	explained := func(found games.Finding) reports.Finding {
		_, isPriced := decided.prices[found.Code]
		return reports.Finding{
			Finding:    found,
			Rule:       s.game.Rule(found.Code),
			Reproduce:  s.reproduce(work, found),
			Hidden:     slices.Contains(s.HiddenCases, found.Case),
			Overridden: isPriced,
		}
	}

	findings := []reports.Finding{}
	for _, found := range work.Findings {
		finding := explained(found)
		finding.Hidden = finding.Hidden || slices.Contains(work.Hidden, found.Code)
		findings = append(findings, finding)
	}
	for _, c := range cases {
		if c.Difference == nil {
			continue
		}
		finding := explained(*c.Difference)
		finding.Hidden = c.Hidden
		finding.Diffs = c.Diffs
		finding.Overridden = finding.Overridden || decided.passes[c.Name]
		findings = append(findings, finding)
	}
	listOtherCases(findings, cases)

	for _, name := range failedByMarker(work, decided) {
		finding := explained(games.Finding{Code: games.Differs, Case: name})
		finding.Message = fmt.Sprintf("In case %q: a marker has judged the output wrong.", name)
		finding.Overridden = true
		findings = append(findings, finding)
	}
	return findings
}

// withHiding applies the scheme's hiding, which can only add to that of the marking.
func (s Scheme) withHiding(cases []outcome.Case) []outcome.Case {
	cases = slices.Clone(cases)
	for i, c := range cases {
		cases[i].Hidden = c.Hidden || slices.Contains(s.HiddenCases, c.Name)
	}
	return cases
}

// failedByMarker names the cases that fail by a person's word alone, and so have no finding yet.
func failedByMarker(work Work, decided decisions) (names []string) {
	hasFinding := map[string]bool{}
	for _, c := range work.Cases {
		hasFinding[c.Name] = c.Difference != nil || !c.Pending && c.FailedBy != ""
	}
	for _, name := range slices.Sorted(maps.Keys(decided.passes)) {
		if !decided.passes[name] && !hasFinding[name] {
			names = append(names, name)
		}
	}
	return names
}

// sortByCost puts the dearest finding first.
func sortByCost(findings []reports.Finding) {
	slices.SortStableFunc(findings, func(a, b reports.Finding) int { return cmp.Compare(b.Deduction, a.Deduction) })
}

// reproduce returns the command with which a student sees a finding again.
func (s Scheme) reproduce(work Work, finding games.Finding) string {
	words := append([]string{"playmark", "check", s.SuiteName}, fileOperands(work)...)
	// The code of a generated input holds the expected output, which only full feedback shows.
	replays := finding.Replay != "" && reports.FeedbackLevel(s.Feedback) != reports.OwnOutput
	if finding.Seed != nil && !replays {
		words = append(words, "--seed", strconv.FormatUint(uint64(*finding.Seed), 10))
	}
	if finding.Case != "" {
		words = append(words, "--case", finding.Case)
	}
	if replays {
		words = append(words, "--replay", finding.Replay)
	}
	return games.ShellWords(words...)
}

// fileOperands names the files as the student has them. A project with folders is named as a whole.
func fileOperands(work Work) []string {
	files := slices.Sorted(maps.Keys(work.Files))
	isInFolder := func(file string) bool { return strings.Contains(file, "/") }
	if len(files) == 0 || len(files) > maxFilesInCommand || slices.ContainsFunc(files, isInFolder) {
		return []string{"."}
	}

	var operands []string
	for _, file := range files {
		name := cmp.Or(work.Names[file], file)
		if strings.HasPrefix(name, "-") {
			name = "./" + name // or it would be taken for a flag
		}
		operands = append(operands, name)
	}
	return operands
}
