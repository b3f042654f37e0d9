package format1

// A Record is students/ID.json.
type Record struct {
	ID       string            `json:"id"`
	Name     string            `json:"name"`
	Late     bool              `json:"late"`
	ReturnAs string            `json:"return_as,omitempty"`
	Key      string            `json:"key"`
	SHA256   string            `json:"sha256"`
	Suite    string            `json:"suite"`
	Files    map[string][]byte `json:"files"`
	Names    map[string]string `json:"names,omitempty"`
	Repair   *Repair           `json:"repair,omitempty"`
	Outcome

	HandedIn   string   `json:"handed_in,omitempty"`
	From       string   `json:"from,omitempty"`
	Supersedes []string `json:"supersedes,omitempty"`
}

// A Repair is a teacher's mended copy of a program.
type Repair struct {
	Files map[string][]byte `json:"files"`
	Main  string            `json:"main"`
}

// An Outcome is what marking found out.
type Outcome struct {
	Findings  []Finding  `json:"findings"`
	Unchecked []string   `json:"unchecked,omitempty"`
	Review    []string   `json:"review,omitempty"`
	Notes     []string   `json:"notes,omitempty"`
	Hidden    []string   `json:"hidden,omitempty"`
	Cases     []Case     `json:"cases,omitempty"`
	Error     string     `json:"error,omitempty"`
	Wording   []Renaming `json:"wording,omitempty"`

	ReviewOutput []string `json:"review_output,omitempty"`
}

// A Renaming pairs a program's message with one of the reference.
type Renaming struct {
	Own       string `json:"own"`
	Reference string `json:"reference"`
}

// A Finding is one cause of trouble, without a price.
type Finding struct {
	Code        string  `json:"code"`
	Message     string  `json:"message"`
	FailedRuns  int     `json:"failed_runs"`
	TotalRuns   int     `json:"total_runs"`
	Seed        *uint32 `json:"seed,omitempty"`
	Case        string  `json:"case,omitempty"`
	SameCauseAs string  `json:"same_cause_as,omitempty"`
	PricedAs    string  `json:"priced_as,omitempty"`
	Source      *Place  `json:"source,omitempty"`
	Grid        *Grid   `json:"grid,omitempty"`
	Given       string  `json:"given,omitempty"`
	Shown       string  `json:"shown,omitempty"`
	Replay      string  `json:"replay,omitempty"`
}

// A Grid is a walk or a board.
type Grid struct {
	Rows   [][]string `json:"rows"`
	Marked [][2]int   `json:"marked,omitempty"`
}

// A Case is how one of the suite's cases went.
type Case struct {
	Name       string   `json:"name"`
	Hidden     bool     `json:"hidden,omitempty"`
	FailedBy   string   `json:"failed_by,omitempty"`
	Difference *Finding `json:"difference,omitempty"`
	Diffs      []*Diff  `json:"diffs,omitempty"`
	Pending    bool     `json:"pending,omitempty"`
}

// A Diff shows how a text differs from its expectation.
type Diff struct {
	Name        string    `json:"name"`
	Typed       []string  `json:"typed,omitempty"`
	TypedBefore int       `json:"typed_before,omitempty"`
	Rows        []DiffRow `json:"rows"`
	More        int       `json:"more,omitempty"`
	Cut         bool      `json:"cut,omitempty"`
}

// A DiffRow pairs two lines.
type DiffRow struct {
	Differs  bool      `json:"differs"`
	AfterGap bool      `json:"after_gap,omitempty"`
	Expected *DiffLine `json:"expected"`
	Actual   *DiffLine `json:"actual"`
}

// A DiffLine is a line in pieces.
type DiffLine struct {
	Number int     `json:"line"`
	Pieces []Piece `json:"pieces"`
	Before int     `json:"before,omitempty"`
	After  int     `json:"after,omitempty"`
}

// A Piece is a stretch of a line.
type Piece struct {
	Text    string `json:"text"`
	Differs bool   `json:"differs,omitempty"`
}
