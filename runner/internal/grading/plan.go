package grading

import (
	"cmp"
	"errors"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/progress"
	"playmark/scenarios"
)

// Options say which submissions to grade, and where to.
type Options struct {
	// SuiteName is what the teacher called the suite.
	SuiteName string
	Paths     []string
	Out       string
	// Only, if not empty, lists the students to mark.
	Only []string
	// Patched is a folder with repaired copies of programs that do not build.
	Patched string
	Shard   Shard
	// Jobs is how many submissions are marked at once; 0 means one for each core.
	Jobs int
	// Force marks again what has not changed.
	Force bool
	// Revert lists the students whose submission counts as it is given, even over later work or a repair.
	Revert []string
	// Encoding is that of an overrides.csv in the folder, if it has no byte-order mark.
	Encoding textfile.Encoding
	// Version names this playmark in provenance.json.
	Version string
}

// A Plan is a class that has been read, and is ready to be graded. Making one runs nothing and writes nothing.
type Plan struct {
	suite    *scenarios.Suite
	options  Options
	observer progress.Observer

	class   *intake.Class
	repairs *intake.Class
	// chosen is the part of the class that is to be marked.
	chosen []*intake.Submission
}

// NewPlan reads the class and its repaired copies. The plan must be closed.
func NewPlan(suite *scenarios.Suite, options Options, observer progress.Observer) (*Plan, error) {
	p := &Plan{suite: suite, options: options, observer: observer, repairs: &intake.Class{}}
	class, err := intake.Read(options.Paths, programs.Wanted(suite), p.teachersFiles())
	if err != nil {
		return nil, err
	}
	p.class = class
	for _, remark := range class.Remarks {
		observer.Say(remark)
	}

	if err := errors.Join(p.choose(), p.readRepairs()); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Close releases the archives that submissions are read from.
func (p *Plan) Close() {
	p.class.Close()
	p.repairs.Close()
}

// teachersFiles lists what may lie among the submissions without being one.
func (p *Plan) teachersFiles() []string {
	paths := []string{p.options.Out, p.options.Patched, p.suite.File.Path}
	for attachment := range p.suite.File.Attachments {
		paths = append(paths, p.suite.File.Resolve(attachment))
	}
	return paths
}

func (p *Plan) choose() error {
	ids := idsOf(p.class.Submissions)
	only := p.options.Only
	if err := cmp.Or(checkNamed("--only", only, ids), checkNamed("--revert", p.options.Revert, ids)); err != nil {
		return err
	}

	for _, submission := range p.class.Submissions {
		isAskedFor := len(only) == 0 || slices.Contains(only, submission.ID)
		if isAskedFor && p.options.Shard.holds(submission.ID) {
			p.chosen = append(p.chosen, submission)
		}
	}
	return nil
}

// checkNamed refuses a flag that names somebody who is not among the ids.
func checkNamed(flag string, named, ids []string) error {
	for _, id := range named {
		if !slices.Contains(ids, id) {
			return games.Mistakef("%s: there is no submission with the id %q%s", flag, id, games.Suggest(id, ids))
		}
	}
	return nil
}

func idsOf(submissions []*intake.Submission) []string {
	var ids []string
	for _, submission := range submissions {
		ids = append(ids, submission.ID)
	}
	return ids
}
