package scenarios

import (
	"os"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/testfiles"
)

// testsFields name folders of .in and .out files. Each pair becomes a case, as if it had been written out.
var testsFields = fields[Suite]{
	{
		name: "tests",
		help: "A folder with a case for each NAME.in, which is its stdin. " +
			"NAME.out or NAME.ans is its screen; without one, the reference supplies that.",
		shape: "text",
		role:  changesFindings,
		read:  func(_ *loader, s *Suite, p pair) { s.testFolders = append(s.testFolders, testFolder{pair: p}) },
	},
	{
		name:  "hidden_tests",
		help:  "The same for hidden cases, which are named hidden-NAME.",
		shape: "text",
		role:  changesFindings,
		read: func(_ *loader, s *Suite, p pair) {
			s.testFolders = append(s.testFolders, testFolder{pair: p, hidden: true})
		},
	},
}

// A testFolder is one of those keys. It is read after the written cases, so that it does not change their numbers.
type testFolder struct {
	pair
	hidden bool
}

func (l *loader) readTests(folder testFolder, settings games.Settings) {
	dir := withSlashes(l.text(folder.pair))
	if dir == "" || !l.checkHasNoEngine(folder.pair) {
		return
	}
	// Below the suite's own folder lie submissions and results. The other key's tests may be hidden.
	isSuitesFolder := path.Clean(dir) == "."
	skip := func(below string) bool { return isSuitesFolder || l.isTestFolder(below) }

	tests, problems := testfiles.Find(l.file.Resolve(dir), dir, skip)
	for _, problem := range problems {
		l.wrong(folder.value, "%s", problem)
	}

	hasJudge := l.suite.Reference != nil || l.suite.Checker != ""
	for _, test := range tests {
		if test.Output == "" && l.options.Updating {
			test.Output = strings.TrimSuffix(test.Input, path.Ext(test.Input)) + ".out"
		}
		if test.Output == "" && !hasJudge {
			l.wrong(folder.value, "%s has no .out or .ans file, and the suite no reference to supply one", test.Input)
		}
		l.readCase(folder.caseFor(test), settings)
	}
}

func (l *loader) isTestFolder(folder string) bool {
	info, _ := os.Stat(folder) // nil is the same as no file
	return slices.ContainsFunc(l.suite.testFolders, func(named testFolder) bool {
		other, _ := os.Stat(l.file.Resolve(named.value.Value))
		return os.SameFile(info, other)
	})
}

// caseFor writes a test out as a case, all of it at the place of the folder's name.
func (f testFolder) caseFor(test testfiles.Test) *yaml.Node {
	at := func(n yaml.Node) *yaml.Node {
		n.Line, n.Column = f.value.Line, f.value.Column
		return &n
	}
	text := func(value string) *yaml.Node { return at(yaml.Node{Kind: yaml.ScalarNode, Value: value}) }
	mapping := func(content ...*yaml.Node) *yaml.Node { return at(yaml.Node{Kind: yaml.MappingNode, Content: content}) }

	if f.hidden {
		test.Name = "hidden-" + test.Name
	}
	keys := []*yaml.Node{text("name"), text(test.Name), text("stdin"), mapping(text("file"), text(test.Input))}
	if f.hidden {
		keys = append(keys, text("hidden"), text("true"))
	}
	if test.Output != "" {
		keys = append(keys, text("expect"), mapping(text("screen_file"), text(test.Output)))
	}
	return mapping(keys...)
}
