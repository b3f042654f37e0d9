package scenarios

import (
	"slices"

	"playmark/games"
)

// Marking is what a suite says about real programs.
type Marking struct {
	Title  string
	Rubric []Criterion

	// Salt changes the seeds of an examination.
	Salt                string
	Runs, SanitizedRuns int

	FileName string
	Feedback string
	Late     LatePolicy
	Demands  games.Demands

	// Reference holds the paths of the teacher's solution; see [File.Attachments].
	Reference []string
	Checker   string
	// Synonyms holds the messages that are accepted for each of the reference's.
	Synonyms   map[string][]string
	SynonymsAt games.Place

	Toolchain Toolchain
	Limits    Limits
}

// markingFields stand at the top of a document. Messages and docs list them in this order.
var markingFields = slices.Concat(
	titleFields,
	rubricFields,
	examinationFields,
	fileNameFields,
	feedbackFields,
	lateFields,
	compilerFields,
	limitsFields,
	commandFields,
	judgeFields,
	synonymsFields,
	sourceFields,
)
