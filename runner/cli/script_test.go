package cli_test

import (
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs each file in testdata/scripts. Besides testscript's own words, a script can use:
//
//	exits CODE COMMAND ARG...   run a command, and check its exit code
//	needs grading               skip under -short, and where programs cannot be built
//	needs exhaustive            leave the rest of the script to CI
//	needs TOOL...               skip without these programs or absolute paths; in CI, fail
//	extend FILE NEW LINE...     write NEW as FILE with more lines
//	[exhaustive] COMMAND        leave one command to CI
//	$REPO                       the repository
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 inRepository("testdata", "scripts"),
		UpdateScripts:       os.Getenv("UPDATE_GOLDEN") != "",
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup:               setUpScript,
		Condition:           scriptCondition,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":  scriptCommand(2, exitsCommand),
			"needs":  scriptCommand(1, needsCommand),
			"extend": scriptCommand(3, extendCommand),
		},
	})
}

// testerKey finds a script's own test among its values.
type testerKey struct{}

func setUpScript(env *testscript.Env) error {
	env.Setenv("REPO", inRepository())
	env.Values[testerKey{}] = env.T()
	return nil
}

func scriptCondition(name string) (bool, error) {
	if name == "exhaustive" {
		return exhaustive(), nil
	}
	return false, fmt.Errorf("unknown condition %q", name)
}

// scriptCommand refuses a "!", which would otherwise be ignored, and too few arguments.
func scriptCommand(
	fewestArgs int,
	carryOut func(*testscript.TestScript, []string),
) func(*testscript.TestScript, bool, []string) {
	return func(script *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < fewestArgs {
			script.Fatalf("this command takes at least %d arguments, and no !", fewestArgs)
		}
		carryOut(script, args)
	}
}

func exitsCommand(script *testscript.TestScript, args []string) {
	want := args[0]
	err := script.Exec(args[1], args[2:]...)
	if got := strconv.Itoa(exitCode(err)); got != want {
		script.Fatalf("exit code %s, want %s", got, want)
	}
}

func needsCommand(script *testscript.TestScript, args []string) {
	t := script.Value(testerKey{}).(tester)
	for _, need := range args {
		switch need {
		case "grading":
			needsGrading(t)
		case "exhaustive":
			needsExhaustive(t)
		default:
			needs(t, need)
		}
	}
}

func extendCommand(script *testscript.TestScript, args []string) {
	text := script.ReadFile(args[0])
	for _, line := range args[2:] {
		text += line + "\n"
	}
	script.Check(os.WriteFile(script.MkAbs(args[1]), []byte(text), 0o666))
}
