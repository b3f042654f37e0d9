package format1

// A Run is run.json.
type Run struct {
	SuiteName  string            `json:"suite_name"`
	Game       string            `json:"game"`
	Title      string            `json:"title"`
	Feedback   string            `json:"feedback"`
	Rubric     []Criterion       `json:"rubric"`
	Files      map[string][]byte `json:"files"`
	Suite      string            `json:"suite"`
	Tools      string            `json:"tools"`
	Provenance Provenance        `json:"provenance"`
	Shards     []int             `json:"shards,omitempty"`
	ShardCount int               `json:"shard_count,omitempty"`
	Roster     string            `json:"roster,omitempty"`
	Students   []string          `json:"students"`
	Finished   bool              `json:"finished"`
	Cases      []string          `json:"cases,omitempty"`

	HiddenCases []string          `json:"hidden_cases,omitempty"`
	Late        LatePolicy        `json:"late,omitzero"`
	Awaited     map[string]string `json:"awaited,omitempty"`
	Rules       map[string]string `json:"rules,omitempty"`
}

// A LatePolicy says what late work costs.
type LatePolicy struct {
	Due     string `json:"due,omitempty"`
	Penalty Amount `json:"penalty,omitzero"`
	PerDay  Amount `json:"per_day,omitzero"`
}

// An Amount is marks or a percentage.
type Amount struct {
	Value   Hundredths `json:"value"`
	Percent bool       `json:"percent,omitempty"`
}

// A Criterion is one line of a rubric.
type Criterion struct {
	ID           string                `json:"id"`
	Title        string                `json:"title"`
	Marks        Hundredths            `json:"marks"`
	Manual       bool                  `json:"manual,omitempty"`
	Deductions   map[string]Hundredths `json:"deductions,omitempty"`
	Rare         map[string]Hundredths `json:"rare,omitempty"`
	Cases        []CaseWeight          `json:"cases,omitempty"`
	AllOrNothing bool                  `json:"all_or_nothing,omitempty"`
	Provisional  bool                  `json:"provisional,omitempty"`
}

// A CaseWeight is a case's share of a criterion.
type CaseWeight struct {
	Name   string     `json:"name"`
	Weight Hundredths `json:"value"`
}

// Provenance is part of a run, and also all of provenance.json.
type Provenance struct {
	Playmark     string     `json:"playmark"`
	Isolation    string     `json:"isolation"`
	SeparateUser bool       `json:"separate_user"`
	Backend      string     `json:"backend,omitempty"`
	Compilers    []Compiler `json:"compilers"`
}

// A Compiler is one that programs were built with.
type Compiler struct {
	Name           string   `json:"name"`
	Version        string   `json:"version"`
	Flags          []string `json:"flags"`
	SanitizedFlags []string `json:"sanitized_flags"`
}
