package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playmark/games"
	"playmark/games/custom/internal/meter"
)

// A table is a match while it is played.
type table struct {
	Match
	examiner *Examiner
	// last is the program that the script turned to last. No other is running.
	last *program
	// starts and lines count all that the script has started and typed.
	starts, lines int

	// Each of these ends the match.
	badEnding []games.Finding
	broken    *games.Finding
	unsure    string
	failure   error
}

// The limits of one match.
const (
	maxStarts = 100
	maxLines  = 10_000
)

// errOver unwinds the script. The table says why the match is over.
var errOver = errors.New("the match is over")

var playBuiltins = builtins{"start": atTable(start), "broke": atTable(broke), "unsure": atTable(unsure)}

func atTable(f builtin) builtin {
	return func(c call) (starlark.Value, error) {
		if c.table == nil {
			return nil, c.wrong("%v", errAtTopLevel)
		}
		return f(c)
	}
}

func start(c call) (starlark.Value, error) {
	var args starlark.Iterable = starlark.Tuple{}
	var later uint16
	files := new(starlark.Dict)
	if err := c.unpack("args?", &args, "files?", &files, "later?", &later); err != nil {
		return nil, err
	}

	launch := c.table.Launch
	launch.Clock = c.table.Seed + uint32(later)
	if err := c.addArgs(&launch, args); err != nil {
		return nil, err
	}
	if err := c.addFiles(&launch, files); err != nil {
		return nil, err
	}

	p := &program{launch: launch}
	return p, c.turnTo(p)
}

func (c call) addArgs(launch *games.Launch, args starlark.Value) (err error) {
	if err := meter.ChargeText(c.thread, args); err != nil {
		return err
	}
	launch.Args, err = c.appendWords(slices.Clone(launch.Args), args)
	if strings.Contains(strings.Join(launch.Args, ""), "\x00") {
		return c.wrong("an argument cannot hold NUL")
	}
	return err
}

func (c call) addFiles(launch *games.Launch, files *starlark.Dict) error {
	all := map[string]string{}
	maps.Copy(all, launch.Files)
	for key, value := range files.Entries() {
		name, _ := starlark.AsString(key)
		text, isText := starlark.AsString(value)
		if !isPlainName(name) {
			return c.wrong("the file name %.70s must be a plain name, without a folder", key)
		}
		if !isText {
			return c.wrong("the file %q must be given as text, not as %s", name, value.Type())
		}
		all[name] = text
	}
	launch.Files = all
	return nil
}

func isPlainName(name string) bool {
	const maxBytes = 200
	return filepath.IsLocal(name) && name != "." && len(name) <= maxBytes && !strings.ContainsAny(name, "/\\\x00")
}

func broke(c call) (starlark.Value, error) {
	var rule, message string
	if err := c.unpack("rule", &rule, "message?", &message); err != nil {
		return nil, err
	}
	if err := c.table.examiner.checkRule(rule); err != nil {
		return nil, c.wrong("%v", err)
	}
	message = fmt.Sprintf("%s: %.1000s", c.table.context(), cmp.Or(message, "the rule is broken."))
	c.table.broken = &games.Finding{Code: RulePrefix + rule, Message: message}
	return nil, errOver
}

func unsure(c call) (starlark.Value, error) {
	var reason string
	if err := c.unpack("reason", &reason); err != nil {
		return nil, err
	}
	c.table.unsure = fmt.Sprintf("%.1000s", cmp.Or(reason, "no reason is given"))
	return nil, errOver
}

func (t *table) context() string { return fmt.Sprintf("With seed %d", t.Seed) }

// turnTo makes a program the one that runs. Only one can, so the other is stopped; it is started again,
// and taken through the same lines, if the script comes back to it.
func (c call) turnTo(p *program) error {
	t := c.table
	if t.last == p && p.isRunning() {
		return nil
	}
	t.starts++
	if t.starts > maxStarts {
		return c.wrong("the script passed its limit of %d starts of the program in one run", maxStarts)
	}

	t.leave()
	if t.isOver() {
		return errOver
	}
	t.last = p
	p.begin(t.Runner)
	return t.checkOn(p)
}

// leave stops the program that runs, if any.
func (t *table) leave() {
	if t.last != nil && t.last.isRunning() {
		t.last.interrupt()
		t.checkOn(t.last)
	}
}

func (t *table) isOver() bool { return t.failure != nil || t.badEnding != nil }

// checkOn ends the match if a program has ended badly. What it printed before a crash is no fair thing to judge.
func (t *table) checkOn(p *program) error {
	if p.isRunning() {
		return nil
	}
	t.failure = cmp.Or(t.failure, p.failure)
	if t.badEnding == nil {
		t.badEnding = games.RunFindings(p.transcript, t.context(), false)
	}
	if t.isOver() {
		return errOver
	}
	return nil
}

func (t *table) excerpt() string {
	if t.last == nil {
		return ""
	}
	return games.Excerpt(t.last.transcript)
}

func (t *table) given() string {
	if t.last == nil {
		return ""
	}
	return games.DescribeGiven(t.last.launch.Args, t.last.launch.Files)
}
