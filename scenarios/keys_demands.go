package scenarios

import "playmark/games"

var fileNameFields = fields[Marking]{
	{
		name:  "file_name",
		help:  "The name that the source file must have; the handout's by default.",
		shape: "text",
		role:  changesFindings,
		read:  readFileName,
	},
}

var sourceFields = fields[Marking]{
	{
		name:  "source",
		help:  "What the source of a C or C++ program must have.",
		shape: "source",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { underSource.readMapping(l, &m.Demands, p) },
	},
}

var underSource = fields[games.Demands]{
	{
		name:  "functions",
		help:  "Functions that must be defined.",
		shape: "functions",
		read:  readFunctions,
	},
	{
		name:  "recursion",
		help:  "Whether some function must be recursive.",
		shape: "flag",
		read:  func(l *loader, d *games.Demands, p pair) { d.Recursion = l.flag(p) },
	},
	{
		name:  "allocation",
		help:  "Whether memory must be allocated dynamically.",
		shape: "flag",
		read:  func(l *loader, d *games.Demands, p pair) { d.Allocation = l.flag(p) },
	},
	{
		name:  "required_calls",
		help:  "Functions that must be called.",
		shape: "list",
		read:  func(l *loader, d *games.Demands, p pair) { d.Required = l.words(p) },
	},
	{
		name:  "forbidden_calls",
		help:  "Functions that must not be called.",
		shape: "list",
		read:  func(l *loader, d *games.Demands, p pair) { d.Forbidden = l.words(p) },
	},
}

var underFunctions = fields[games.FunctionDemand]{
	{
		name:  "name",
		help:  "The function's name.",
		shape: "text",
		read:  func(l *loader, f *games.FunctionDemand, p pair) { f.Name = l.text(p) },
	},
	{
		name:  "parameters",
		help:  `The type of each parameter, such as ["int *", int].`,
		shape: "list",
		read:  func(l *loader, f *games.FunctionDemand, p pair) { f.Parameters = l.texts(p) },
	},
	{
		name:  "returns",
		help:  "The type of its result.",
		shape: "text",
		read:  func(l *loader, f *games.FunctionDemand, p pair) { f.Returns = l.text(p) },
	},
	{
		name:  "recursive",
		help:  "Whether it must be recursive, itself or through a function that it calls.",
		shape: "flag",
		read:  func(l *loader, f *games.FunctionDemand, p pair) { f.Recursive = l.flag(p) },
	},
}

func readFileName(l *loader, m *Marking, p pair) {
	m.FileName = l.text(p)
	if m.FileName != "" {
		l.checkPlainName(p.value, "the file name", m.FileName)
	}
}

func readFunctions(l *loader, d *games.Demands, p pair) {
	for _, entry := range l.sequence(p) {
		var function games.FunctionDemand
		underFunctions.readMapping(l, &function, entry)
		if function.Name == "" {
			l.wrong(entry.value, "a function needs a name")
		}
		d.Functions = append(d.Functions, function)
	}
}
