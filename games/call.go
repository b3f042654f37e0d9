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
}

// A CallResult holds the arguments' memory as the function left it, if it returned.
type CallResult struct {
	Returned bool
	Value    int64
	Memory   [][]byte
	Ending   Ending
}
