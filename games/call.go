package games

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
	// RowSize, if not 0, cuts Memory into rows of so many bytes. The argument then points to pointers to those.
	RowSize int
}

// A CallResult holds the arguments' memory as the function left it, if it returned.
type CallResult struct {
	Returned bool
	Value    int64
	Memory   [][]byte
	Ending   Ending
}

// Returned is what came of the call of a [Launch]. It is zero if the call did not return.
type Returned struct {
	// Value is written as YAML on one line.
	Value string
	// IsC is set for C and C++, whose values are compared by their own rules.
	IsC bool
	// Refusal is the code of a finding if the call could not be made, and Reason says why.
	Refusal, Reason string
}
