package script

import (
	"math"

	"go.starlark.net/starlark"
)

// drawBuiltins are in both kinds of script.
var drawBuiltins = builtins{
	"integer":  drawInteger,
	"integers": drawIntegers,
	"real":     drawReal,
	"text":     drawText,
	"choice":   drawChoice,
	"shuffled": drawShuffled,
}

// mayDraw is asked before so many draws are made.
func (c call) mayDraw(count int) error {
	if c.draws == nil {
		return c.wrong("%v", errAtTopLevel)
	}
	return c.charge(count)
}

func (c call) quantity(low, high int64) (int64, error) {
	if low > high {
		return 0, c.wrong("the lower bound %d is above the upper bound %d", low, high)
	}
	if err := c.mayDraw(1); err != nil {
		return 0, err
	}
	return c.draws.Quantity(low, high)
}

func drawInteger(c call) (starlark.Value, error) {
	var low, high int64
	if err := c.unpack("low", &low, "high", &high); err != nil {
		return nil, err
	}
	value, err := c.quantity(low, high)
	return starlark.MakeInt64(value), err
}

func drawIntegers(c call) (starlark.Value, error) {
	var count int
	var low, high int64
	if err := c.unpack("n", &count, "low", &low, "high", &high); err != nil {
		return nil, err
	}
	if count < 0 {
		return nil, c.wrong("cannot draw %d numbers", count)
	}
	if err := c.mayDraw(count); err != nil {
		return nil, err
	}

	values := make([]starlark.Value, count)
	for i := range values {
		value, err := c.quantity(low, high)
		if err != nil {
			return nil, err
		}
		values[i] = starlark.MakeInt64(value)
	}
	return starlark.NewList(values), nil
}

// A number is an argument that may be whole or not.
type number float64

func (n *number) Unpack(value starlark.Value) error {
	if whole, isWhole := value.(starlark.Int); isWhole {
		value = whole.Float()
	}
	return starlark.UnpackPositionalArgs("a number", starlark.Tuple{value}, nil, 1, (*starlark.Float)(n))
}

// maxDigits is how many decimal digits a float holds exactly.
const maxDigits = 15

// drawReal draws a count of the last decimal place, so that a real shrinks as a whole number does.
func drawReal(c call) (starlark.Value, error) {
	var low, high number
	decimals := 2
	if err := c.unpack("low", &low, "high", &high, "decimals?", &decimals); err != nil {
		return nil, err
	}
	scale := math.Pow10(decimals)
	hasRoom := max(math.Abs(float64(low)), math.Abs(float64(high)), 1)*scale <= math.Pow10(maxDigits)
	if decimals < 0 || !hasRoom {
		return nil, c.wrong("decimals must be 0 or more, and the numbers may have %d digits in all", maxDigits)
	}

	least, most := math.Round(float64(low)*scale), math.Round(float64(high)*scale)
	if least/scale < float64(low) {
		least++
	}
	if most/scale > float64(high) {
		most--
	}
	if least > most {
		return nil, c.wrong("no number from %v to %v has %d decimals", low, high, decimals)
	}

	units, err := c.quantity(int64(least), int64(most))
	if decimals == 0 {
		return starlark.MakeInt64(units), err
	}
	return starlark.Float(float64(units) / scale), err
}

func drawText(c call) (starlark.Value, error) {
	var alphabet string
	var shortest, longest int32
	if err := c.unpack("letters", &alphabet, "shortest", &shortest, "longest", &longest); err != nil {
		return nil, err
	}
	if alphabet == "" || shortest < 0 {
		return nil, c.wrong("needs at least one letter, and lengths of 0 or more")
	}
	length, err := c.quantity(int64(shortest), int64(longest))
	if err != nil {
		return nil, err
	}
	if err := c.mayDraw(int(length)); err != nil {
		return nil, err
	}

	letters := []rune(alphabet)
	text := make([]rune, length)
	for i := range text {
		index, err := c.draws.Index(len(letters))
		if err != nil {
			return nil, err
		}
		text[i] = letters[index]
	}
	return starlark.String(text), nil
}

// items returns the one argument of a call as something to pick from. A text stands for its letters.
func (c call) items() (starlark.Indexable, error) {
	var value starlark.Value
	if err := c.unpack("list", &value); err != nil {
		return nil, err
	}
	switch value := value.(type) {
	case starlark.String:
		return lettersOf(string(value)), c.charge(len(value))
	case starlark.Indexable:
		return value, nil
	}
	return nil, c.wrong("got %s, want a list", value.Type())
}

func lettersOf(text string) (letters starlark.Tuple) {
	for _, letter := range text {
		letters = append(letters, starlark.String(letter))
	}
	return letters
}

func drawChoice(c call) (starlark.Value, error) {
	items, err := c.items()
	if err != nil {
		return nil, err
	}
	if items.Len() == 0 {
		return nil, c.wrong("the list is empty")
	}
	if err := c.mayDraw(1); err != nil {
		return nil, err
	}
	index, err := c.draws.Index(items.Len())
	return items.Index(index), err
}

// drawShuffled leaves the list in its order when all its draws are 0, so that is what a shuffle shrinks to.
func drawShuffled(c call) (starlark.Value, error) {
	items, err := c.items()
	if err != nil {
		return nil, err
	}
	if err := c.mayDraw(items.Len()); err != nil {
		return nil, err
	}

	shuffled := make([]starlark.Value, items.Len())
	for i := range shuffled {
		shuffled[i] = items.Index(i)
	}
	for i := range len(shuffled) - 1 {
		ahead, err := c.draws.Index(len(shuffled) - i)
		if err != nil {
			return nil, err
		}
		shuffled[i], shuffled[i+ahead] = shuffled[i+ahead], shuffled[i]
	}
	return starlark.NewList(shuffled), nil
}
