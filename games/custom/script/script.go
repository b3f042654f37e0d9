// Package script runs a teacher's Starlark: a [Generator] of inputs, or an [Examiner] that plays against a program.
//
//	n = integer(1, 20)              # a generator
//	line(n)
//	line(integers(n, -999, 999))
//
// All that a run of a script does follows from its case's name, its seed and what the program prints.
// It reaches no file, network or clock, and package meter bounds its steps and memory.
// Whatever goes wrong in a script is a [games.Mistake] with the place in the teacher's file.
package script

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playmark/games"
	"playmark/games/custom/internal/meter"
)

// A Source is the text of a script, and where it stands.
type Source struct {
	Text string
	File string
	// Line is the line of the file on which the text begins. It is 0 if the text is all of the file.
	Line int
	// Folded is set if the lines of the text are not those of the file.
	Folded bool
}

// place returns where a position of the text is in the file.
func (s Source) place(at syntax.Position) games.Place {
	switch {
	case s.Line == 0:
		return games.Place{File: s.File, Line: int(at.Line), Column: int(at.Col)}
	case s.Folded || at.Line == 0:
		return games.Place{File: s.File, Line: s.Line}
	}
	return games.Place{File: s.File, Line: s.Line + int(at.Line) - 1}
}

// start is the place for a mistake of the script as a whole.
func (s Source) start() games.Place { return games.Place{File: s.File, Line: max(s.Line, 1)} }

// maxSourceKiB also bounds how deeply a script can nest.
const maxSourceKiB = 256

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// A compiled script can be run any number of times, also at once.
type compiled struct {
	Source
	program *starlark.Program
	names   starlark.StringDict
	// rulesNamed holds each text that the script passes to broke as it stands.
	rulesNamed []*syntax.Literal
}

func compile(source Source, own ...builtins) (*compiled, error) {
	if len(source.Text) > maxSourceKiB<<10 {
		return nil, source.start().Mistakef("the script is longer than the limit of %d KiB", maxSourceKiB)
	}
	c := &compiled{Source: source, names: meter.Hooks()}
	for _, table := range append(own, drawBuiltins, mathBuiltins) {
		maps.Copy(c.names, table.values())
	}

	file, err := dialect.Parse(source.File, source.Text, 0)
	if err != nil {
		return nil, c.explain(err)
	}
	if err := c.inspect(file); err != nil {
		return nil, err
	}
	meter.Instrument(file)
	c.program, err = starlark.FileProgram(file, c.names.Has)
	if err != nil {
		return nil, c.explain(err)
	}
	return c, nil
}

// inspect looks at the script as it was written.
func (c *compiled) inspect(file *syntax.File) (err error) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.LoadStmt:
			err = c.place(node.Load).Mistakef("a script cannot load other files")
		case *syntax.CallExpr:
			c.noteRule(node)
		}
		return true
	})
	return err
}

func (c *compiled) noteRule(call *syntax.CallExpr) {
	function, isName := call.Fn.(*syntax.Ident)
	if !isName || function.Name != "broke" || len(call.Args) == 0 {
		return
	}
	if rule, isLiteral := call.Args[0].(*syntax.Literal); isLiteral {
		c.rulesNamed = append(c.rulesNamed, rule)
	}
}

// explain turns an error of Starlark's into the teacher's mistake.
func (c *compiled) explain(err error) error {
	if wrong, ok := errors.AsType[syntax.Error](err); ok {
		return c.place(wrong.Pos).Mistakef("%s%s", wrong.Msg, c.hintOnLine(wrong.Pos.Line))
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		var mistakes []error
		for _, wrong := range list {
			mistakes = append(mistakes, c.place(wrong.Pos).Mistakef("%s%s", wrong.Msg, c.hintOnName(wrong.Msg)))
		}
		return errors.Join(mistakes...)
	}
	if wrong, ok := errors.AsType[*starlark.EvalError](err); ok {
		return c.placeOfFailure(wrong).Mistakef("%.500s", plainly(wrong.Msg))
	}
	return c.start().Mistakef("%v", err)
}

// placeOfFailure returns the innermost place that is in the script, and not in a built-in function.
func (c *compiled) placeOfFailure(wrong *starlark.EvalError) games.Place {
	for _, frame := range slices.Backward(wrong.CallStack) {
		if frame.Pos.Filename() == c.File {
			return c.place(frame.Pos)
		}
	}
	return c.start()
}

func plainly(message string) string {
	message = strings.TrimPrefix(message, "Starlark computation cancelled: ")
	if strings.Contains(message, "frozen") {
		message += " (runs share nothing, so make it inside examine; start(later=N) plays another game in one run)"
	}
	if strings.Contains(message, "unknown conversion %") {
		message += " (Starlark's % has no widths or decimals; see round)"
	}
	return message
}

// habitsOfPython holds what Starlark lacks, and what to write in its place.
var habitsOfPython = []struct{ sign, hint string }{
	{"import ", "a script cannot import; all its names are built in"},
	{"**", "Starlark has no **; write the number out"},
	{`f"`, `Starlark has no f-strings; use "%d" % n`},
	{" is ", "Starlark has no is; use == or !="},
}

func (c *compiled) hintOnLine(number int32) string {
	lines := strings.Split(c.Text, "\n")
	if number < 1 || int(number) > len(lines) {
		return ""
	}
	for _, habit := range habitsOfPython {
		if strings.Contains(lines[number-1], habit.sign) {
			return " (" + habit.hint + ")"
		}
	}
	return ""
}

// hintOnName helps with a name that is not defined, unless Starlark already has.
func (c *compiled) hintOnName(message string) string {
	name, isUndefined := strings.CutPrefix(message, "undefined: ")
	if !isUndefined || strings.Contains(name, " ") {
		return ""
	}
	if strings.HasSuffix(strings.TrimSpace(c.Text), ".star") {
		return " (for a file, write {file: PATH})"
	}
	isHook := func(name string) bool { return strings.HasPrefix(name, "$") }
	return games.Suggest(name, slices.DeleteFunc(c.names.Keys(), isHook))
}
