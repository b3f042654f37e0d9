package script

import (
	"math"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playmark/games/custom/internal/meter"
)

// mathBuiltins are those of Python's that Starlark lacks, and that a teacher will reach for.
var mathBuiltins = builtins{"sum": sum, "round": round}

func sum(c call) (starlark.Value, error) {
	var terms starlark.Iterable
	if err := c.unpack("list", &terms); err != nil {
		return nil, err
	}

	var total starlark.Value = starlark.MakeInt(0)
	for term := range starlark.Elements(terms) {
		if truth, isTruth := term.(starlark.Bool); isTruth {
			term = countOf(truth)
		}
		err := meter.Step(c.thread)
		if err == nil {
			total, err = starlark.Binary(syntax.PLUS, total, term)
		}
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

func countOf(truth starlark.Bool) starlark.Value {
	if truth {
		return starlark.MakeInt(1)
	}
	return starlark.MakeInt(0)
}

// round rounds as printf does, since its result is mostly compared with what a program printed.
func round(c call) (starlark.Value, error) {
	var value number
	var decimals uint8
	if err := c.unpack("number", &value, "decimals?", &decimals); err != nil {
		return nil, err
	}
	if decimals == 0 {
		return starlark.NumberToInt(starlark.Float(math.RoundToEven(float64(value))))
	}
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(float64(value), 'f', int(decimals), 64), 64)
	return starlark.Float(rounded), err
}
