// Package games declares what a game is: an engine that plays it by the book,
// and an examiner that judges anyone else's program by its rules.
//
// It knows nothing of YAML, processes or tables.
package games

import "fmt"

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

// A Plan is what a case asks to have played.
type Plan struct {
	At      Place
	HasSeed bool
	// RawInput is set when the case gives the typed lines itself.
	RawInput bool
	// Moves is nil if the case lists none.
	Moves *Value
}

// Kind is the form that a key's value takes.
type Kind int

// The kinds of value.
const (
	Text   Kind = iota // one scalar, among Choices if there are any
	Number             // a whole number, not negative
	Flag               // true or false
	List               // a list of scalars or rows of them, or one scalar
	File               // the path of a file, which is loaded
)

// A Key is a name that a scenario may use.
type Key struct {
	Name    string
	Help    string
	Kind    Kind
	Choices []string
	// Replaces names a key that cannot be given together with this one.
	Replaces string
}

// FindKey returns the key of that name.
func FindKey(keys []Key, name string) (Key, bool) {
	for _, key := range keys {
		if key.Name == name {
			return key, true
		}
	}
	return Key{}, false
}

// Settings holds values by the name of their key.
type Settings map[string]Value

// A Value is a setting as it was written.
type Value struct {
	At Place
	// Text is the scalar, or the path of a file. It is empty for a list.
	Text string
	// Items holds the entries of a list; a lone scalar is a list of one.
	Items []Value
	// Data is the content of a file.
	Data []byte
}

// A Place is a position in a file. Lines and columns count from 1; zero means unknown.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Mistakef returns a mistake at this place.
func (p Place) Mistakef(format string, args ...any) error {
	return &Mistake{At: p, Message: fmt.Sprintf(format, args...)}
}

// A Mistake is something wrong in what a user gave us, as opposed to a failure of ours.
type Mistake struct {
	At      Place
	Message string
}

func (m *Mistake) Error() string {
	if m.At.File == "" {
		return m.Message
	}
	return m.At.String() + ": " + m.Message
}
