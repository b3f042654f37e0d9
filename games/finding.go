package games

// A Finding is one cause of trouble in a program, with its evidence.
type Finding struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// FailedRuns of TotalRuns showed it. Both are zero for what was read from the source.
	FailedRuns int `json:"failed_runs"`
	TotalRuns  int `json:"total_runs"`
	// Seed and Case select the run that shows it.
	Seed *uint32 `json:"seed,omitempty"`
	Case string  `json:"case,omitempty"`
	// SameCauseAs is the code of the finding that this one follows from. It then costs nothing.
	SameCauseAs string `json:"same_cause_as,omitempty"`
	// PricedAs is a code that describes it too, though less well. Its price applies if a rubric has none for Code.
	PricedAs string `json:"priced_as,omitempty"`

	Source *Place `json:"source,omitempty"`
	Grid   *Grid  `json:"grid,omitempty"`
	// Given describes the files that the run was given.
	Given string `json:"given,omitempty"`
	// Shown is an excerpt of what the program or the compiler printed.
	Shown string `json:"shown,omitempty"`
	// Replay is what check --replay takes to play a generated input again. Reports have it in their command.
	Replay string `json:"-"`
}

// A Grid is a walk or a board, with the cells to look at.
type Grid struct {
	Rows [][]string `json:"rows"`
	// Marked holds row and column, from 0.
	Marked [][2]int `json:"marked,omitempty"`
}
