package replay

import (
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/progress"
	"playmark/scenarios"
)

// selectCases returns the cases that any pattern selects, in the order of their files.
func selectCases(files []*scenarios.File, patterns []string) ([]*scenarios.Case, error) {
	var all []*scenarios.Case
	for _, file := range files {
		all = append(all, file.Cases()...)
	}
	if len(patterns) == 0 {
		return all, nil
	}

	chosen := map[*scenarios.Case]bool{}
	for _, pattern := range patterns {
		selected := selectedBy(pattern, all)
		if selected == nil {
			return nil, games.Mistakef("--only %q selects no case%s", pattern, games.Suggest(pattern, caseNames(all)))
		}
		for _, c := range selected {
			chosen[c] = true
		}
	}
	return slices.DeleteFunc(all, func(c *scenarios.Case) bool { return !chosen[c] }), nil
}

// selectedBy takes a pattern as a glob or, failing that, as a part of a name.
func selectedBy(pattern string, cases []*scenarios.Case) []*scenarios.Case {
	byGlob := matching(cases, func(name string) bool {
		matched, _ := path.Match(pattern, name) // a malformed glob may still be a name
		return matched || name == pattern
	})
	if byGlob != nil {
		return byGlob
	}
	return matching(cases, func(name string) bool { return strings.Contains(name, pattern) })
}

func matching(cases []*scenarios.Case, matches func(name string) bool) []*scenarios.Case {
	var found []*scenarios.Case
	for _, c := range cases {
		if matches(c.Name) || matches(c.Suite.File.Stem()+"/"+c.Name) {
			found = append(found, c)
		}
	}
	return found
}

func caseNames(cases []*scenarios.Case) []string {
	var names []string
	for _, c := range cases {
		names = append(names, c.Name)
	}
	return names
}

// withoutDrawn leaves out the cases with many drawn runs, which have no one transcript to show or to update.
func withoutDrawn(cases []*scenarios.Case, observer progress.Observer) ([]*scenarios.Case, error) {
	var written, drawn []*scenarios.Case
	for _, c := range cases {
		if c.IsDrawn() {
			drawn = append(drawn, c)
		} else {
			written = append(written, c)
		}
	}
	if drawn == nil {
		return written, nil
	}

	reason := "run plays only written cases; check, grade and vet also play " + strings.Join(caseNames(drawn), ", ")
	if written == nil {
		return nil, drawn[0].Plan.At.Mistakef("%s", reason)
	}
	observer.Say("warning: " + reason)
	return written, nil
}
