package scenarios

func init() {
	keyTest[map[string][]byte]{
		key: "support_files",
		in:  atTop,
		get: func(s *Suite) map[string][]byte { return s.Toolchain.Support },
		values: map[string]map[string][]byte{
			"support_files: cat.txt":            {"cat.txt": []byte("CAT\n")},
			"support_files: [sub/, ../fox.txt]": {"sub/dog.txt": []byte("DOG\n"), "fox.txt": []byte(fixtures["../fox.txt"])},
			`support_files: ['.\sub\dog.txt']`:  {"sub/dog.txt": []byte("DOG\n")},
		},
		mistakes: map[string]string{
			"support_files: [cat.txt, »gone.h]":           "cannot read gone.h",
			"support_files: [sub, »sub/dog.txt]":          "support_files has sub/dog.txt twice",
			"support_files: [».]":                         ". holds the suite itself",
			"file_name: cat.txt\nsupport_files: »cat.txt": "cat.txt would replace the file that students hand in",
		},
	}.register()
}
