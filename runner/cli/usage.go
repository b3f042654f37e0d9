package cli

import (
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/all"
)

// anyNumber is the most operands of a command that has no limit.
const anyNumber = math.MaxInt

// usagef reports a mistake on the command line.
func usagef(format string, args ...any) error { return games.Place{}.Mistakef(format, args...) }

// unknown refuses a word, and names the nearest valid one.
func unknown(kind, word string, valid []string) error {
	return usagef("unknown %s %q%s", kind, word, games.Suggest(word, valid))
}

func needOperands(c *cli.Context, least, most int) error {
	if least <= c.NArg() && c.NArg() <= most {
		return nil
	}
	synopsis := "playmark " + c.Command.Name + " [flags] " + c.Command.ArgsUsage
	return usagef("usage: %s", strings.TrimSpace(synopsis))
}

// needOneOf refuses a flag's value unless it is among the choices.
func needOneOf(c *cli.Context, name string, choices ...string) error {
	value := c.String(name)
	if slices.Contains(choices, value) {
		return nil
	}
	return unknown("--"+name, value, choices)
}

// notTogether refuses more than one of the flags.
func notTogether(c *cli.Context, names ...string) error {
	given := givenAmong(c, names)
	if len(given) > 1 {
		return usagef("--%s and --%s cannot be used together", given[0], given[1])
	}
	return nil
}

// onlyWith refuses the dependent flags unless the required one is given too.
func onlyWith(c *cli.Context, required string, dependent ...string) error {
	given := givenAmong(c, dependent)
	if len(given) > 0 && !c.IsSet(required) {
		return usagef("--%s needs --%s", given[0], required)
	}
	return nil
}

func givenAmong(c *cli.Context, names []string) []string {
	var given []string
	for _, name := range names {
		if c.IsSet(name) {
			given = append(given, name)
		}
	}
	return given
}

func gameNamed(name string) (*games.Game, error) {
	game := all.Named(name)
	if game == nil {
		return nil, unknown("game", name, all.Names())
	}
	return game, nil
}
