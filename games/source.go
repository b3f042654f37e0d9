package games

import (
	"slices"
	"strings"
)

// A Compiled program can also answer questions about its source.
type Compiled interface {
	Program
	// Source returns nil if the program was not built from C or C++.
	Source() (*Source, error)
	// Constant returns the value of a macro, enumerator or global constant, if it is a plain integer.
	Constant(name string) (int64, bool, error)
	// Call runs one function in a fresh process in which main has not run.
	Call(Call) (CallResult, error)
}

// A Source is the structure of a program as the compiler saw it.
type Source struct {
	Functions []Function
	// UnsetGlobals names the global variables that start as zero, and so may be set by main.
	UnsetGlobals []string
	// Calls gives the callees of each function, the libraries' own included.
	Calls map[string][]CallSite
}

// A Function is one that the student defined.
type Function struct {
	Name string
	// Symbol is its key in [Source.Calls].
	Symbol     string
	At         Place
	Parameters []Type
	Result     Type
	// Method is set if it also takes an object, which Parameters leaves out.
	Method bool
}

// A CallSite is one call in the source.
type CallSite struct {
	Symbol string
	// Name is the callee as the source spells it. It is empty for a call through a pointer.
	Name string
	At   Place
}

// Named returns the functions of that name; C++ may have several.
func (s *Source) Named(name string) []Function {
	return slices.DeleteFunc(slices.Clone(s.Functions), func(f Function) bool { return f.Name != name })
}

// String gives the function's signature as the source spells it.
func (f Function) String() string {
	var parameters []string
	for _, t := range f.Parameters {
		parameters = append(parameters, t.Spelling)
	}
	return f.Result.Spelling + " " + f.Name + "(" + strings.Join(parameters, ", ") + ")"
}
