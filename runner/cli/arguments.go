package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games"
)

// flagsFirst moves a command's flags before its operands, after which the library would ignore them.
// It also refuses unknown commands and flags, naming the nearest valid one.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	if len(args) < 2 || slices.Contains([]string{"-h", "--help", "-v", "--version"}, args[1]) {
		return args, nil
	}
	if args[1] == "help" {
		return flagsFirst(app, slices.Concat(args[:1], args[2:min(len(args), 3)], []string{"--help"}))
	}
	command := app.Command(args[1])
	if command == nil {
		var names []string
		for _, c := range app.Commands {
			names = append(names, c.Name)
		}
		return nil, usagef("unknown command %q%s", args[1], games.Suggest(args[1], names))
	}
	var flags, operands []string
	for rest := args[2:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		if arg == "--" {
			operands = append(operands, rest[1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' {
			operands = append(operands, arg)
			continue
		}
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if name == "h" || name == "help" {
			return []string{args[0], args[1], "--help"}, nil
		}
		takesValue, err := lookUpFlag(command, name)
		if err != nil {
			return nil, err
		}
		if flags = append(flags, arg); takesValue && !hasValue {
			if rest = rest[1:]; len(rest) == 0 {
				return nil, usagef("--%s needs a value", name)
			}
			flags = append(flags, rest[0])
		}
	}
	return slices.Concat(args[:2], flags, []string{"--"}, operands), nil
}

func lookUpFlag(command *cli.Command, name string) (takesValue bool, err error) {
	var names []string
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			_, isSwitch := flag.(*cli.BoolFlag)
			return !isSwitch, nil
		}
		names = append(names, "--"+flag.Names()[0])
	}
	return false, usagef("%s has no flag --%s%s", command.Name, name, games.Suggest("--"+name, names))
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func textFlag(name, usage, usual string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Value: usual}
}

func listFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, KeepSpace: true}
}

// A decimal is a flag's number. The library's own would read 010 as eight.
type decimal struct{ value, least, most uint32 }

func (d *decimal) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 32)
	if d.value = uint32(n); err != nil || d.value < d.least || d.value > d.most {
		return fmt.Errorf("it must be a whole number from %d to %d", d.least, d.most)
	}
	return nil
}

func (d *decimal) String() string { return "" }

func numberFlag(name, usage string, least, most uint32) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &decimal{least: least, most: most}}
}

func seedFlag(usage string) cli.Flag { return numberFlag("seed", usage, 0, math.MaxUint32) }

func jobsFlag() cli.Flag {
	return numberFlag("jobs", "work on `N` things at once (default: the number of cores)", 1, 1024)
}

// number returns a number flag's value, or 0 if it was not given.
func number(c *cli.Context, name string) int { return int(c.Generic(name).(*decimal).value) }

// seed returns nil if the flag was not given.
func seed(c *cli.Context) *uint32 {
	if !c.IsSet("seed") {
		return nil
	}
	return new(uint32(number(c, "seed")))
}

func choice(c *cli.Context, name string, choices ...string) (string, error) {
	value := c.String(name)
	if !slices.Contains(choices, value) {
		return "", usagef("unknown --%s %q%s", name, value, games.Suggest(value, choices))
	}
	return value, nil
}

// needOperands checks their number; most is -1 for any.
func needOperands(c *cli.Context, least, most int) error {
	if n := c.NArg(); n < least || most >= 0 && n > most {
		return usagef("usage: %s", strings.TrimSpace("playmark "+c.Command.Name+" [flags] "+c.Command.ArgsUsage))
	}
	return nil
}

// exclusive refuses more than one of the flags.
func exclusive(c *cli.Context, names ...string) error {
	given := slices.DeleteFunc(names, func(name string) bool { return !c.IsSet(name) })
	if len(given) > 1 {
		return usagef("--%s and --%s cannot be used together", given[0], given[1])
	}
	return nil
}

// needs refuses any of the dependent flags without the first.
func needs(c *cli.Context, name string, dependent ...string) error {
	if i := slices.IndexFunc(dependent, c.IsSet); i >= 0 && !c.IsSet(name) {
		return usagef("--%s needs --%s", dependent[i], name)
	}
	return nil
}
