package toolchain

import (
	"errors"
	"maps"
	"strconv"
	"strings"

	"playmark/games"
)

// A Shell runs the compiler in a sandbox.
type Shell interface {
	// Run runs a command in a working folder that holds only these files.
	Run(files map[string]string, command ...string) (Outcome, error)
	// Products returns what the last command wrote that ends in suffix.
	Products(suffix string) ([][]byte, error)
	// SharedPath returns where commands see the toolchain's shared folder.
	SharedPath() string
}

// An Outcome is how a command went.
type Outcome struct {
	OK     bool
	Output string
	// Stopped says which limit it passed, if any.
	Stopped string
}

// A Build is a program that compiled.
type Build struct {
	// Plain is its binary, without sanitizers.
	Plain []byte
	// Habits lists what it takes from other compilers.
	Habits []string
	// Refused holds the suite's calls that cannot be made in it, by their place in [Toolchain.Calls].
	Refused map[int]Refusal

	recipe     recipe
	shell      Shell
	callGraphs [][]byte
}

// Build compiles a program's files. It returns a [Failure] only if a plain, unassisted build fails too.
func (t *Toolchain) Build(shell Shell, files map[string][]byte, main string) (*Build, error) {
	if len(t.Calls) > 0 {
		return t.buildWithCalls(shell, files, main)
	}
	return t.buildAsGiven(shell, files, main)
}

func (t *Toolchain) buildAsGiven(shell Shell, files map[string][]byte, main string) (*Build, error) {
	build, err := t.tryRecipes(shell, files)
	if _, failed := errors.AsType[*Failure](err); !failed {
		return build, err
	}

	// The other sources may be leftovers that are no part of the program.
	mainAlone := withoutOtherSources(files, main)
	if len(mainAlone) == len(files) {
		return nil, err
	}
	build, errAlone := t.tryRecipes(shell, mainAlone)
	if errAlone != nil {
		return nil, err
	}
	return build, nil
}

func withoutOtherSources(files map[string][]byte, main string) map[string][]byte {
	kept := maps.Clone(files)
	maps.DeleteFunc(kept, func(name string, _ []byte) bool { return name != main && IsSource(name) })
	return kept
}

// tryRecipes returns the build of the first recipe that works.
func (t *Toolchain) tryRecipes(shell Shell, files map[string][]byte) (*Build, error) {
	recipes, err := t.recipes(files)
	if err != nil {
		return nil, err
	}

	var failures []Outcome
	passedALimit := false
	for _, recipe := range recipes {
		if passedALimit && recipe.assisted {
			continue // it would only take as long again
		}

		build, outcome, err := recipe.build(shell)
		if err != nil {
			return nil, err
		}
		if build != nil {
			build.Habits = recipes[0].habits.names // the unassisted recipe knows of none
			return build, nil
		}
		failures = append(failures, outcome)
		passedALimit = outcome.Stopped != ""
	}
	return nil, NewFailure(failureToShow(failures, recipes[0], shell.SharedPath()), recipes[0].ownFiles())
}

// build returns nil, and how the compiler ended, if the program does not build in this way.
func (r recipe) build(shell Shell) (*Build, Outcome, error) {
	binary, outcome, err := r.compile(shell)
	if err != nil || !outcome.OK {
		return nil, outcome, err
	}
	callGraphs, err := shell.Products(callGraphSuffix)
	return &Build{Plain: binary, Habits: r.habits.names, recipe: r, shell: shell, callGraphs: callGraphs}, outcome, err
}

// failureToShow chooses the unassisted build's failure, which the student can repeat. But that build stops at conio.h
// in a Windows program, and at bool in C23, which is not what their authors have to mend.
func failureToShow(failures []Outcome, first recipe, sharedPath string) Outcome {
	assisted := failures[0]
	unassisted := failures[len(failures)-1]
	neededHelp := first.habits.needsLibrary || first.isC23
	if !neededHelp || assisted.Stopped != "" {
		return unassisted
	}

	assisted.Output = strings.ReplaceAll(assisted.Output, sharedPath+"/"+habitsFolder+"/", "")
	return assisted
}

// Variant builds the program again in another way. The binary has no content if that does not work.
func (b *Build) Variant(shell Shell, variant Variant) (Binary, error) {
	recipe := b.recipe
	recipe.variant = variant
	if variant == Traced && !recipe.assisted || recipe.toolchain.PrepareFor(variant) != nil {
		return Binary{}, nil
	}

	content, outcome, err := recipe.compile(shell)
	if err == nil && !outcome.OK && !recipe.cautious {
		recipe.cautious = true
		content, _, err = recipe.compile(shell)
	}
	return Binary{Content: content, OwnFiles: recipe.ownFiles()}, err
}

// Binary returns the plain variant.
func (b *Build) Binary() Binary {
	return Binary{Content: b.Plain, OwnFiles: b.recipe.ownFiles()}
}

// calls returns those that each function makes, or nil if the compiler does not tell.
func (b *Build) calls() map[string][]games.CallSite {
	calls := readCalls(b.callGraphs)
	if b.recipe.compiler().isClang {
		calls = b.recipe.callsByClang(b.shell)
	}
	if calls == nil {
		return nil
	}

	// What the suite calls is in use, as if main called it.
	for _, number := range b.recipe.calls {
		symbol := callSymbol + strconv.Itoa(number)
		calls["main"] = append(calls["main"], games.CallSite{Symbol: symbol, Name: symbol})
	}
	return calls
}
