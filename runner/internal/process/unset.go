package process

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// The plain variant fills unset variables with a pattern, and the sanitized one with zeros. When the two print
// different things, that is only a suspicion: a correct program may print an address, or let threads race.
// The proof is a pair of runs that differ in nothing but the fill, and that each come out the same time after time.

const (
	// rounds of a proof leave a program that tosses a coin one chance in eight million to be taken for guilty.
	rounds = 12
	// maxAcquittals bounds the work on a program whose variants differ for an innocent reason.
	maxAcquittals = 3
)

// An inquiry is what is known about one program's unset variables.
type inquiry struct {
	plain outputs
	// proven is the fault, once a difference in output has led to one.
	proven     *games.MemoryFault
	acquittals int
	// explained holds each report of the sanitizers that was looked into, with the unset variable behind it or nil.
	explained map[games.MemoryFault]*games.MemoryFault
}

// lookForUnset gives a sanitized run the fault that lies behind its report, or behind an output unlike the plain run's.
func (p *program) lookForUnset(launch games.Launch, transcript *games.Transcript) error {
	run := replay{launch, *transcript}
	var cause *games.MemoryFault
	var err error
	switch {
	case hasMemoryError(*transcript):
		cause, err = p.explainReport(run)
	case endedWell(*transcript) && p.inquiry.plain.contradict(launch, *transcript):
		cause, err = p.explainDifference(run)
	}

	if cause != nil {
		transcript.Memory = cause
	}
	return err
}

func (p *program) explainReport(run replay) (*games.MemoryFault, error) {
	report := *run.transcript.Memory
	cause, isKnown := p.inquiry.explained[report]
	if isKnown || len(p.inquiry.explained) > maxAcquittals {
		return cause, nil
	}

	cause, err := p.proveUnset(run)
	p.inquiry.explained[report] = cause
	return cause, err
}

func (p *program) explainDifference(run replay) (*games.MemoryFault, error) {
	if p.inquiry.acquittals == maxAcquittals && p.inquiry.proven == nil {
		return nil, nil
	}
	if run.launch.IgnoreStderr {
		// Standard error, which only the sanitized run kept, may be all of the difference.
		plain, err := p.replayOn(nil, run)
		if err != nil || isSameOutput(plain, run.transcript) {
			return nil, err
		}
	}
	if p.inquiry.proven != nil {
		return p.inquiry.proven, nil
	}

	cause, err := p.proveUnset(run)
	if cause == nil {
		p.inquiry.acquittals++
	}
	p.inquiry.proven = cause
	return cause, err
}

// proveUnset returns nil unless what a run does follows from the content of memory that was never set.
func (p *program) proveUnset(run replay) (*games.MemoryFault, error) {
	zeroed, err := p.zeroedTwin()
	if zeroed == nil {
		return nil, err
	}
	onZeros, err := p.replayOn(zeroed, run.withPatience(briefIfStopped(run)))
	if err != nil || !endedWell(onZeros) {
		return nil, err
	}

	for _, variant := range []toolchain.Variant{toolchain.Sanitized, toolchain.SanitizedWithPattern} {
		filled, err := p.twin(variant)
		if filled == nil {
			return nil, err
		}
		experiment := experiment{program: p, run: run, zeroed: zeroed, filled: filled, onZeros: onZeros}
		isProof, err := experiment.conduct(variant == toolchain.Sanitized)
		if err != nil {
			return nil, err
		}
		if isProof {
			return p.describeUnset(experiment, variant == toolchain.Sanitized)
		}
	}
	return nil, nil
}

// briefIfStopped keeps a program that is merely slow from ending on zeros, by a hair, where it did not end otherwise.
func briefIfStopped(run replay) games.Patience {
	if run.transcript.Ending.IsExhaustion() {
		return games.Brief
	}
	return run.launch.Patience
}

// An experiment holds the run of a twin that has a pattern in unset memory against that of one that has zeros.
type experiment struct {
	program            *program
	run                replay
	zeroed, filled     *twin
	onZeros, onPattern games.Transcript
}

// conduct says whether the fill, and nothing else, makes the difference.
func (e *experiment) conduct(isSameBinary bool) (isProof bool, err error) {
	patience := games.Ordinary
	if !e.run.transcript.Ending.IsExhaustion() {
		patience = e.run.launch.Patience
	}
	e.onPattern, err = e.program.replayOn(e.filled, e.run.withPatience(patience))
	if err != nil || isSameOutput(e.onZeros, e.onPattern) {
		return false, err
	}
	if e.onPattern.Ending.IsExhaustion() {
		return e.endsQuicklyOnZeros()
	}

	// Two binaries also differ in their addresses. These are not the cause if the plain one, with others again, agrees.
	differsOnlyInOutput := endedWell(e.onPattern) && !hasMemoryError(e.onPattern) && !hasMemoryError(e.onZeros)
	if !isSameBinary && differsOnlyInOutput {
		plain, err := e.program.replayOn(nil, e.run)
		if err != nil || !isSameOutput(plain, e.onPattern) {
			return false, err
		}
	}

	for range rounds - 1 {
		if same, err := e.repeats(e.zeroed, e.run, e.onZeros); !same {
			return false, err
		}
		if same, err := e.repeats(e.filled, e.run, e.onPattern); !same {
			return false, err
		}
	}
	return true, nil
}

// endsQuicklyOnZeros is the proof for a run that does not end on the pattern, which is too dear to repeat often.
// The plain variant must not end either.
func (e *experiment) endsQuicklyOnZeros() (bool, error) {
	for range rounds {
		if same, err := e.repeats(e.zeroed, e.run.withPatience(games.Brief), e.onZeros); !same {
			return false, err
		}
	}
	plain, err := e.program.replayOn(nil, e.run.withPatience(games.Ordinary))
	return plain.Ending.IsExhaustion(), err
}

func (e *experiment) repeats(twin *twin, run replay, first games.Transcript) (bool, error) {
	again, err := e.program.replayOn(twin, run)
	return err == nil && isSameOutput(first, again), err
}

func endedWell(t games.Transcript) bool {
	return t.Ending == games.Exited || t.Ending == games.Interrupted
}

func hasMemoryError(t games.Transcript) bool {
	return t.Memory != nil && !t.Memory.Leak
}

func (p *program) describeUnset(e experiment, isAllocated bool) (*games.MemoryFault, error) {
	fault := &games.MemoryFault{Unset: true, IsAlsoError: hasMemoryError(e.onPattern)}
	what := "a variable that was never set"
	if isAllocated {
		what = "allocated memory that was never set"
	}
	fault.Description = fmt.Sprintf("%s. %s", what, e.effect())
	if fault.IsAlsoError {
		fault.At = e.onPattern.Memory.At
	}

	// The compiler only guesses, so it is not heard on the kind of memory that the runs have cleared.
	uses, err := p.unsetUses()
	uses = slices.DeleteFunc(uses, func(use toolchain.UnsetUse) bool { return use.IsPointer != isAllocated })
	if len(uses) > 0 {
		fault.Description += " The compiler points at " + listUses(uses) + "."
		fault.At = uses[0].At
	}
	return fault, err
}

// effect never quotes what the pattern led to, which would only puzzle a student.
func (e experiment) effect() string {
	const works = "It ends well if that happens to start as 0, and otherwise "
	switch {
	case hasMemoryError(e.onZeros) && hasMemoryError(e.onPattern):
		return "It goes wrong in one way if that happens to start as 0, and otherwise in another."
	case hasMemoryError(e.onZeros):
		return "If that happens to start as 0, the sanitizers find: " + e.onZeros.Memory.Description + "."
	case hasMemoryError(e.onPattern):
		return works + "uses memory that is not its own."
	case e.onPattern.Ending.IsExhaustion():
		return works + "goes on until it is stopped."
	case !endedWell(e.onPattern):
		return works + "crashes."
	default:
		return "It gives one result if that happens to start as 0, and otherwise another."
	}
}

func listUses(uses []toolchain.UnsetUse) string {
	const mostNamed = 3
	var named []string
	for _, use := range uses[:min(len(uses), mostNamed)] {
		named = append(named, fmt.Sprintf("%.60s (line %d)", use.Name, use.At.Line))
	}
	return strings.Join(named, " or ")
}

// unsetUses asks the compiler, directly or through the suite's build command.
func (p *program) unsetUses() ([]toolchain.UnsetUse, error) {
	if p.compiled != nil {
		return p.compiled.UnsetUses(p.shell)
	}
	outcome, err := p.runBuildStep(toolchain.Warning)
	return toolchain.ReadUnsetUses(outcome.Output, p.ownNames), err
}
