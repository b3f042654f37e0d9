package process

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/toolchain"
)

func (p *program) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	if launch.Call != "" {
		return p.runCall(launch, player)
	}
	return p.runAndLearn(launch, player)
}

// runAndLearn makes a run, and keeps of it what may later explain a fault.
func (p *program) runAndLearn(launch games.Launch, player games.Player) (games.Transcript, error) {
	var sanitized *twin
	if launch.Sanitized {
		var err error
		sanitized, err = p.twin(toolchain.Sanitized)
		if err != nil {
			return games.Transcript{}, err
		}
		launch.Sanitized = sanitized != nil
	}

	p.memory.prepare(launch, p.loadsRuntime)
	transcript, err := p.execute(launch, sanitized, player)
	if err == nil && launch.IgnoreStderr && p.commandFailed(transcript) {
		err = p.hearLastWords(&transcript, launch)
	}
	if err != nil {
		return transcript, err
	}
	if launch.Sanitized {
		err = p.lookForUnset(launch, &transcript)
		return transcript, err
	}

	if !endedWell(transcript) {
		p.lastToEnd[transcript.Ending] = replay{launch, transcript}
	}
	if p.HasNativeCode() && !launch.Natural {
		p.inquiry.plain.note(launch, transcript)
	}
	return transcript, nil
}

// execute makes a run for which the shared memory is prepared. It runs the plain binary if the twin is nil.
func (p *program) execute(launch games.Launch, twin *twin, player games.Player) (games.Transcript, error) {
	ownFiles := p.ownFiles
	if twin != nil {
		ownFiles = twin.ownFiles
	}
	given := overlay(ownFiles, launch.Files)
	limits := limitsFor(p.builder.config.Limits, launch, totalSize(ownFiles)+totalSize(launch.Files))
	limits = limits.forLanguage(p.language, p.builder.config.Limits)
	p.memory.settings.sleepAllowance = limits.sleep
	p.memory.settings.realWorld = flagOf(launch.Natural && !p.seedsItself())

	command := p.command(launch, twin)
	heapEnv, notice := p.language.heapSetting(limits.memory)
	command.Env = append(command.Env, heapEnv...)

	run, err := p.shell.play(command, given, limits, player, manner{seesEveryWait: p.tellsOfEveryWait, notice: notice})
	transcript := run.transcript
	if err != nil {
		return transcript, err
	}
	if p.failedBeforeMain(run) {
		return transcript, fmt.Errorf("%w: %.200s", errNotStarted, strings.TrimSpace(transcript.Screen))
	}

	paths, diskIsFull := p.shell.layout.Work.Files(limits.disk)
	evidence := endingEvidence{
		exit:         run.exit,
		notes:        &p.memory.notes,
		limits:       limits,
		patience:     launch.Patience,
		diskIsFull:   diskIsFull,
		throughShell: p.isRunByCommand(),
	}
	evidence.writeTo(&transcript)

	if err := p.readLastWords(&transcript, twin, limits); err != nil {
		return transcript, err
	}
	if diskIsFull {
		return transcript, nil
	}
	transcript.Files, err = changedFiles(p.shell.layout.Work, paths, given)
	return transcript, err
}

func (p *program) command(launch games.Launch, twin *twin) backend.Command {
	command := backend.Command{
		Path:          p.binaryPath,
		Args:          []string{programName},
		Input:         launch.Stdin,
		DiscardErrors: launch.IgnoreStderr && !launch.Sanitized, // the sanitizers report there
		ShareMemory:   true,
		LargeStack:    launch.Sanitized,
		MayFork:       p.loadsRuntime && p.builder.useForkServer && !launch.Natural,
	}

	var extraEnv []string
	if p.isRunByCommand() {
		command.Path = systemShell
		command.Args, extraEnv = p.suiteCommand(launch)
	}
	if twin != nil {
		command.Path = cmp.Or(twin.path, command.Path)
		command.MayFork = command.MayFork && twin.isSanitized // a watcher has to start afresh
		extraEnv = append(extraEnv, twin.env...)
	}

	command.Args = slices.Concat(command.Args, launch.Args)
	command.Env = withVariables(p.environment(), extraEnv)
	return command
}

func (p *program) environment() []string {
	const noBlockCache = "GLIBC_TUNABLES=glibc.malloc.tcache_count=0" // its blocks would dodge the filling of the heap
	env := append(p.shell.environment(), "LANG=C.UTF-8", "TERM=xterm", noBlockCache)

	hasRuntime := p.builder.toolchain != nil
	if hasRuntime {
		env = append(env, preloadVariable+"="+p.shell.SharedPath()+"/"+toolchain.Runtime)
	}
	return env
}

// tellsOfEveryWait says whether the current run is seen both when it reads, and when it only looks for input.
func (p *program) tellsOfEveryWait() bool {
	system := p.builder.backend
	return p.memory.notes.started != 0 && (system.RuntimeSeesReads || system.SeesReads())
}

// failedBeforeMain says whether the loader or a sanitizer gave up, before any code of the student's ran.
func (p *program) failedBeforeMain(run playedRun) bool {
	failed := run.transcript.Ending == games.Exited && run.exit.Code != 0
	return failed && p.loadsRuntime && p.memory.notes.started == 0
}
