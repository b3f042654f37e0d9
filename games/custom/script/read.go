package script

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"golang.org/x/text/width"

	"playmark/games"
	"playmark/games/custom/internal/meter"
)

// readBuiltins read a program's output.
var readBuiltins = builtins{"numbers": readNumbers, "find": find, "grid": readGrid}

var numberPattern = games.LazyPattern(`\d+(\.\d+)?([eE][-+]\d+)?`)

func readNumbers(c call) (starlark.Value, error) {
	var text string
	if err := c.unpack("text", &text); err != nil {
		return nil, err
	}
	if err := meter.Read(c.thread, text); err != nil {
		return nil, err
	}
	text = strings.ReplaceAll(width.Fold.String(text), "−", "-")

	var numbers []starlark.Value
	for _, span := range numberPattern().FindAllStringIndex(text, -1) {
		digits := text[span[0]:span[1]]
		if endsInSign(text[:span[0]]) {
			digits = "-" + digits
		}
		numbers = append(numbers, numberOf(digits))
	}
	return starlark.NewList(numbers), c.charge(len(numbers))
}

var joinsADash = games.LazyPattern(`[-\w)\]]`)

// endsInSign tells the minus of "is -3" from the dashes of "1-100" and "---3---".
func endsInSign(before string) bool {
	rest, endsInDash := strings.CutSuffix(before, "-")
	return endsInDash && (rest == "" || !joinsADash().MatchString(rest[len(rest)-1:]))
}

func numberOf(digits string) starlark.Value {
	const longestWhole = 1000
	if !strings.ContainsAny(digits, ".eE") && len(digits) <= longestWhole {
		whole, _ := new(big.Int).SetString(digits, 10)
		return starlark.MakeBigInt(whole)
	}
	value, _ := strconv.ParseFloat(digits, 64) // too large a number is infinite
	return starlark.Float(value)
}

// find returns every match as Python's re.findall does: its text, or its one group, or a tuple of its groups.
func find(c call) (starlark.Value, error) {
	var pattern, text string
	if err := c.unpack("pattern", &pattern, "text", &text); err != nil {
		return nil, err
	}
	if err := meter.Read(c.thread, text); err != nil {
		return nil, err
	}
	compiled, err := c.pattern(pattern)
	if err != nil {
		return nil, c.wrong("%v", err)
	}

	var found []starlark.Value
	for _, match := range compiled.FindAllStringSubmatch(text, -1) {
		found = append(found, valueOfMatch(match))
	}
	return starlark.NewList(found), c.charge(len(found) * (1 + compiled.NumSubexp()))
}

// pattern compiles a regular expression, unless it is the one that the run used last.
func (r *run) pattern(text string) (_ *regexp.Regexp, err error) {
	if r.lastPattern == nil || r.lastPattern.String() != text {
		r.lastPattern, err = regexp.Compile(text)
	}
	return r.lastPattern, err
}

func valueOfMatch(match []string) starlark.Value {
	if len(match) <= 2 {
		return starlark.String(match[len(match)-1])
	}
	return starlark.Tuple(textValues(match[1:]))
}

func textValues(texts []string) []starlark.Value {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return values
}

func readGrid(c call) (starlark.Value, error) {
	var text, cells string
	if err := c.unpack("text", &text, "cells?", &cells); err != nil {
		return nil, err
	}
	if err := meter.Read(c.thread, text); err != nil {
		return nil, err
	}

	var rows []starlark.Value
	for _, row := range lastGrid(text, alphabet(cells)) {
		if err := c.charge(len(row)); err != nil {
			return nil, err
		}
		rows = append(rows, starlark.NewList(textValues(row)))
	}
	return starlark.NewList(rows), nil
}
