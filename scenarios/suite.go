package scenarios

import (
	"gopkg.in/yaml.v3"

	"playmark/games"
)

// A Suite is one document: a game, its cases, and how programs are built and marked.
type Suite struct {
	File  *File
	At    games.Place
	Game  *games.Game
	Setup games.Setup
	Cases []*Case
	Marking

	// defaults is what each case starts from.
	defaults    Case
	testFolders []testFolder
	// markingAt is the place of the last of the document's markingFields, if it has any.
	markingAt games.Place
	node      *yaml.Node
}

// Examiner returns the game's examiner, or nil if it has none or the rubric puts no price on findings.
func (s *Suite) Examiner() games.Examiner {
	examiner, ok := s.Setup.(games.Examiner)
	if !ok || !HasDeductions(s.Rubric) {
		return nil
	}
	return examiner
}

// CaseNames returns the name of each case, in order.
func (s *Suite) CaseNames() []string {
	var names []string
	for _, c := range s.Cases {
		names = append(names, c.Name)
	}
	return names
}

func (s *Suite) saysHowToMark() bool {
	return s.markingAt.Line > 0
}

// Suite returns the file as one suite: the cases of all documents, marked as one of them says.
func (f *File) Suite() (*Suite, error) {
	lead, err := f.leadingSuite()
	if err != nil {
		return nil, err
	}

	merged := *lead
	merged.Cases = f.Cases()
	if len(merged.Rubric) == 0 {
		merged.Rubric = []Criterion{byWeight(merged.Cases)}
	}
	return &merged, nil
}

// leadingSuite returns the document that says how to mark, or else the first.
func (f *File) leadingSuite() (*Suite, error) {
	lead := f.Suites[0]
	for _, s := range f.Suites[1:] {
		if s.Game != lead.Game {
			return nil, s.At.Mistakef("a suite marks one game, but this file has %s and %s",
				lead.Game.Name, s.Game.Name)
		}
		if !s.saysHowToMark() {
			continue
		}
		if lead.saysHowToMark() {
			return nil, s.markingAt.Mistakef(
				"only one document of a suite may say how programs are built and marked (see line %d)",
				lead.markingAt.Line)
		}
		lead = s
	}
	return lead, nil
}
