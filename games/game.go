// Package games declares what a game is: an engine that plays it by the book,
// and an examiner that judges anyone else's program by its rules.
//
// It knows nothing of YAML, processes or tables.
package games

// A Game describes one assignment.
type Game struct {
	Name    string
	Summary string

	// Settings may stand at the top of a scenario or in a case.
	Settings []Key
	// Moves is the key under which a case lists what to play. Its name is empty if there is none.
	Moves Key
	// Facts are what a case may expect besides the screen and the files.
	Facts []Key
	// Seeded says whether a case may give a seed.
	Seeded bool
	// Pauses, if not nil, says whether a game at a terminal that ended so waits for a key.
	Pauses func(Transcript) bool
	// FileName is the name that the handout demands for the source, if any.
	FileName string
	// Rules says, for each finding code of this game, what the handout demands.
	Rules map[string]string

	// Configure checks settings. It reports every [Mistake], joined with [errors.Join].
	Configure func(Settings) (Setup, error)
}

// A Setup is a game with its settings applied. It is safe for concurrent use.
type Setup interface {
	// Engine returns the reference program, or nil if the game has none.
	Engine() Program
	// Check reports each [Mistake] that keeps a case from being played.
	Check(Plan) error
	// Script returns what to type for one seed of a checked case.
	Script(plan Plan, seed uint32) []string
	// Stage prepares a launch of a program other than the engine.
	Stage(*Launch) error
	// Observe reads the game's facts off the transcript of a program other than the engine.
	Observe(Transcript) map[string]string
	// Warnings returns what is odd about the settings without being wrong.
	Warnings() []string
}

// An Improviser is a [Setup] with cases whose lines depend on what a real program shows.
type Improviser interface {
	// Improvise may run the program to get to know it. It returns nil for a case whose script fits any program.
	Improvise(Plan, Program) (newPlayer func(seed uint32) Player, err error)
}

// A Plan is what a case asks to have played.
type Plan struct {
	At      Place
	HasSeed bool
	// RawInput is set when the case gives the typed lines itself.
	RawInput bool
	// Moves is nil if the case lists none.
	Moves *Value
}
