package script

import (
	"errors"
	"fmt"
	"regexp"

	"go.starlark.net/starlark"

	"playmark/games/custom/internal/draw"
	"playmark/games/custom/internal/meter"
)

// A run is the state of one run of a script, which its built-in functions share.
type run struct {
	thread *starlark.Thread
	// draws is nil while the top level of an examiner runs.
	draws *draw.Source
	// printed holds the first lines that the script gave to print.
	printed []string

	// lines is what a generator has typed.
	lines []string
	// table is where an examiner plays.
	table *table
	// lastPattern saves compiling a pattern in each turn of a loop.
	lastPattern *regexp.Regexp
}

const (
	runKey     = "run"
	maxPrinted = 200
)

func newRun(draws *draw.Source) *run {
	r := &run{thread: meter.NewThread(), draws: draws}
	r.thread.SetLocal(runKey, r)
	r.thread.Print = func(_ *starlark.Thread, line string) {
		if len(r.printed) < maxPrinted {
			r.printed = append(r.printed, line)
		}
	}
	return r
}

// A call is one call of a built-in function.
type call struct {
	*run
	name  string
	args  starlark.Tuple
	named []starlark.Tuple
}

// unpack reads the arguments as [starlark.UnpackArgs] does.
func (c call) unpack(namesAndTargets ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.named, namesAndTargets...)
}

func (c call) wrong(format string, args ...any) error {
	return fmt.Errorf("%s: %s", c.name, fmt.Sprintf(format, args...))
}

// charge counts so many values that the call is about to build.
func (c call) charge(values int) error {
	const bytesOfAValue = 32
	return meter.Charge(c.thread, int64(values), bytesOfAValue)
}

type builtin func(call) (starlark.Value, error)

// builtins are functions by the names that scripts know.
type builtins map[string]builtin

func (table builtins) values() starlark.StringDict {
	values := starlark.StringDict{}
	for name, function := range table {
		values[name] = starlark.NewBuiltin(name, function.call)
	}
	return values
}

func (f builtin) call(
	thread *starlark.Thread, self *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
) (starlark.Value, error) {
	return f(call{run: thread.Local(runKey).(*run), name: self.Name(), args: args, named: named})
}

var errAtTopLevel = errors.New("this can be called only while examine runs, and not at the top level")
