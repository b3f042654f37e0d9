package process

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/toolchain"
)

// A shell runs commands in one sandbox: first the compiler, as the toolchain's [toolchain.Shell], and then the program.
type shell struct {
	ctx        context.Context
	sandbox    backend.Sandbox
	layout     backend.Layout
	searchPath string
	// compiler is the path of the C compiler, if there is one.
	compiler string
}

func newShell(ctx context.Context, sandbox backend.Sandbox, searchPath []string) *shell {
	return &shell{ctx: ctx, sandbox: sandbox, layout: sandbox.Layout(), searchPath: strings.Join(searchPath, ":")}
}

// environment returns the variables that every command gets. None comes from the teacher's own.
func (s *shell) environment() []string {
	return []string{"PATH=" + s.searchPath, "HOME=.", "TMPDIR=.", "TZ=UTC"}
}

// withVariables returns an environment with more variables, which replace those of the same names.
func withVariables(env, more []string) []string {
	isReplaced := func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.ContainsFunc(more, func(other string) bool { return strings.HasPrefix(other, name+"=") })
	}
	return append(slices.DeleteFunc(env, isReplaced), more...)
}

// play runs a command to its end, in a working folder that holds only these files.
func (s *shell) play(
	command backend.Command, files map[string]string, limits limits, player games.Player, manner manner,
) (playedRun, error) {
	if err := s.layOut(files); err != nil {
		return playedRun{}, fmt.Errorf("cannot prepare the working folder: %w", err)
	}
	if err := s.sandbox.Start(command); err != nil {
		return playedRun{}, err
	}

	dialogue := dialogue{
		sandbox: s.sandbox,
		work:    s.layout.Work,
		memory:  viewSharedMemory(s.layout.SharedMemory),
		limits:  limits,
		player:  player,
		manner:  manner,
	}
	return dialogue.hold(s.ctx)
}

// buildGrace is too short for a build to get far past its limits.
const buildGrace = 150 * time.Millisecond

func never() bool { return false }

func (s *shell) layOut(files map[string]string) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	if err := s.layout.Work.Clear(); err != nil {
		return err
	}
	for name, content := range files {
		if err := s.layout.Work.Write(name, content); err != nil {
			return err
		}
	}
	return nil
}

// withoutWorkPath takes the working folder, which may have a new name each time, out of a message.
func (s *shell) withoutWorkPath(text string) string {
	return strings.ReplaceAll(text, s.layout.WorkPath+"/", "")
}

func (s *shell) SharedPath() string {
	return s.layout.SharedPath
}

func (s *shell) Run(files map[string]string, args ...string) (toolchain.Outcome, error) {
	return s.runBuildStep(args, nil, files)
}

// runBuildStep runs a compiler, or a suite's build command, with no input.
func (s *shell) runBuildStep(args, extraEnv []string, files map[string]string) (toolchain.Outcome, error) {
	outcome, err := s.runOnce(args, extraEnv, files)
	if err != nil || outcome.OK || !suggestsCompilerTrouble(outcome.Output) {
		return outcome, err
	}
	if err := s.checkCompiler(); err != nil {
		return outcome, err
	}
	return s.runOnce(args, extraEnv, files) // the machine may have been short of something for a moment
}

func (s *shell) runOnce(args, extraEnv []string, files map[string]string) (toolchain.Outcome, error) {
	command := backend.Command{
		Path: args[0],
		Args: args,
		Env:  withVariables(append(s.environment(), "LC_ALL=C", "TERM=dumb"), extraEnv),
	}
	run, err := s.play(command, files, buildLimits, games.Typing(nil), manner{seesEveryWait: never, grace: buildGrace})

	output := run.transcript.Screen
	outcome := toolchain.Outcome{Output: output, Stopped: run.transcript.Cause}
	if err != nil || run.wasKilled {
		return outcome, err
	}

	outcome.OK = run.exit.Code == 0
	if outcome.OK {
		return outcome, nil
	}
	return outcome, startFailure(run.exit.Code, output)
}

func (s *shell) Products(suffix string) ([][]byte, error) {
	names, err := s.layout.Work.Names()
	if err != nil {
		return nil, err
	}

	var products [][]byte
	for _, name := range names {
		if !strings.HasSuffix(name, suffix) {
			continue
		}
		content, err := s.layout.Work.Read(name)
		if err == nil {
			products = append(products, content)
		}
	}
	return products, nil
}
