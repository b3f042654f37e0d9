package scenarios

import (
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// markingFields stand at the top of a document.
var markingFields = fields[Marking]{
	{"title", "text", "The assignment's name in reports.", func(l *loader, m *Marking, p pair) { m.Title = l.text(p) }},
	{"rubric", "rubric", "The criteria. Without one, each case is worth its weight.", func(l *loader, m *Marking, p pair) { m.Rubric = l.rubric(p) }},
	{"salt", "text", "Any secret text. It changes the examiner's seeds, so that they differ from those of the students' check.", func(l *loader, m *Marking, p pair) { m.Salt = l.text(p) }},
	{"runs", "count", "How many seeds the walk examiner tries; 300 by default.", func(l *loader, m *Marking, p pair) { m.Runs = int(l.number(p, 10, 100_000)) }},
	{"sanitized_runs", "count", "How many of them it tries again under the sanitizers; 30 by default.", func(l *loader, m *Marking, p pair) {
		m.SanitizedRuns = int(l.number(p, 1, 100_000))
	}},
	{"file_name", "text", "The name that the source file must have; the handout's by default.", func(l *loader, m *Marking, p pair) {
		if m.FileName = l.text(p); m.FileName != "" {
			l.plainName(p.value, "the file name", m.FileName)
		}
	}},
	{"feedback", "feedback", "What feedback shows: full (the default), output (never what was expected) or verdict (no evidence).", func(l *loader, m *Marking, p pair) {
		m.Feedback = l.choice(p, "full", "output", "verdict")
	}},
	{"compiler", "compiler", "The compilers and their flags.", func(l *loader, m *Marking, p pair) { compilerFields.readAll(l, &m.Toolchain, p) }},
	{"limits", "limits", "The limits of each run.", func(l *loader, m *Marking, p pair) { limitFields.readAll(l, &m.Limits, p) }},
	{"build", "list", "A shell command that builds the program, in place of gcc. It needs command.", func(l *loader, m *Marking, p pair) { m.Toolchain.Build = l.command(p) }},
	{"command", "list", "A shell command that starts the program. $SOURCE is its main file.", func(l *loader, m *Marking, p pair) { m.Toolchain.Command = l.command(p) }},
	{"readable", "list", "Absolute paths that the sandbox may also read, such as an interpreter's folder.", func(l *loader, m *Marking, p pair) {
		for _, item := range l.list(p).Items {
			if !strings.HasPrefix(item.Text, "/") {
				l.add(item.At.Mistakef("readable takes absolute paths, not %q", item.Text))
			}
			m.Toolchain.Readable = append(m.Toolchain.Readable, item.Text)
		}
	}},
	{"reference", "list", "Your own solution, as one file or a list. It supplies the screen and files of each case without expect.", func(l *loader, m *Marking, p pair) {
		paths := []pair{p}
		if p.value.Kind == yaml.SequenceNode {
			paths = l.sequence(p)
		}
		for _, path := range paths {
			m.Reference = append(m.Reference, l.attachment(path).Text)
		}
	}},
	{"checker", "list", "A shell command of yours that judges each case's transcript in place of the comparison.", func(l *loader, m *Marking, p pair) { m.Checker = l.command(p) }},
	{"source", "source", "What the source of a C or C++ program must have.", func(l *loader, m *Marking, p pair) { demandFields.readAll(l, &m.Demands, p) }},
}

var compilerFields = fields[Toolchain]{
	{"c", "text", "The C compiler; gcc by default.", func(l *loader, t *Toolchain, p pair) { t.C = l.text(p) }},
	{"cxx", "text", "The C++ compiler; g++ by default.", func(l *loader, t *Toolchain, p pair) { t.CXX = l.text(p) }},
	{"flags", "list", "More flags for every build, such as -std=c99.", func(l *loader, t *Toolchain, p pair) { t.Flags = l.words(p) }},
}

var limitFields = fields[Limits]{
	{"cpu_seconds", "number", "CPU time; 2 by default.", func(l *loader, m *Limits, p pair) { m.CPUSeconds = l.decimal(p, 0.1, 600) }},
	{"memory_mib", "count", "Memory; 256 by default.", func(l *loader, m *Limits, p pair) { m.MemoryMiB = int(l.number(p, 16, 65536)) }},
	{"output_kib", "count", "Screen output; 1024 by default.", func(l *loader, m *Limits, p pair) { m.OutputKiB = int(l.number(p, 1, 65536)) }},
}

var demandFields = fields[games.Demands]{
	{"functions", "functions", "Functions that must be defined.", func(l *loader, d *games.Demands, p pair) {
		for _, entry := range l.sequence(p) {
			var f games.FunctionDemand
			if functionFields.readAll(l, &f, entry); f.Name == "" {
				l.wrong(entry.value, "a function needs a name")
			}
			d.Functions = append(d.Functions, f)
		}
	}},
	{"recursion", "flag", "Whether some function must be recursive.", func(l *loader, d *games.Demands, p pair) { d.Recursion = l.flag(p) }},
	{"allocation", "flag", "Whether memory must be allocated dynamically.", func(l *loader, d *games.Demands, p pair) { d.Allocation = l.flag(p) }},
	{"required_calls", "list", "Functions that must be called.", func(l *loader, d *games.Demands, p pair) { d.Required = l.words(p) }},
	{"forbidden_calls", "list", "Functions that must not be called.", func(l *loader, d *games.Demands, p pair) { d.Forbidden = l.words(p) }},
}

var functionFields = fields[games.FunctionDemand]{
	{"name", "text", "The function's name.", func(l *loader, f *games.FunctionDemand, p pair) { f.Name = l.text(p) }},
	{"parameters", "list", `The type of each parameter, such as ["int *", int].`, func(l *loader, f *games.FunctionDemand, p pair) { f.Parameters = l.texts(p) }},
	{"returns", "text", "The type of its result.", func(l *loader, f *games.FunctionDemand, p pair) { f.Returns = l.text(p) }},
	{"recursive", "flag", "Whether it must be recursive, itself or through a function that it calls.", func(l *loader, f *games.FunctionDemand, p pair) { f.Recursive = l.flag(p) }},
}

// command reads a shell command, or a list of words that is quoted into one.
func (l *loader) command(p pair) string {
	if p.value.Kind == yaml.ScalarNode {
		return strings.TrimSpace(l.text(p))
	}
	words := l.texts(p)
	if len(words) == 0 {
		l.wrong(p.key, "%s needs a value", p.name())
	}
	return games.ShellWords(words...)
}
