package scenarios

import (
	"os"
	"testing"
)

func init() {
	screen := func(s *Suite) string { return contentOf(s, *s.Cases[0].Expect.Screen) }

	keyTest[string]{
		key:    "expect",
		in:     inCustomCase,
		get:    screen,
		values: map[string]string{"expect: {screen: a}": "a", "expect: {<<: {screen: b}}": "b"},
		mistakes: map[string]string{
			"expect: »hello":      "expect must be a mapping",
			"expect: {»scren: a}": `unknown key "scren" (did you mean "screen"?)`,
			"expect: {»echo: no}": `key "echo" belongs in a case`,
		},
	}.register()

	keyTest[string]{
		key: "expect.screen",
		in:  inCustomCase,
		get: screen,
		values: map[string]string{
			"expect: {screen: }":                         "",
			"expect: {screen: 1.50}":                     "1.50",
			"expect:\n    screen: |2\n       a\n      b": " a\nb\n",
		},
		mistakes: map[string]string{
			"expect: {screen: »[a]}": "screen must be a single value",
			"»screen: a":             `key "screen" belongs under a case's expect`,
		},
	}.register()

	keyTest[string]{
		key: "expect.screen_file",
		in:  inCustomCase,
		get: screen,
		values: map[string]string{
			`expect: {screen_file: sub\dog.txt}`: "DOG\n",
			"expect: {screen_file: ../fox.txt}":  fixtures["../fox.txt"],
		},
		mistakes: map[string]string{
			"expect: {screen_file: »gone}":               "cannot read gone",
			"expect: {screen_file: »sub}":                "cannot read sub",
			"expect: {screen: a, »screen_file: cat.txt}": "give screen or screen_file, not both",
		},
	}.register()

	keyTest[[]Named[string]]{
		key: "expect.files",
		in:  inCustomCase,
		get: expectedFiles,
		values: map[string][]Named[string]{
			"expect: {files: {z: text, a b: }}":        {{"z", "text"}, {"a b", ""}},
			"expect: {files: {a: {file: ../fox.txt}}}": {{"a", fixtures["../fox.txt"]}},
		},
		mistakes: map[string]string{
			"expect: {files: {»../a: b}}":         `the file name "../a" must be a plain name`,
			"expect: {files: {a: {file: »gone}}}": "cannot read gone",
		},
	}.register()
}

func contentOf(s *Suite, text Text) string {
	if text.Path == "" {
		return text.Inline
	}
	data, err := os.ReadFile(s.File.Resolve(text.Path))
	if err != nil {
		return err.Error()
	}
	return string(data)
}

func expectedFiles(s *Suite) []Named[string] {
	var files []Named[string]
	for _, file := range s.Cases[0].Expect.Files {
		files = append(files, Named[string]{file.Name, contentOf(s, file.Value)})
	}
	return files
}

func TestOptionsExcuseMissingFiles(t *testing.T) {
	const expectation = inCustomCase + "expect: {screen_file: gone}"
	const attachment = inCustomCase + "input_files: {a: {file: gone}}"
	tests := []struct {
		source  string
		options Options
		loads   bool
	}{
		{expectation, Options{Updating: true}, true},
		{expectation, Options{RubricOnly: true}, true},
		{attachment, Options{Updating: true}, false},
		{attachment, Options{RubricOnly: true}, true},
	}
	for _, test := range tests {
		_, err := Parse(pathBeside(t, fixtures), []byte(test.source), test.options)
		if (err == nil) != test.loads {
			t.Errorf("%q with %+v: %v", test.source, test.options, err)
		}
	}
}
