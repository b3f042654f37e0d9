package scenarios

func init() {
	toolchain := func(s *Suite) Toolchain { return s.Toolchain }

	keyTest[Toolchain]{
		key:      "compiler",
		in:       atTop,
		get:      toolchain,
		values:   map[string]Toolchain{"compiler: {}": {}, "compiler: {c: cc, cxx: c++}": {C: "cc", CXX: "c++"}},
		mistakes: map[string]string{"compiler: »gcc": "compiler must be a mapping"},
	}.register()

	keyTest[Toolchain]{
		key:      "compiler.c",
		in:       atTop,
		get:      toolchain,
		values:   map[string]Toolchain{"compiler: {c: clang}": {C: "clang"}, "compiler: {c: cc}": {C: "cc"}},
		mistakes: map[string]string{"compiler: {c: »[gcc, -O2]}": "c must be a single value"},
	}.register()

	keyTest[Toolchain]{
		key:      "compiler.cxx",
		in:       atTop,
		get:      toolchain,
		values:   map[string]Toolchain{"compiler: {cxx: c++}": {CXX: "c++"}, "compiler: {cxx: g++}": {CXX: "g++"}},
		mistakes: map[string]string{"compiler: {»cx: g++}": `unknown key "cx" (did you mean`},
	}.register()

	keyTest[Toolchain]{
		key: "compiler.flags",
		in:  atTop,
		get: toolchain,
		values: map[string]Toolchain{
			"compiler: {flags: -std=c99 -lm}": {Flags: []string{"-std=c99", "-lm"}},
			"compiler: {flags: [-DA=b c]}":    {Flags: []string{"-DA=b c"}},
		},
		mistakes: map[string]string{"compiler: {flags: »{std: c99}}": "flags must be a list"},
	}.register()

	keyTest[Toolchain]{
		key: "build",
		in:  atTop + "command: ./a\n",
		get: toolchain,
		values: map[string]Toolchain{
			"build: |\n  make a\n": {Build: "make a", Command: "./a"},
			"build: [make, a b]":   {Build: "make 'a b'", Command: "./a"},
		},
		mistakes: map[string]string{
			"»build:": "build needs a value",
			"---\n»game: custom\nbuild: make\ncases: [{}]": "build needs command",
		},
	}.register()

	keyTest[Toolchain]{
		key: "command",
		in:  atTop,
		get: toolchain,
		values: map[string]Toolchain{
			"command: python3 $SOURCE": {Command: "python3 $SOURCE"},
			"command: [java, Main]":    {Command: "java Main"},
		},
		mistakes: map[string]string{"»command: []": "command needs a value"},
	}.register()

	keyTest[Toolchain]{
		key: "readable",
		in:  atTop,
		get: toolchain,
		values: map[string]Toolchain{
			"readable: /opt/my jdk":      {Readable: []string{"/opt/my jdk"}},
			"readable: [/opt/a, /opt/b]": {Readable: []string{"/opt/a", "/opt/b"}},
		},
		mistakes: map[string]string{"readable: [/opt, »~/lib]": `readable takes absolute paths, not "~/lib"`},
	}.register()
}
