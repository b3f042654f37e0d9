package toolchain

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// An UnsetUse is a place at which the compiler thinks that a variable is read before it is set.
type UnsetUse struct {
	Name string
	At   games.Place
	// IsPointer is set if it is not the variable that is unset, but what it points to.
	IsPointer bool
}

var unsetWarning = games.LazyPattern(`(?m)^([^:\n]+):(\d+):\d+: warning: (?:` +
	`(?:variable )?'([^'\n]+)' (?:is|may be) (?:used )?uninitialized` + // gcc and clang
	`|use of uninitialized value '([^'\n]+)')`) // gcc's analyzer

// UnsetUses asks the compiler which variables may be read before they are set. It may name innocent ones, so this
// only explains what runs have proved.
func (b *Build) UnsetUses(shell Shell) ([]UnsetUse, error) {
	r := b.recipe
	looks := [][]string{{"-Og", "-Wmaybe-uninitialized", "-c"}, {"-fanalyzer", "-c"}}
	if r.compiler().isClang {
		looks = [][]string{{"-Wconditional-uninitialized", "-fsyntax-only"}}
	}

	for _, look := range looks {
		command := slices.Concat(
			[]string{r.compiler().Path, "-Wuninitialized", "-fno-diagnostics-color"},
			r.includeFlags(shell.SharedPath()),
			r.units(),
			r.dialectFlags(),
			r.toolchain.suiteFlags(r.language),
			[]string{"-Wno-error"},
			look,
		)
		outcome, err := shell.Run(r.allFiles(), command...)
		uses := ReadUnsetUses(outcome.Output, r.ownFiles())
		if err != nil || uses != nil {
			return uses, err
		}
	}
	return nil, nil
}

// variableName starts an expression such as counts[<unknown>] or *node.next.
var variableName = games.LazyPattern(`^[*(&]*([\pL_][\pL\pN_]*(?:(?:\.|->)[\pL_][\pL\pN_]*)*)`)

// compilersSuffix is how gcc's analyzer numbers a variable, as in p_13(D), or a value of its own, as in _3.
var compilersSuffix = games.LazyPattern(`_\d+\(D\)|^[*(&]*_\d+\b.*`)

// ReadUnsetUses returns the first use of each variable that a compiler's warnings name in these files.
func ReadUnsetUses(warnings string, ownFiles []string) []UnsetUse {
	var uses []UnsetUse
	for _, match := range unsetWarning().FindAllStringSubmatch(warnings, -1) {
		file := path.Clean(match[1])
		expression := compilersSuffix().ReplaceAllString(match[3]+match[4], "")
		name := variableName().FindStringSubmatch(expression)
		if name == nil || !slices.Contains(ownFiles, file) {
			continue
		}
		if !slices.ContainsFunc(uses, func(use UnsetUse) bool { return use.Name == name[1] }) {
			line, _ := strconv.Atoi(match[2])
			isPointer := strings.HasPrefix(strings.TrimLeft(expression, "("), "*") || strings.Contains(expression, "->")
			uses = append(uses, UnsetUse{Name: name[1], At: games.Place{File: file, Line: line}, IsPointer: isPointer})
		}
	}
	return uses
}
