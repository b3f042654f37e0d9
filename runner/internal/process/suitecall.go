package process

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/runner/internal/returned"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// A case's call is a run like any other, with a file that asks for the call and one that holds its result.

// commands returns how the program is built and started. A Python module whose functions are called needs no command.
func (p *program) commands() scenarios.Toolchain {
	settings := p.builder.config.Toolchain
	if settings.Command == "" && len(settings.Calls) > 0 && path.Ext(p.mainFile) == ".py" {
		settings.Build = `python3 -m py_compile "./$SOURCE"`
		settings.Command = `python3 "./$SOURCE"`
	}
	return settings
}

// runCall makes the call of a launch, unless the program has no such function.
func (p *program) runCall(launch games.Launch, player games.Player) (games.Transcript, error) {
	calls := p.builder.config.Toolchain.Calls
	number := slices.Index(calls, launch.Call)
	if number < 0 || p.compiled == nil && !p.isRunByCommand() {
		return games.Transcript{}, games.Mistakef("a case with call needs the program's source, not its executable")
	}

	request := strconv.Itoa(number)
	if p.compiled == nil {
		request = p.pythonRequest(launch.Call)
	} else if refusal, isRefused := p.compiled.Refused[number]; isRefused {
		return games.Transcript{Returned: p.refuse(launch.Call, refusal)}, nil
	}

	launch.Files = overlay(launch.Files, map[string]string{toolchain.CallRequest: request})
	transcript, err := p.runAndLearn(launch, player)
	if err != nil {
		return transcript, err
	}
	transcript.Returned, err = readResult(transcript.Files[toolchain.CallResult])
	transcript.Returned.IsC = p.compiled != nil
	delete(transcript.Files, toolchain.CallResult)
	return transcript, err
}

func (p *program) pythonRequest(call string) string {
	// A statement at the top of the module may take this share of a run's time, before it is given up.
	const share = 0.3
	request, _ := json.Marshal(struct {
		Call    string   `json:"call"`
		All     []string `json:"all"`
		Seconds float64  `json:"seconds"`
	}{call, p.builder.config.Toolchain.Calls, share * cmp.Or(p.builder.config.Limits.CPUSeconds, defaultCPUSeconds)})
	return string(request)
}

// callingCommand returns the shell command that makes a call in a Python module, with the suite's own interpreter.
func (p *program) callingCommand() string {
	interpreter, _ := p.commands().Interpreter()
	caller := p.shell.SharedPath() + "/" + toolchain.PythonCaller
	return fmt.Sprintf(`%s %s "$SOURCE"`, interpreter, games.ShellWords(caller))
}

func (p *program) refuse(call string, refusal toolchain.Refusal) games.Returned {
	if refusal.Missing == "" {
		reason := fmt.Sprintf("%.200s does not compile with this program: %.200s", call, refusal.Reason)
		return games.Returned{Refusal: games.FunctionMismatch, Reason: reason}
	}

	var names []string
	for other := range maps.Values(p.compiled.Refused) {
		if other.Missing != "" {
			names = append(names, other.Missing)
		}
	}
	return lacking(names)
}

// lacking names all that a program lacks, since that is one finding.
func lacking(functions []string) games.Returned {
	slices.Sort(functions)
	reason := fmt.Sprintf("the program defines no function %.300s", strings.Join(slices.Compact(functions), " and no "))
	return games.Returned{Refusal: games.FunctionMissing, Reason: reason}
}

func readResult(result string) (games.Returned, error) {
	if names, lacks := strings.CutPrefix(result, "missing "); lacks {
		return lacking(strings.Fields(names)), nil
	}
	if problem, isUnreadable := strings.CutPrefix(result, "unreadable "); isUnreadable {
		return games.Returned{}, games.Mistakef("a call of the suite is not Python: %.300s", problem)
	}

	value, isWhole := returned.Parse(result)
	if !isWhole {
		return games.Returned{}, nil
	}
	return games.Returned{Value: value.String()}, nil
}
