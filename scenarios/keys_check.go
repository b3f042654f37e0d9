package scenarios

import "playmark/games"

// ExitCodeFact is the name under which a case expects an exit code.
const ExitCodeFact = "exit_code"

// Aspects are the parts of a run that can be taken from the reference solution.
type Aspects struct {
	Screen, Files, ExitCode bool
	// Result is the value of a call.
	Result bool
}

// Any says whether there is one at all.
func (a Aspects) Any() bool { return a != Aspects{} }

// FromReference says what the reference solution, if there is one, adds to the case's own expectation.
func (c *Case) FromReference() Aspects {
	if c.check == nil {
		return Aspects{Screen: c.Expect.Empty(), Files: c.Expect.Empty(), Result: c.Expect.Empty() && c.Call != ""}
	}
	_, expectsExitCode := findNamed(c.Expect.Facts, ExitCodeFact)
	return Aspects{
		Screen:   c.check.Screen && !c.Expect.coversScreen(),
		Files:    c.check.Files && len(c.Expect.Files) == 0,
		ExitCode: c.check.ExitCode && !expectsExitCode,
		Result:   c.Call != "" && !c.ExpectsResult(),
	}
}

var checkFields = fields[Case]{
	{
		name: "check",
		help: "What is taken from the reference, unless expect gives it: any of screen, files and exit_code. " +
			"By default, the screen and the files of a case without expect.",
		shape: "list",
		role:  secret, // the public copy expects what the reference did
		read:  readCheck,
	},
}

func readCheck(l *loader, c *Case, p pair) {
	var check Aspects
	aspects := map[string]*bool{"screen": &check.Screen, "files": &check.Files}
	if _, hasExitCode := games.FindKey(l.factKeys(), ExitCodeFact); hasExitCode || l.suite.Game == nil {
		aspects[ExitCodeFact] = &check.ExitCode
	}

	start := l.checkpoint()
	for _, item := range l.list(p).Items {
		aspect, known := aspects[item.Text]
		if !known {
			l.wrongAt(item.At, "check cannot take %q%s", item.Text, games.Suggest(item.Text, sortedKeys(aspects)))
			continue
		}
		*aspect = true
	}
	if !check.Any() && l.cleanSince(start) {
		l.wrong(p.key, "check needs a value")
	}
	c.check = &check
}
