package process

import (
	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// These are the steps for which a loop has to get nowhere.
const (
	stepsToFindRut = 1 << 23
	// stepsToKnowRut is for one that a run with all of the limits was stopped in.
	stepsToKnowRut = 1 << 20
	// stepsPerInputByte come on top: a loop that reads the same byte again and again may yet get to the end of them.
	stepsPerInputByte = 16
)

// RutOf makes the program a [games.RutFinder].
func (p *program) RutOf(launch games.Launch, hung games.Transcript) (games.Rut, error) {
	if p.compiled == nil || !p.compiled.ShowsRuts() || launch.Call != "" {
		return games.NoRut, nil
	}
	traced, err := p.twin(toolchain.Traced)
	if traced == nil {
		return games.NoRut, err
	}

	run, steps := replay{launch, hung}, uint64(stepsToKnowRut)
	if launch.Patience != games.Brief {
		run, steps = run.withPatience(games.Ordinary), stepsToFindRut
	}
	again, err := p.replayOn(traced, run)

	// Another thread, or a timer, could end any loop.
	isAlone := p.memory.notes.hasCompany == 0
	wasStopped := again.Ending == games.Hung || again.ExitCode == watcherGaveUp
	isAtSamePoint := wasStopped && again.Screen == hung.Screen
	rut, length := toolchain.ReadRut(again.Files[toolchain.RutReport])
	if !isAlone || !isAtSamePoint || length < steps+stepsPerInputByte*inputSize(run) {
		return games.NoRut, err
	}
	return rut, err
}

func inputSize(run replay) uint64 {
	size := uint64(totalSize(run.launch.Files))
	if run.launch.Stdin != nil {
		size += uint64(len(*run.launch.Stdin))
	}
	for _, typed := range run.transcript.Typed {
		size += uint64(len(typed.Line))
	}
	return size
}
