package script

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playmark/games"
	"playmark/games/custom/internal/draw"
	"playmark/games/internal/shrink"
)

// A Generator draws the inputs of a case. It is safe for concurrent use.
type Generator struct{ script *compiled }

// NewGenerator compiles the value of the key generate.
func NewGenerator(source Source) (*Generator, error) {
	script, err := compile(source, builtins{"line": typeLine})
	if err != nil {
		return nil, err
	}
	return &Generator{script}, nil
}

func typeLine(c call) (starlark.Value, error) {
	line, err := c.line()
	if err != nil {
		return nil, err
	}
	c.lines = append(c.lines, strings.Split(strings.TrimSuffix(line, "\n"), "\n")...)
	return starlark.None, c.charge(1)
}

// An Input is what one run types.
type Input struct {
	Seed  uint32
	Lines []string
	// Printed holds what the script gave to print.
	Printed []string
}

// Text returns the lines, each with its line end.
func Text(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

func (g *Generator) generate(draws *draw.Source) (*run, error) {
	r := newRun(draws)
	_, err := g.script.program.Init(r.thread, g.script.names)
	return r, err
}

// Input returns the input that a case has for one seed.
func (g *Generator) Input(name string, seed uint32) (Input, error) {
	r, err := g.generate(draw.Seeded(name, seed))
	if err == nil {
		return Input{Seed: seed, Lines: r.lines, Printed: r.printed}, nil
	}

	mistake, _ := errors.AsType[*games.Mistake](g.script.explain(err))
	mistake.Message += fmt.Sprintf(", in case %q with seed %d", name, seed)
	if len(r.lines) > 0 {
		mistake.Message += ". The lines so far:\n" + games.Clip(Text(r.lines))
	}
	return Input{}, mistake
}

// FirstSeed returns where a case's seeds begin in an exam. Draws are smallest there.
func FirstSeed(exam uint32) uint32 { return (exam-1)*draw.Cycle + 1 }

const (
	// maxInputsMiB bounds all the inputs of a case, which are kept while a class is marked.
	maxInputsMiB = 64
	// seedsForARun is how many seeds may be tried for each run, in search of inputs that differ.
	seedsForARun = 5
)

// Inputs returns the inputs of a case, in the order of their seeds. One comes twice only if there are too few others.
func (g *Generator) Inputs(name string, firstSeed uint32, runs int) ([]Input, error) {
	var inputs, repeats []Input
	seen := map[[sha256.Size]byte]bool{}
	bytes := 0
	for i := 0; i < runs*seedsForARun && len(inputs) < runs; i++ {
		input, err := g.Input(name, firstSeed+uint32(i))
		if err != nil {
			return nil, err
		}
		text := Text(input.Lines)
		key := sha256.Sum256([]byte(text))
		if !seen[key] {
			seen[key] = true
			inputs = append(inputs, input)
		} else if len(inputs)+len(repeats) < runs {
			repeats = append(repeats, input)
		} else {
			continue
		}

		bytes += len(text)
		if bytes > maxInputsMiB<<20 {
			return nil, g.script.start().Mistakef(
				"the inputs of case %q pass the limit of %d MiB in all; lower runs or their size", name, maxInputsMiB)
		}
	}
	if bytes == 0 {
		return nil, g.script.start().Mistakef("case %q never types anything; call line", name)
	}

	inputs = append(inputs, repeats[:runs-len(inputs)]...)
	slices.SortFunc(inputs, func(a, b Input) int { return int(a.Seed-firstSeed) - int(b.Seed-firstSeed) })
	return inputs, nil
}

// Shrink returns the least input that it finds for which fails is still true, starting from that of a seed.
// It asks about each input once, and stops early if the budget says so.
func (g *Generator) Shrink(
	name string, seed uint32, budget Budget, fails func(lines []string) (bool, error),
) ([]string, error) {
	failing := draw.Seeded(name, seed)
	first, err := g.generate(failing)
	if err != nil {
		return nil, g.script.explain(err)
	}

	answers := map[[sha256.Size]byte]bool{sha256.Sum256([]byte(Text(first.lines))): true}
	spent := effort{Budget: budget}
	replay := func(values []int64) (_ []shrink.Draw, _ bool, err error) {
		draws := draw.Replaying(values, len(failing.Drawn))
		r, invalid := g.generate(draws)
		spent.addScript(r)
		if invalid != nil {
			return nil, false, nil
		}

		key := sha256.Sum256([]byte(Text(r.lines)))
		if _, isKnown := answers[key]; !isKnown {
			spent.runs++
			answers[key], err = fails(r.lines)
		}
		return draws.Drawn, answers[key], err
	}

	least, err := shrink.Draws(failing.Drawn, replay, spent.isSpent)
	if err != nil {
		return nil, err
	}
	r, err := g.generate(draw.Replaying(shrink.Values(least), len(least)))
	return r.lines, err
}
