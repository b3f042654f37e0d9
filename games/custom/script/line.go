package script

import (
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"playmark/games/custom/internal/meter"
)

// line returns the arguments of a call as one line to type: with blanks between them, and lists flattened.
func (c call) line() (string, error) {
	if len(c.named) > 0 {
		return "", c.wrong("takes no named arguments")
	}
	if err := meter.ChargeText(c.thread, c.args); err != nil {
		return "", err
	}
	words, err := c.appendWords(nil, c.args)
	return strings.Join(words, " "), err
}

func (c call) appendWords(words []string, value starlark.Value) (_ []string, err error) {
	switch value := value.(type) {
	case starlark.String:
		return append(words, string(value)), nil
	case starlark.Int, starlark.Bool:
		return append(words, value.String()), nil
	case starlark.Float:
		return append(words, decimal(float64(value))), nil
	case starlark.Mapping:
		// A dict could be walked, but its keys are hardly what was meant.
	case starlark.Iterable:
		for item := range starlark.Elements(value) {
			words, err = c.appendWords(words, item)
			if err != nil {
				return nil, err
			}
		}
		return words, nil
	}
	return nil, c.wrong("cannot type a value of the type %s", value.Type())
}

// decimal writes a number as a person would type it, never with an exponent.
func decimal(value float64) string {
	return strconv.FormatFloat(value, 'f', -1, 64)
}
