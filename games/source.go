package games

import "slices"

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

// A Type is the shape of a parameter or result. Arrays count as pointers, as they do in a call.
type Type struct {
	// Spelling is the type as the source names it, and Resolved the same without typedefs.
	Spelling, Resolved string
	// Integer is the size in bytes of the innermost type if that is an integer, else 0.
	Integer int
	// Indirections counts pointers and references.
	Indirections int
	// Row is the length of the rows that it points to, or 0. It is -1 for rows of variable length.
	Row int
}

// A Call asks for one function to be run.
type Call struct {
	Function  Function
	Arguments []Argument
	// Seed goes to srand first.
	Seed     uint32
	Patience Patience
}

// An Argument is Value, or a pointer to a copy of Memory if that is not nil.
type Argument struct {
	Value  int64
	Memory []byte
}

// A CallResult holds the arguments' memory as the function left it, if it returned.
type CallResult struct {
	Returned bool
	Value    int64
	Memory   [][]byte
	Ending   Ending
}

// Named returns the functions of that name; C++ may have several.
func (s *Source) Named(name string) []Function {
	return slices.DeleteFunc(slices.Clone(s.Functions), func(f Function) bool { return f.Name != name })
}

// Reach returns each call that can follow from the function with that symbol.
func (s *Source) Reach(symbol string) []CallSite {
	sites := slices.Clone(s.Calls[symbol])
	seen := map[string]bool{symbol: true}
	for i := 0; i < len(sites); i++ {
		if callee := sites[i].Symbol; !seen[callee] {
			seen[callee] = true
			sites = append(sites, s.Calls[callee]...)
		}
	}
	return sites
}

// Recursive says whether a function calls itself, directly or not.
func (s *Source) Recursive(f Function) bool {
	return slices.ContainsFunc(s.Reach(f.Symbol), func(c CallSite) bool { return c.Symbol == f.Symbol })
}

// Demands are what an assignment asks of the source.
type Demands struct {
	Functions  []FunctionDemand
	Recursion  bool
	Allocation bool
	Required   []string
	Forbidden  []string
}

// A FunctionDemand asks for a function. Parameters is nil if any will do.
type FunctionDemand struct {
	Name       string
	Parameters []string
	Returns    string
	Recursive  bool
}
