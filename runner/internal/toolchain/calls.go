package toolchain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A suite's calls are built into the program itself. Each is added to the end of the unit that defines its function,
// where it sees what that file sees, static functions too. A last unit makes the one that CallRequest names.

// These are files in the working folder.
const (
	// CallRequest says which call to make.
	CallRequest = ".playmark-call"
	// CallResult holds what the call returned.
	CallResult = ".playmark-result"
)

const (
	callFolder     = "call"
	dispatcherUnit = "playmark-calls.c"
	callSymbol     = "playmark_call_"
)

// PythonCaller is the name of the script in the shared folder that makes calls in a Python module.
const PythonCaller = callFolder + "/call.py"

// UnpackCallers puts what makes calls into the shared folder. It needs no compiler, which a Python course may lack.
func UnpackCallers(sharedDir string) error {
	t := Toolchain{shared: sharedFolder(sharedDir)}
	return cmp.Or(t.unpackSupport(callFolder), t.shared.makeReadable())
}

// A Refusal says why a call cannot be made in a program.
type Refusal struct {
	// Missing is the name of a function that the program lacks. If it is empty, Reason has the compiler's words.
	Missing, Reason string
}

// buildWithCalls leaves out each call that does not compile, so that it costs only its own cases.
func (t *Toolchain) buildWithCalls(shell Shell, files map[string][]byte, main string) (*Build, error) {
	recipes, err := t.recipes(files)
	if err != nil {
		return nil, err
	}
	first := recipes[0]
	refused := first.callsOfNothingOwn()
	first.calls = t.callsExcept(refused)
	build, _, err := first.build(shell)
	if err != nil || build != nil {
		return build.refusing(refused), err
	}

	// A fault of the program's own is told as it is without the calls.
	build, err = t.buildAsGiven(shell, files, main)
	if err != nil {
		return nil, err
	}
	for r := build.recipe; ; {
		r.calls = t.callsExcept(refused)
		r.toleratesWarnings = true
		build, outcome, err := r.build(shell)
		if err != nil || build != nil {
			return build.refusing(refused), err
		}

		before := len(refused)
		r.readRefusals(outcome.Output, refused)
		if len(refused) == before {
			return nil, NewFailure(outcome, r.ownFiles())
		}
	}
}

func (b *Build) refusing(refused map[int]Refusal) *Build {
	if b != nil {
		b.Refused = refused
	}
	return b
}

func (t *Toolchain) callsExcept(refused map[int]Refusal) []int {
	var numbers []int
	for number := range t.Calls {
		if _, isRefused := refused[number]; !isRefused {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// callsOfNothingOwn refuses those that the C library would answer, where the task is to write its function anew.
func (r recipe) callsOfNothingOwn() map[int]Refusal {
	refused := map[int]Refusal{}
	words := identifier().FindAllString(codeOf(r.allFiles()), -1)
	for number, call := range r.toolchain.Calls {
		names := calledNames(call)
		isMentioned := func(name string) bool { return slices.Contains(words, name) }
		if len(names) > 0 && !slices.ContainsFunc(names, isMentioned) {
			refused[number] = Refusal{Missing: cmp.Or(append(withoutHelpers(names), names[0])...)}
		}
	}
	return refused
}

var (
	errorInCall = games.LazyPattern(`(?m)playmark-call-(\d+):\S* +(?:(?:fatal )?error: (.*)|(undefined reference.*)` +
		`|required from here|note: in (?:instantiation|expansion))`)
	firstError  = games.LazyPattern(`error: (.*)`)
	missingName = games.LazyPattern("(?:implicit declaration of function|undeclared (?:function|identifier)|" +
		"no member named|undefined reference to) [`']([\\w:]+)|'(\\w+)' was not declared")
)

// readRefusals adds each call that the compiler or the linker complains of.
func (r recipe) readRefusals(output string, refused map[int]Refusal) {
	for _, match := range errorInCall().FindAllStringSubmatch(output, -1) {
		number, _ := strconv.Atoi(match[1])
		if _, isKnown := refused[number]; isKnown || !slices.Contains(r.calls, number) {
			continue
		}

		complaint := match[2] + match[3]
		if inTemplate := firstError().FindStringSubmatch(output); complaint == "" && inTemplate != nil {
			complaint = inTemplate[1]
		}
		refusal := Refusal{Reason: complaint}
		if strings.Contains(complaint, "playmark_pointer") || strings.Contains(complaint, "'show") {
			refusal.Reason = "it returns a struct or an object, which cannot be compared; call one of its members"
		}
		if name := missingName().FindStringSubmatch(complaint); name != nil {
			refusal.Missing = name[1] + name[2]
		}
		if refusal.Missing != "" && definerOf(refusal.Missing, r.files) != "" {
			refusal.Missing = "" // it is there, but with other parameters or out of sight
		}
		refused[number] = refusal
	}
}
