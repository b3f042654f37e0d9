package scenarios

import (
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// A Case is one scripted game, or the same script for several seeds.
type Case struct {
	Suite *Suite
	Name  string `json:"name"`
	Setup games.Setup
	Plan  games.Plan
	Seeds Seeds

	// Clock is nil if it follows the seed.
	Clock      *uint32
	Input      []string
	Args       []string
	InputFiles map[string]string
	// Stdin, if not nil, is all of standard input. The program then has no terminal.
	Stdin *string
	// Call, if not empty, is evaluated in place of the program's main.
	Call string
	Drawing

	Weight games.Marks
	Hidden bool

	// NoEcho leaves the typed lines out of the screen.
	NoEcho bool
	// IgnoreStderr leaves standard error out of it.
	IgnoreStderr bool
	// Comparison has no Level if the command is to choose.
	Comparison games.Comparison
	Expect     Expectation

	// check is nil if the key is not given; see FromReference.
	check *Aspects
	node  *yaml.Node
}

// Script returns the lines to type for one of the case's seeds.
func (c *Case) Script(seed uint32) []string {
	if c.Plan.RawInput {
		return c.Input
	}
	return c.Setup.Script(c.Plan, seed)
}

// caseFields stand in a case of any game. Messages and docs list them in this order.
var caseFields = slices.Concat(
	nameFields,
	inputFields,
	callFields,
	scriptFields,
	weightFields,
	expectFields,
)

// sharedFields stand in a case, or at the top of a document for all its cases.
// A case starts as a shallow copy of those defaults, so a field must replace a slice or map, and not change it.
var sharedFields = slices.Concat(
	comparisonFields,
	checkFields,
	launchFields,
)
