package scenarios

import "playmark/games"

func init() {
	keyTest[string]{
		key:      "file_name",
		in:       inWalkCase + "seed: 1\n",
		get:      func(s *Suite) string { return s.FileName },
		values:   map[string]string{"file_name: a.c": "a.c", "file_name: Main.java": "Main.java"},
		mistakes: map[string]string{"file_name: »src/a.c": `the file name "src/a.c" must be a plain name`},
	}.register()

	registerSourceKeys()
	registerFunctionKeys()
}

func registerSourceKeys() {
	demands := func(s *Suite) games.Demands { return s.Demands }

	keyTest[games.Demands]{
		key: "source",
		in:  atTop,
		get: demands,
		values: map[string]games.Demands{
			"source: {}": {},
			"source: {recursion: yes, allocation: yes}": {Recursion: true, Allocation: true},
		},
		mistakes: map[string]string{"source: »main.c": "source must be a mapping"},
	}.register()

	keyTest[games.Demands]{
		key: "source.functions",
		in:  atTop,
		get: demands,
		values: map[string]games.Demands{
			"source: {functions: []}": {},
			"source: {functions: [{name: f}, {name: g}]}": {
				Functions: []games.FunctionDemand{{Name: "f"}, {Name: "g"}},
			},
		},
		mistakes: map[string]string{"source: {functions: »f}": "functions must be a list"},
	}.register()

	keyTest[games.Demands]{
		key:      "source.recursion",
		in:       atTop,
		get:      demands,
		values:   map[string]games.Demands{"source: {recursion: on}": {Recursion: true}, "source: {recursion: no}": {}},
		mistakes: map[string]string{"source: {»recursive: yes}": `unknown key "recursive" (did you mean "recursion"?)`},
	}.register()

	keyTest[games.Demands]{
		key: "source.allocation",
		in:  atTop,
		get: demands,
		values: map[string]games.Demands{
			"source: {allocation: true}":  {Allocation: true},
			"source: {allocation: false}": {},
		},
		mistakes: map[string]string{"source: {allocation: »malloc}": "allocation must be true or false"},
	}.register()

	keyTest[games.Demands]{
		key: "source.required_calls",
		in:  atTop,
		get: demands,
		values: map[string]games.Demands{
			"source: {required_calls: malloc free}": {Required: []string{"malloc", "free"}},
			"source: {required_calls: [qsort]}":     {Required: []string{"qsort"}},
		},
		mistakes: map[string]string{"source: {»required_calls: }": "required_calls needs a value"},
	}.register()

	keyTest[games.Demands]{
		key: "source.forbidden_calls",
		in:  atTop,
		get: demands,
		values: map[string]games.Demands{
			"source: {forbidden_calls: gets system}": {Forbidden: []string{"gets", "system"}},
			"source: {forbidden_calls: [qsort]}":     {Forbidden: []string{"qsort"}},
		},
		mistakes: map[string]string{"source: {forbidden_calls: »{gets}}": "forbidden_calls must be a list"},
	}.register()
}

func registerFunctionKeys() {
	const inFunctions = atTop + "source:\n  functions:\n  - "
	function := func(s *Suite) games.FunctionDemand { return s.Demands.Functions[0] }

	keyTest[games.FunctionDemand]{
		key:      "source.functions.name",
		in:       inFunctions,
		get:      function,
		values:   map[string]games.FunctionDemand{"name: f": {Name: "f"}, "name: g": {Name: "g"}},
		mistakes: map[string]string{"»returns: int": "a function needs a name"},
	}.register()

	keyTest[games.FunctionDemand]{
		key: "source.functions.parameters",
		in:  inFunctions,
		get: function,
		values: map[string]games.FunctionDemand{
			"{name: f, parameters: []}":             {Name: "f", Parameters: []string{}},
			`{name: f, parameters: ["int *", int]}`: {Name: "f", Parameters: []string{"int *", "int"}},
		},
		mistakes: map[string]string{"{name: f, parameters: [»n: int]}": "an entry of parameters must be text"},
	}.register()

	keyTest[games.FunctionDemand]{
		key: "source.functions.returns",
		in:  inFunctions,
		get: function,
		values: map[string]games.FunctionDemand{
			"{name: f, returns: void}":   {Name: "f", Returns: "void"},
			"{name: f, returns: char *}": {Name: "f", Returns: "char *"},
		},
		mistakes: map[string]string{"{name: f, »return: int}": `unknown key "return" (did you mean "returns"?)`},
	}.register()

	keyTest[games.FunctionDemand]{
		key: "source.functions.recursive",
		in:  inFunctions,
		get: function,
		values: map[string]games.FunctionDemand{
			"{name: f, recursive: true}":  {Name: "f", Recursive: true},
			"{name: f, recursive: false}": {Name: "f"},
		},
		mistakes: map[string]string{"{name: f, recursive: »maybe}": "recursive must be true or false"},
	}.register()
}
