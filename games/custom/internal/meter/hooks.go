package meter

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An operand stands in for the right side of + or *. Starlark does not know its type, and so asks it for the result.
type operand struct {
	starlark.Value
	thread *starlark.Thread
	// extends is set for +=, which changes a list in place.
	extends bool
}

func asOperand(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	return operand{Value: value, thread: thread}, nil
}

func asExtension(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	return operand{Value: value, thread: thread, extends: true}, nil
}

func (o operand) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	list, isList := left.(*starlark.List)
	if isList && o.extends {
		return list, o.extend(list)
	}

	var err error
	if op == syntax.STAR {
		err = o.chargeProduct(left)
	} else {
		err = Charge(o.thread, 1, sizeOf(left)+sizeOf(o.Value))
	}
	if err != nil {
		return nil, err
	}
	return starlark.Binary(op, left, o.Value)
}

func (o operand) extend(list *starlark.List) error {
	if err := Charge(o.thread, 1, sizeOf(o.Value)); err != nil {
		return err
	}
	method, _ := list.Attr("extend")
	_, err := starlark.Call(o.thread, method, starlark.Tuple{o.Value}, nil)
	return err
}

func (o operand) chargeProduct(left starlark.Value) error {
	leftCount, leftIsCount := left.(starlark.Int)
	rightCount, rightIsCount := o.Value.(starlark.Int)
	switch {
	case leftIsCount && rightIsCount && 8*(sizeOf(left)+sizeOf(o.Value)) > maxIntegerBits:
		return errInteger
	case leftIsCount && rightIsCount:
		return Charge(o.thread, 1, sizeOf(left)+sizeOf(o.Value))
	case leftIsCount:
		return Charge(o.thread, saturated(leftCount), sizeOf(o.Value))
	case rightIsCount:
		return Charge(o.thread, saturated(rightCount), sizeOf(left))
	}
	return nil
}

func saturated(count starlark.Int) int64 {
	small, fits := count.Int64()
	if fits {
		return small
	}
	return int64(count.Sign()) * (maxBytes + 1)
}

func afterMaking(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	return value, Charge(thread, 1, sizeOf(value))
}

func beforeFormatting(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	return value, ChargeText(thread, value)
}

// beforeSearching counts the search of a long list or text as steps.
func beforeSearching(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	const bytesInAStep = 1024
	switch value.(type) {
	case *starlark.List, starlark.Tuple, starlark.String:
		return value, addSteps(thread, sizeOf(value)/bytesInAStep)
	}
	return value, nil
}

// A sliced stands in for a list that is about to be copied in part.
type sliced struct {
	starlark.Sliceable
	thread *starlark.Thread
}

func beforeSlicing(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	if sequence, ok := value.(starlark.Sliceable); ok {
		return sliced{sequence, thread}, nil
	}
	return value, nil
}

func (s sliced) Slice(start, end, step int) starlark.Value {
	part := s.Sliceable.Slice(start, end, step)
	_, isText := part.(starlark.String)
	sharesItsBytes := isText && step == 1
	if !sharesItsBytes {
		Charge(s.thread, 1, sizeOf(part)) // past the limit it cancels the thread
	}
	return part
}

// A callee stands in for a built-in function that builds something.
type callee struct {
	*starlark.Builtin
	cost cost
}

// A cost charges for a call before it is made. The receiver is nil unless it is of a method.
type cost func(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error

// costs holds the built-in functions and methods whose results can be large.
var costs = byName(map[string]cost{
	"list tuple sorted reversed bytes extend":       costOfCopy,
	"keys values upper lower title capitalize":      costOfCopy,
	"enumerate zip dict set items update union":     costOfEntries,
	"split rsplit splitlines":                       costOfSplit,
	"str repr print fail format":                    costOfText,
	"join":                                          costOfJoin,
	"replace":                                       costOfReplace,
	"max min any all index count find rfind remove": costOfSearch,
})

func byName(grouped map[string]cost) map[string]cost {
	each := map[string]cost{}
	for names, c := range grouped {
		for name := range strings.FieldsSeq(names) {
			each[name] = c
		}
	}
	return each
}

func beforeCalling(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	if thread.CallStackDepth() > maxDepth {
		return nil, errDepth
	}
	builtin, isBuiltin := value.(*starlark.Builtin)
	if !isBuiltin {
		return value, nil
	}
	isOfTheLanguage := builtin.Receiver() != nil || starlark.Universe.Has(builtin.Name())
	if c := costs[builtin.Name()]; c != nil && isOfTheLanguage {
		return callee{builtin, c}, nil
	}
	return value, nil
}

func (c callee) CallInternal(
	thread *starlark.Thread, args starlark.Tuple, named []starlark.Tuple,
) (starlark.Value, error) {
	if err := c.cost(thread, c.Receiver(), args); err != nil {
		return nil, err
	}
	return c.Builtin.CallInternal(thread, args, named)
}

// sizeOfSource returns the size of what a call works through: its arguments, or else its receiver.
func sizeOfSource(receiver starlark.Value, args starlark.Tuple) int64 {
	if len(args) == 0 {
		return sizeOf(receiver)
	}
	var size int64
	for _, arg := range args {
		size += sizeOf(arg)
	}
	return size
}

func costOfCopy(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error {
	return Charge(thread, 1, sizeOfSource(receiver, args))
}

func costOfEntries(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error {
	return Charge(thread, entryBytes/slotBytes, sizeOfSource(receiver, args))
}

func costOfSplit(thread *starlark.Thread, receiver starlark.Value, _ starlark.Tuple) error {
	return Charge(thread, slotBytes/2, sizeOf(receiver))
}

func costOfText(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error {
	if err := Charge(thread, 1, sizeOf(receiver)); err != nil {
		return err
	}
	return ChargeText(thread, args)
}

func costOfJoin(thread *starlark.Thread, glue starlark.Value, args starlark.Tuple) error {
	if err := Charge(thread, sizeOfSource(nil, args)/slotBytes, sizeOf(glue)); err != nil {
		return err
	}
	return ChargeText(thread, args)
}

func costOfReplace(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error {
	if len(args) < 2 {
		return nil // the call itself will say what is missing
	}
	text, _ := starlark.AsString(receiver)
	old, _ := starlark.AsString(args[0])
	return Charge(thread, 1, int64(len(text))+int64(strings.Count(text, old))*sizeOf(args[1]))
}

// costOfSearch counts steps, and refuses a range that would take too many before it is walked.
func costOfSearch(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple) error {
	for _, searched := range append(starlark.Tuple{receiver}, args...) {
		if searched != nil && searched.Type() == "range" && starlark.Len(searched) > MaxSteps {
			return errSteps
		}
		if _, err := beforeSearching(thread, searched); err != nil {
			return err
		}
	}
	return nil
}
