package scenarios

import (
	"maps"
	"math"
	"strings"

	"playmark/games/custom"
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
	{
		name:  "stdin",
		help:  "All of standard input, byte for byte, as text or {file: PATH}. There is no terminal and no echo.",
		shape: "content",
		role:  changesFindings,
		read:  readStdin,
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

func readStdin(l *loader, c *Case, p pair) {
	if l.checkHasNoEngine(p) {
		c.Stdin = new(l.content(p))
	}
}

// checkHasNoEngine refuses a key that only a real program can take.
func (l *loader) checkHasNoEngine(p pair) bool {
	game := l.suite.Game
	if game != nil && game != custom.Game {
		l.wrong(p.key, "key %q belongs to the game %s, not to %s", p.name(), custom.Game.Name, game.Name)
		return false
	}
	return true
}

// content reads a text, or the bytes of {file: PATH}.
func (l *loader) content(p pair) string {
	text, path := l.textOrFile(p)
	if path != nil {
		return string(l.attachment(*path).Data)
	}
	return text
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
		files[file.name()] = l.content(file)
	}
	c.InputFiles = files
}
