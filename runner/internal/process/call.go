package process

import (
	"bytes"
	"errors"

	"playmark/games"
)

// Call has the runtime run one function in place of main. The result is empty for a function that we cannot call.
func (p *program) Call(call games.Call) (games.CallResult, error) {
	structure := p.structure()
	canCall := structure != nil && p.loadsRuntime && len(call.Arguments) <= maxArguments
	if !canCall {
		return games.CallResult{}, nil
	}

	launch := games.Launch{Clock: call.Seed, Patience: call.Patience, FewDraws: true}
	p.memory.prepare(launch, p.loadsRuntime)
	if err := p.memory.prepareCall(structure.Addresses[call.Function.Symbol], call.Arguments); err != nil {
		return games.CallResult{}, err
	}

	transcript, err := p.execute(launch, nil, games.Typing(nil))
	return games.CallResult{
		Returned: p.memory.notes.outcome == functionReturned,
		Value:    p.memory.notes.result,
		Memory:   p.memory.argumentsAfterCall(call.Arguments),
		Ending:   transcript.Ending,
	}, err
}

var unsetBytes = [maxArgumentSize]byte(bytes.Repeat([]byte{unsetPattern}, maxArgumentSize))

func (m *sharedMemory) prepareCall(address uint64, arguments []games.Argument) error {
	m.settings.function = int64(address)
	for i, argument := range arguments {
		if len(argument.Memory) > maxArgumentSize {
			return errors.New("an argument is too large to pass")
		}
		m.settings.values[i] = argument.Value
		m.settings.isPointer[i] = flagOf(argument.Memory != nil)
		m.settings.rowSize[i] = int64(argument.RowSize)

		m.arguments[i] = argumentMemory{paddingBefore: unsetBytes, content: unsetBytes, paddingAfter: unsetBytes}
		copy(m.arguments[i].content[:], argument.Memory)
	}
	return nil
}

// argumentsAfterCall returns a copy of each argument's memory, as the function left it.
func (m *sharedMemory) argumentsAfterCall(arguments []games.Argument) [][]byte {
	var memories [][]byte
	for i, argument := range arguments {
		memories = append(memories, bytes.Clone(m.arguments[i].content[:len(argument.Memory)]))
	}
	return memories
}
