package scenarios

import "playmark/games"

func init() {
	keyTest[games.Level]{
		key: "compare",
		in:  atTop,
		get: func(s *Suite) games.Level { return s.Cases[0].Comparison.Level },
		values: map[string]games.Level{
			"compare: exact":   games.Exact,
			"compare: trim":    games.Trim,
			"compare: words":   games.Words,
			"compare: answers": games.Answers,
		},
		mistakes: map[string]string{"compare: »word": `unknown compare "word" (did you mean "words"?)`},
	}.register()

	keyTest[map[string][]string]{
		key: "synonyms",
		in:  atTop,
		get: func(s *Suite) map[string][]string { return s.Synonyms },
		values: map[string]map[string][]string{
			"synonyms: {even: par}":                 {"even": {"par"}},
			`synonyms: {"not a": [no, x y], "": b}`: {"not a": {"no", "x y"}, "": {"b"}},
		},
		mistakes: map[string]string{
			"synonyms: {»even: []}":          `"even" needs at least one synonym`,
			"synonyms: {even: a, odd: [»a]}": `"a" already stands for "even"`,
			"synonyms: »[a]":                 "synonyms must be a mapping",
		},
	}.register()

	keyTest[bool]{
		key:      "ignore_case",
		in:       inCustomCase,
		get:      func(s *Suite) bool { return s.Cases[0].Comparison.IgnoreCase },
		values:   map[string]bool{"ignore_case: true": true, "ignore_case: false": false},
		mistakes: map[string]string{"»ignorecase: true": `unknown key "ignorecase" (did you mean "ignore_case"?)`},
	}.register()

	keyTest[[2]float64]{
		key: "tolerance",
		in:  inCustomCase,
		get: func(s *Suite) [2]float64 {
			return [2]float64{s.Cases[0].Comparison.Tolerance, s.Cases[0].Comparison.TolerancePercent}
		},
		values: map[string][2]float64{
			"tolerance: 0.01": {0.01}, "tolerance: 1e-6": {1e-6}, "tolerance: 2%": {0, 2}, "tolerance: .5 %": {0, 0.5},
		},
		mistakes: map[string]string{
			"tolerance: »-1":   "tolerance must be a number from 0 to",
			"tolerance: »101%": "tolerance must be from 0% to 100%",
			"tolerance: »NaN":  "tolerance must be a number",
			"tolerance: »0,01": "tolerance must be a number",
		},
	}.register()

	keyTest[[]string]{
		key:      "patterns",
		in:       inCustomCase,
		get:      func(s *Suite) []string { return patternsOf(s.Cases[0]) },
		values:   map[string][]string{`patterns: \d+ ms`: {`\d+ ms`}, `patterns: [a, "[bc]"]`: {"a", "[bc]"}},
		mistakes: map[string]string{"patterns: [a, »(b]": "error parsing regexp: missing closing )"},
	}.register()

	keyTest[bool]{
		key:      "echo",
		in:       atTop,
		get:      func(s *Suite) bool { return s.Cases[0].NoEcho },
		values:   map[string]bool{"echo: true": false, "echo: false": true},
		mistakes: map[string]string{"echo: »never": `echo must be true or false, not "never"`},
	}.register()
}

func patternsOf(c *Case) []string {
	var patterns []string
	for _, pattern := range c.Comparison.Patterns {
		patterns = append(patterns, pattern.String())
	}
	return patterns
}
