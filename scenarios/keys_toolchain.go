package scenarios

import "strings"

// A Toolchain says how a program is built and started. Empty fields mean the defaults.
type Toolchain struct {
	C, CXX         string
	Flags          []string
	Build, Command string
	Readable       []string
	// Support holds the teacher's files that join every build, by their paths there.
	Support map[string][]byte
	// Calls holds each distinct call of the cases.
	Calls []string
}

var compilerFields = fields[Marking]{
	{
		name:  "compiler",
		help:  "The compilers and their flags.",
		shape: "compiler",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { underCompiler.readMapping(l, &m.Toolchain, p) },
	},
}

var underCompiler = fields[Toolchain]{
	{
		name:  "c",
		help:  "The C compiler; gcc by default.",
		shape: "text",
		read:  func(l *loader, t *Toolchain, p pair) { t.C = l.text(p) },
	},
	{
		name:  "cxx",
		help:  "The C++ compiler; g++ by default.",
		shape: "text",
		read:  func(l *loader, t *Toolchain, p pair) { t.CXX = l.text(p) },
	},
	{
		name:  "flags",
		help:  "More flags for every build, such as -std=c99.",
		shape: "list",
		read:  func(l *loader, t *Toolchain, p pair) { t.Flags = l.words(p) },
	},
}

// commandFields build and start a program in the teacher's own way.
var commandFields = fields[Marking]{
	{
		name:  "build",
		help:  "A shell command that builds the program, in place of gcc. It needs command.",
		shape: "list",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { m.Toolchain.Build = l.command(p) },
	},
	{
		name:  "command",
		help:  "A shell command that starts the program. $SOURCE is its main file.",
		shape: "list",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { m.Toolchain.Command = l.command(p) },
	},
	{
		name:  "readable",
		help:  "Absolute paths that the sandbox may also read, such as an interpreter's folder.",
		shape: "list",
		role:  changesFindings,
		read:  readReadable,
	},
	supportField,
}

func readReadable(l *loader, m *Marking, p pair) {
	for _, path := range l.list(p).Items {
		if !strings.HasPrefix(path.Text, "/") {
			l.wrongAt(path.At, "readable takes absolute paths, not %q", path.Text)
		}
		m.Toolchain.Readable = append(m.Toolchain.Readable, path.Text)
	}
}

func (l *loader) checkToolchain(s *Suite) {
	if s.Toolchain.Build != "" && s.Toolchain.Command == "" {
		l.wrongAt(s.At, "build needs command, which starts what was built")
	}
	l.checkSupportFiles(s)
	l.linkCalls(s)
}
