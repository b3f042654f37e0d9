package scenarios

func init() {
	keyTest[string]{
		key:      "title",
		in:       atTop,
		get:      func(s *Suite) string { return s.Title },
		values:   map[string]string{"title: 2024": "2024", `title: "Week 4: loops"`: "Week 4: loops"},
		mistakes: map[string]string{"»title: Week 4: loops": "not valid YAML: mapping values are not allowed"},
	}.register()

	keyTest[string]{
		key: "feedback",
		in:  atTop,
		get: func(s *Suite) string { return s.Feedback },
		values: map[string]string{
			"feedback: full":    "full",
			"feedback: output":  "output",
			"feedback: verdict": "verdict",
		},
		mistakes: map[string]string{
			"feedback: »none": `unknown feedback "none" (expected one of: full, output, verdict)`,
		},
	}.register()

	keyTest[string]{
		key:      "salt",
		in:       atTop,
		get:      func(s *Suite) string { return s.Salt },
		values:   map[string]string{"salt: two words": "two words", "salt: 0x10": "0x10"},
		mistakes: map[string]string{"salt: »!secret x": "unknown tag !secret; put text that starts with ! in quotes"},
	}.register()

	keyTest[int]{
		key:    "runs",
		in:     atTop,
		get:    func(s *Suite) int { return s.Runs },
		values: map[string]int{"runs: 10": 10, "runs: 100000": 100000},
		mistakes: map[string]string{
			"runs: »9":      "runs must be a whole number from 10 to 100000",
			"runs: »100001": "runs must be a whole number from 10 to 100000",
		},
	}.register()

	keyTest[int]{
		key:      "sanitized_runs",
		in:       atTop,
		get:      func(s *Suite) int { return s.SanitizedRuns },
		values:   map[string]int{"sanitized_runs: 1": 1, "sanitized_runs: 50": 50},
		mistakes: map[string]string{"sanitized_runs: »0": "sanitized_runs must be a whole number from 1 to 100000"},
	}.register()
}
