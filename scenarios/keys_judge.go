package scenarios

import (
	"gopkg.in/yaml.v3"

	"playmark/games"
)

// judgeFields name the teacher's own programs, by which cases are judged.
var judgeFields = fields[Marking]{
	{
		name: "reference",
		help: "Your own solution, as one file or a list. " +
			"It supplies the screen and files of each case without expect; see check.",
		shape: "list",
		role:  secret,
		read:  readReference,
	},
	{
		name:  "checker",
		help:  "A shell command of yours that judges each case's transcript in place of the comparison.",
		shape: "list",
		role:  secret,
		read:  func(l *loader, m *Marking, p pair) { m.Checker = l.command(p) },
	},
}

func readReference(l *loader, m *Marking, p pair) {
	paths := []pair{p}
	if p.value.Kind == yaml.SequenceNode {
		paths = l.sequence(p)
	}
	for _, path := range paths {
		m.Reference = append(m.Reference, l.attachment(path).Text)
	}
}

// checkerWords returns the words of the checker's command, any of which may be the path of a file that it needs.
func (m *Marking) checkerWords() []string {
	return commandWord().FindAllString(m.Checker, -1)
}

var commandWord = games.LazyPattern(`[^\s"';]+`)
