package scenarios

import (
	"maps"
	"math"
	"strings"
)

// inputFields say what a case types.
var inputFields = fields[Case]{
	{
		name:  "input",
		help:  "Lines to type exactly as written, in place of the game's own script.",
		shape: "list",
		role:  changesFindings,
		read:  readInput,
	},
}

// launchFields say what a program finds when it starts.
var launchFields = fields[Case]{
	{
		name:  "clock",
		help:  "The time that a real program sees, in seconds; the seed by default.",
		shape: "seed",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.Clock = new(l.wholeNumber(p, 0, math.MaxUint32)) },
	},
	{
		name:  "args",
		help:  "The arguments of a real program.",
		shape: "list",
		role:  changesFindings,
		read:  readArgs,
	},
	{
		name:  "input_files",
		help:  "Files for the program's working folder: each name with its text, or with {file: PATH}.",
		shape: "files",
		role:  changesFindings,
		read:  readInputFiles,
	},
}

func readInput(l *loader, c *Case, p pair) {
	c.Plan.RawInput = true
	for _, text := range l.texts(p) {
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		c.Input = append(c.Input, lines...)
	}
}

func readArgs(l *loader, c *Case, p pair) {
	c.Args = l.words(p)
	if strings.Contains(strings.Join(c.Args, ""), "\x00") {
		l.wrong(p.value, "an argument cannot hold NUL")
	}
}

// readInputFiles adds a case's files to those of its document.
func readInputFiles(l *loader, c *Case, p pair) {
	files := map[string]string{}
	maps.Copy(files, c.InputFiles)

	for _, file := range l.namedFiles(p) {
		text, path := l.textOrFile(file)
		if path != nil {
			text = string(l.attachment(*path).Data)
		}
		files[file.name()] = text
	}
	c.InputFiles = files
}
