package process

import (
	"fmt"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// A run's last words are what follows the last typed line. A sanitizer or an interpreter says there what went wrong.

// readLastWords returns an error if they show that the suite's command could not start.
func (p *program) readLastWords(transcript *games.Transcript, twin *twin) error {
	exited := transcript.Ending == games.Exited
	// A suite's command may go on after the program, and end with an exit code of its own.
	mayHaveReport := transcript.ExitCode == toolchain.SanitizerExit || p.isRunByCommand()
	if twin != nil && exited && mayHaveReport {
		cutSanitizerReport(transcript, twin)
	}
	if p.loadsRuntime {
		return nil
	}

	before, lastWords := splitAtLastWords(*transcript)
	lastWords = p.shell.withoutWorkPath(lastWords)
	transcript.Screen = before + lastWords

	if !p.commandFailed(*transcript) {
		return nil
	}
	if exception, found := uncaughtException(lastWords); found {
		crashed(fmt.Sprintf("%.200s", exception)).writeTo(transcript)
	}
	return startFailure(transcript.ExitCode, transcript.Screen)
}

func (p *program) commandFailed(transcript games.Transcript) bool {
	return p.isRunByCommand() && transcript.Ending == games.Exited && transcript.ExitCode != 0
}

// hearLastWords repeats a failed run whose standard error was ignored, since only that tells a crash from an exit.
func (p *program) hearLastWords(transcript *games.Transcript, launch games.Launch) error {
	var lines []string
	for _, typed := range transcript.Typed {
		lines = append(lines, typed.Line)
	}
	launch.IgnoreStderr = false
	heard, err := p.Run(launch, games.Typing(lines))
	if heard.Ending == games.Crashed {
		*transcript = heard
	}
	return err
}

func cutSanitizerReport(transcript *games.Transcript, sanitized *twin) {
	before, lastWords := splitAtLastWords(*transcript)
	printed, fault := toolchain.CutReport(lastWords, sanitized.binaries)
	transcript.Screen = before + printed
	transcript.Memory = fault
}

func splitAtLastWords(transcript games.Transcript) (before, lastWords string) {
	responses := transcript.Responses()
	lastWords = responses[len(responses)-1]
	return strings.TrimSuffix(transcript.Screen, lastWords), lastWords
}

var exceptionReport = games.LazyPattern(
	`  File "[^\n]*", line \d+.*\n(?: .*\n)*(\w.*)\n\z` + // Python names the exception last
		`|Exception in thread "[^"\n]*" (.*)`) // and Java first

// uncaughtException finds the exception at which an interpreter gave up, which is a crash like any other.
func uncaughtException(lastWords string) (string, bool) {
	match := exceptionReport().FindStringSubmatch(lastWords)
	if match == nil {
		return "", false
	}
	python, java := match[1], match[2]

	// A program that waits for a last key meets the end of our input, which is our doing.
	if strings.HasPrefix(python, "EOFError") {
		return "", false
	}
	return python + java, true
}
