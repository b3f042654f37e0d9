package cli

import (
	"fmt"
	"math"
	"strconv"

	"github.com/urfave/cli/v2"
)

const mostJobs = 1024

// The kinds of flag.

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func isSwitch(flag cli.Flag) bool {
	_, ok := flag.(*cli.BoolFlag)
	return ok
}

func textFlag(name, usage, byDefault string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Value: byDefault}
}

func listFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, KeepSpace: true}
}

func numberFlag(name, usage string, least, most uint32) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &decimal{least: least, most: most}}
}

// A decimal is a flag's number. The library's own would read 010 as eight.
type decimal struct{ value, least, most uint32 }

func (d *decimal) Set(text string) error {
	parsed, err := strconv.ParseUint(text, 10, 32)
	value := uint32(parsed)
	if err != nil || value < d.least || value > d.most {
		return fmt.Errorf("it must be a whole number from %d to %d", d.least, d.most)
	}
	d.value = value
	return nil
}

// String is empty so that the help text shows no default.
func (d *decimal) String() string { return "" }

// number returns a number flag's value, or 0 if it was not given.
func number(c *cli.Context, name string) int { return int(c.Generic(name).(*decimal).value) }

// The flags that several commands have.

func seedFlag(usage string) cli.Flag { return numberFlag("seed", usage, 0, math.MaxUint32) }

// givenSeed returns nil if --seed was not given.
func givenSeed(c *cli.Context) *uint32 {
	if !c.IsSet("seed") {
		return nil
	}
	return new(uint32(number(c, "seed")))
}

func jobsFlag() cli.Flag {
	return numberFlag("jobs", "work on `N` things at once (default: the number of cores)", 1, mostJobs)
}

func noSandboxFlag() cli.Flag {
	return switchFlag("no-sandbox", "run programs even if this machine cannot isolate them")
}

func dictionaryFlag() cli.Flag {
	return textFlag("dictionary", "use the word list `FILE` (default: the bundled English one)", "")
}

func encodingFlag() cli.Flag {
	return textFlag("encoding", "read text files without a byte-order mark as `NAME`, such as gbk", "")
}

func revertFlag() cli.Flag {
	return listFlag("revert", "let the given work of `ID` replace later work or a repair")
}
