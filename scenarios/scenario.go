// Package scenarios turns YAML into typed, checked scenarios, and rewrites their expectations.
// It runs nothing and writes no file.
package scenarios

import (
	"iter"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

// A File is a loaded scenario file.
type File struct {
	Path string
	// Saved is the file as it is on disk.
	Saved []byte
	// Suites has an entry for each document.
	Suites   []*Suite
	Warnings []string
	// Attachments holds the other files that it names, by their path as written, except expectations.
	Attachments map[string][]byte

	options  Options
	bundled  bool
	text     []byte
	encoding textfile.Encoding
}

// Stem returns the file's name without folder and extension.
func (f *File) Stem() string {
	name := filepath.Base(f.Path)
	if stem := strings.TrimSuffix(name, filepath.Ext(name)); strings.Trim(stem, ".") != "" {
		return stem
	}
	return name
}

// Cases returns the cases of all documents.
func (f *File) Cases() []*Case {
	var cases []*Case
	for _, suite := range f.Suites {
		cases = append(cases, suite.Cases...)
	}
	return cases
}

// Resolve returns the path of a file that the scenario names.
func (f *File) Resolve(path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(f.Path), path)
}

// A Suite is one document: a game, its cases, and how programs are built and marked.
type Suite struct {
	File  *File
	At    games.Place
	Game  *games.Game
	Setup games.Setup
	Cases []*Case
	Marking

	defaults Case
	marksAt  games.Place
	node     *yaml.Node
}

// Examiner returns the game's examiner, or nil if it has none or the rubric puts no price on findings.
func (s *Suite) Examiner() games.Examiner {
	if examiner, ok := s.Setup.(games.Examiner); ok && HasDeductions(s.Rubric) {
		return examiner
	}
	return nil
}

// Marking is what a suite says about real programs.
type Marking struct {
	Title  string
	Rubric []Criterion
	// Salt changes the seeds of an examination.
	Salt                string
	Runs, SanitizedRuns int
	FileName            string
	Feedback            string
	Demands             games.Demands
	// Reference holds the paths of the teacher's solution; see [File.Attachments].
	Reference []string
	Checker   string
	Toolchain Toolchain
	Limits    Limits
}

// A Toolchain says how a program is built and started. Empty fields mean the defaults.
type Toolchain struct {
	C, CXX         string
	Flags          []string
	Build, Command string
	Readable       []string
}

// Limits apply to each run. Zero means the default.
type Limits struct {
	CPUSeconds           float64
	MemoryMiB, OutputKiB int
}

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
	Weight     games.Marks
	Hidden     bool
	// NoEcho leaves the typed lines out of the screen.
	NoEcho bool
	// Comparison has no Level if the command is to choose.
	Comparison games.Comparison
	Expect     Expectation

	node *yaml.Node
}

// Script returns the lines to type for one of the case's seeds.
func (c *Case) Script(seed uint32) []string {
	if c.Plan.RawInput {
		return c.Input
	}
	return c.Setup.Script(c.Plan, seed)
}

// Seeds is a list of inclusive ranges.
type Seeds [][2]uint32

// All yields each seed, or 0 once if there is none.
func (s Seeds) All() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		if len(s) == 0 {
			yield(0)
		}
		for _, r := range s {
			for seed := uint64(r[0]); seed <= uint64(r[1]); seed++ {
				if !yield(uint32(seed)) {
					return
				}
			}
		}
	}
}

// Len returns how many seeds All yields.
func (s Seeds) Len() int {
	n := 0
	for _, r := range s {
		n += int(r[1]-r[0]) + 1
	}
	return max(n, 1)
}

// An Expectation is what a case should produce.
type Expectation struct {
	Screen *Text
	Files  []Named[Text]
	Facts  []Named[string]
}

// Empty says whether nothing is expected.
func (e Expectation) Empty() bool {
	return e.Screen == nil && len(e.Files) == 0 && len(e.Facts) == 0
}

// Named is an entry of a mapping whose order matters.
type Named[T any] struct {
	Name  string `json:"name"`
	Value T      `json:"value"`
}

// A Text stands in the scenario, or in the file at Path, which is as written there.
type Text struct {
	Inline string
	Path   string
}

// A Criterion is one line of a rubric.
type Criterion struct {
	ID         string                 `json:"id"`
	Title      string                 `json:"title"`
	Marks      games.Marks            `json:"marks"`
	Manual     bool                   `json:"manual,omitempty"`
	Deductions map[string]games.Marks `json:"deductions,omitempty"`
	// Cases gives the weight of each case that shares out the marks.
	Cases []Named[games.Marks] `json:"cases,omitempty"`

	caseNames *games.Value
	at        games.Place
}
