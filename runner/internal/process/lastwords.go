package process

import (
	"fmt"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// A run's last words are what follows the last typed line. A sanitizer or an interpreter says there what went wrong.

// readLastWords returns an error if they show that the suite's command could not start.
func (p *program) readLastWords(transcript *games.Transcript, twin *twin, limits limits) error {
	exited := transcript.Ending == games.Exited
	// A suite's command may go on after the program, and end with an exit code of its own.
	mayHaveReport := transcript.ExitCode == toolchain.SanitizerExit || p.isRunByCommand()
	if twin != nil && twin.isSanitized && exited && mayHaveReport {
		cutSanitizerReport(transcript, twin)
	}
	if p.loadsRuntime {
		return nil
	}

	before, lastWords := splitAtLastWords(*transcript)
	lastWords = p.shell.withoutWorkPath(lastWords)
	transcript.Screen = before + lastWords

	if p.language.ranOutOfHeap(lastWords) && transcript.ExitCode != 0 {
		transcript.Screen = before // what follows differs from run to run
		limits.outOfMemory().writeTo(transcript)
	}
	if !p.commandFailed(*transcript) {
		return nil
	}

	exception, found := uncaughtException(lastWords, p.sources)
	switch {
	case found && exception.onlyHeldWindowOpen(p.sources):
		transcript.Screen = before + lastWords[:exception.start]
		transcript.ExitCode = 0
	case found && !strings.HasPrefix(exception.summary, "EOFError"): // that the input ends is our doing
		crashed(fmt.Sprintf("%.200s", exception.summary)).writeTo(transcript)
	}
	return startFailure(transcript.ExitCode, transcript.Screen)
}

func (p *program) commandFailed(transcript games.Transcript) bool {
	return p.isRunByCommand() && transcript.Ending == games.Exited && transcript.ExitCode != 0
}

// hearLastWords repeats a failed run whose standard error was ignored, since only that tells a crash from an exit.
func (p *program) hearLastWords(transcript *games.Transcript, launch games.Launch) error {
	launch.IgnoreStderr = false
	heard, err := p.runAndLearn(launch, replay{launch, *transcript}.player())
	if heard.Ending == games.Crashed {
		*transcript = heard
	}
	if heard.Ending == games.OutOfMemory || heard.Ending == games.Exited && heard.ExitCode == 0 {
		transcript.Ending, transcript.Cause, transcript.ExitCode = heard.Ending, heard.Cause, heard.ExitCode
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
