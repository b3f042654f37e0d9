// Package meter keeps a Starlark script within limits on steps and memory.
//
// Starlark counts steps, but one step can ask for gigabytes. [Instrument] therefore rewrites a script so that each
// operation that can build much passes through this package first. It counts what is built, and never measures the
// heap, so a script meets its limit at the same place on every machine and under any load.
package meter

import (
	"fmt"

	"go.starlark.net/starlark"
)

// The limits of one run of a script.
const (
	// MaxSteps counts calls and turns of loops.
	MaxSteps = 1_000_000
	// MaxMiB counts all the texts and lists that are built, whether or not they are kept.
	MaxMiB = 64

	maxDepth       = 1000
	maxIntegerBits = 1 << 16
)

var (
	errSteps   = fmt.Errorf("the script passed its limit of %d steps in one run", MaxSteps)
	errMemory  = fmt.Errorf("the script passed its limit of %d MiB of memory in one run", MaxMiB)
	errDepth   = fmt.Errorf("the script passed its limit of %d calls within each other", maxDepth)
	errInteger = fmt.Errorf("the script passed its limit of %d bits of memory for a whole number", maxIntegerBits)
)

// stepCost is what Starlark adds to a thread's steps for each of ours.
const stepCost = 10

const accountKey = "meter"

type account struct{ bytes int64 }

func accountOf(thread *starlark.Thread) *account { return thread.Local(accountKey).(*account) }

// NewThread returns a thread for one run of an instrumented script.
func NewThread() *starlark.Thread {
	thread := &starlark.Thread{OnMaxSteps: func(thread *starlark.Thread) { thread.Cancel(errSteps.Error()) }}
	thread.SetMaxExecutionSteps(MaxSteps * stepCost)
	thread.SetLocal(accountKey, &account{})
	return thread
}

// Steps returns how many steps a thread has made.
func Steps(thread *starlark.Thread) int { return int(thread.Steps / stepCost) }

// Step counts one turn of a loop in a built-in function.
func Step(thread *starlark.Thread) error { return addSteps(thread, 1) }

// Read counts the work of going through a text sign by sign.
func Read(thread *starlark.Thread, text string) error {
	const bytesInAStep = 16
	return addSteps(thread, int64(len(text)/bytesInAStep))
}

func addSteps(thread *starlark.Thread, steps int64) error {
	thread.Steps += stepCost * uint64(steps)
	if Steps(thread) >= MaxSteps {
		return errSteps
	}
	return nil
}

const maxBytes = MaxMiB << 20

// Charge counts so many things of a size that are about to be built, and fails if they pass the limit.
func Charge(thread *starlark.Thread, count, size int64) error {
	a := accountOf(thread)
	if size > 0 && count > (maxBytes-a.bytes)/size {
		thread.Cancel(errMemory.Error())
		return errMemory
	}
	a.bytes += max(count, 0) * size
	return nil
}

// Roughly what Go needs for a value in a list, and for an entry of a dict or set.
const (
	slotBytes  = 16
	entryBytes = 64
)

// sizeOf returns the size of a value without the values that it holds. A range counts as the list that it can become.
func sizeOf(value starlark.Value) int64 {
	switch value := value.(type) {
	case starlark.String, starlark.Bytes:
		return int64(starlark.Len(value))
	case starlark.Int:
		if _, isSmall := value.Int64(); isSmall {
			return 0
		}
		return int64(value.BigInt().BitLen() / 8)
	case *starlark.Dict, *starlark.Set:
		return entryBytes * int64(8+starlark.Len(value))
	}
	return slotBytes * min(int64(max(starlark.Len(value), 0)), maxBytes)
}

// ChargeText counts values that are about to be written out. A list may hold one long text a million times.
func ChargeText(thread *starlark.Thread, value starlark.Value) error {
	return chargeText(thread, value, 0)
}

func chargeText(thread *starlark.Thread, value starlark.Value, depth int) error {
	if depth > maxDepth {
		return errDepth
	}
	err := Charge(thread, 1, sizeOf(value))
	for _, part := range partsOf(value) {
		if err != nil {
			break
		}
		err = chargeText(thread, part, depth+1)
	}
	return err
}

func partsOf(value starlark.Value) (parts []starlark.Value) {
	switch value := value.(type) {
	case *starlark.Dict:
		for _, item := range value.Items() {
			parts = append(parts, item...)
		}
	case *starlark.List, starlark.Tuple, *starlark.Set:
		for part := range starlark.Elements(value.(starlark.Iterable)) {
			parts = append(parts, part)
		}
	}
	return parts
}
