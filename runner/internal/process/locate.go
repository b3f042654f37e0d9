package process

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// Locate makes the program a [games.Locator]. A watcher that cannot be built costs only the evidence.
func (p *program) Locate(ending games.Ending) (games.Whereabouts, error) {
	run, found := p.lastToEnd[ending]
	switch {
	case !found || p.builder.toolchain == nil:
		return games.Whereabouts{}, nil
	case ending == games.Crashed && p.HasNativeCode():
		return p.locateCrash(run)
	case ending == games.Crashed:
		return whereExceptionArose(run.transcript.Screen, p.ownNames), nil
	case p.HasNativeCode():
		return p.locateLoop(run)
	default:
		return p.locatePythonLoop(run)
	}
}

func (p *program) locateCrash(run replay) (games.Whereabouts, error) {
	library, err := p.builder.toolchain.CrashWatcher()
	if err != nil {
		return games.Whereabouts{}, nil
	}
	shared := p.shell.SharedPath() + "/"
	watched := p.plainTwin(preloadVariable + "=" + shared + toolchain.Runtime + ":" + shared + library)

	again, err := p.replayOn(watched, run)
	return toolchain.ReadCrash(again.Files[toolchain.WatchReport], watched.binaries), err
}

func (p *program) locateLoop(run replay) (games.Whereabouts, error) {
	run = run.withPatience(games.Ordinary)
	var found games.Whereabouts
	traced, err := p.twin(toolchain.Traced)
	if err != nil {
		return found, err
	}

	if traced != nil {
		report, err := p.watchLoop(traced, run)
		if err != nil {
			return found, err
		}
		found = toolchain.ReadLoop(report, traced.binaries)
	}
	found.Unset, err = p.proveUnset(run)
	return found, err
}

func (p *program) locatePythonLoop(run replay) (games.Whereabouts, error) {
	isPython := func(name string) bool { return path.Ext(name) == ".py" }
	if !slices.ContainsFunc(p.ownNames, isPython) || p.builder.toolchain.UnpackWatchers() != nil {
		return games.Whereabouts{}, nil
	}
	watched := p.plainTwin("PYTHONPATH=" + p.shell.SharedPath() + "/" + toolchain.WatchFolder)

	report, err := p.watchLoop(watched, run.withPatience(games.Patient))
	found := toolchain.ReadPythonLoop(report)
	if !slices.Contains(p.ownNames, found.At.File) {
		return games.Whereabouts{}, err
	}
	return found, err
}

// watchLoop returns the watcher's report, or nothing if the watched run was not stuck at the same point.
func (p *program) watchLoop(watched *twin, run replay) (string, error) {
	again, err := p.replayOn(watched, run)
	if err != nil {
		return "", err
	}

	first := run.transcript
	wasGoingRound := first.Cause != stoodStill.cause && first.Cause != tooManyTasks.cause
	wasStopped := again.Ending.IsExhaustion() || again.ExitCode == watcherGaveUp
	printedAsMuch := first.Ending == games.Flooded || len(again.Screen) >= min(len(first.Screen), endlessOutput)
	if !wasGoingRound || !wasStopped || !printedAsMuch || len(again.Typed) != len(first.Typed) {
		return "", nil
	}
	return again.Files[toolchain.WatchReport], nil
}

const (
	// watcherGaveUp is the exit code of a run that a watcher has seen enough of.
	watcherGaveUp = 1
	// endlessOutput is more than a hung program prints before its loop, so the rest may come from the loop itself.
	endlessOutput = 4 * kib
)

var (
	pythonFrame = games.LazyPattern(`(?m)^  File "(?:\./)?([^"\n]+)", line (\d+)(?:, in ([^<\s]\S*))?`)
	javaFrame   = games.LazyPattern(`(?m)^\tat \S*?([^.\s]+)\(([^:()\n]+):(\d+)\)`)
)

// whereExceptionArose returns the innermost of the student's lines in an interpreter's last words.
func whereExceptionArose(screen string, ownFiles []string) games.Whereabouts {
	var frames []games.Whereabouts
	add := func(file, line, function string) {
		i := slices.IndexFunc(ownFiles, func(own string) bool { return strings.HasSuffix("/"+own, "/"+file) })
		if i >= 0 {
			number, _ := strconv.Atoi(line)
			place := games.Place{File: ownFiles[i], Line: number}
			frames = append(frames, games.Whereabouts{At: place, Function: function})
		}
	}

	for _, match := range slices.Backward(pythonFrame().FindAllStringSubmatch(screen, -1)) {
		add(match[1], match[2], match[3])
	}
	uncaught := screen[max(strings.LastIndex(screen, "Exception in thread"), 0):]
	for _, match := range javaFrame().FindAllStringSubmatch(uncaught, -1) {
		add(match[2], match[3], match[1])
	}

	if len(frames) == 0 {
		return games.Whereabouts{}
	}
	return frames[0]
}
