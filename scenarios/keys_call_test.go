package scenarios

func init() {
	keyTest[[]string]{
		key: "call",
		in:  inCustomCase,
		get: func(s *Suite) []string { return s.Toolchain.Calls },
		values: map[string][]string{
			`{call: "mean([1, 2])"}`: {"mean([1, 2])"},
			`call: twice(2)`:         {"twice(2)"},
		},
		mistakes: map[string]string{
			"{call: »add(1}":                     "this call ends at a comma; put it in quotes",
			"»call: add(1)\ncommand: java Adder": "call works for Python, and for C and C++ without command",
		},
	}.register()

	keyTest[string]{
		key: "expect.returns",
		in:  inCustomCase,
		get: func(s *Suite) string { return s.Cases[0].Expect.Facts[0].Value },
		values: map[string]string{
			`{call: f(), expect: {returns: 1.50}}`:               `1.50`,
			`{call: f(), expect: {returns: "1.5"}}`:              `"1.5"`,
			`{call: f(), expect: {returns: [a b, True, ~, []]}}`: `["a b", True, null, []]`,
			`{call: f(), expect: {returns: {a: 1, 2: None}}}`:    `{"a": 1, 2: None}`,
			`{call: f(), expect: {returns: {1, 2}}}`:             `{1, 2}`,
		},
		mistakes: map[string]string{
			"»expect: {returns: 1}":                   "returns needs call",
			"call: f()\n  expect:\n    returns: »(1)": "write a tuple as a list",
		},
	}.register()
}
