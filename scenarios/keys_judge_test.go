package scenarios

func init() {
	keyTest[[]string]{
		key: "reference",
		in:  atTop,
		get: referenceSources,
		values: map[string][]string{
			"reference: cat.txt":                   {"CAT\n"},
			"reference: [sub/dog.txt, ../fox.txt]": {"DOG\n", fixtures["../fox.txt"]},
		},
		mistakes: map[string]string{
			"reference: [cat.txt, »gone.c]": "cannot read gone.c",
			"»reference:":                   "reference needs a value",
		},
	}.register()

	keyTest[string]{
		key: "checker",
		in:  atTop,
		get: func(s *Suite) string { return s.Checker },
		values: map[string]string{
			`checker: sh "cat.txt"; true`:     `sh "cat.txt"; true`,
			"checker: [sh, sub/dog.txt, a b]": "sh sub/dog.txt 'a b'",
		},
		mistakes: map[string]string{"»checker: []": "checker needs a value"},
	}.register()
}

func referenceSources(s *Suite) []string {
	var sources []string
	for _, path := range s.Reference {
		sources = append(sources, string(s.File.Attachments[path]))
	}
	return sources
}
