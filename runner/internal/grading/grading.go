// Package grading keeps a class's results folder up to date. It decides what has to be marked and what can be
// reused; an [Assessor] does the marking, package scoring prices it, and package store keeps it.
//
// There are two ways in, and both end in the same last step.
//
//	grade   [NewPlan] reads the class and picks this shard's students. [Plan.Grade] notes in the folder that a run has
//	        begun, and saves each student's record as soon as it is made, so a run can stop at any point.
//	report  [Report.Run] gathers the records of finished folders, and checks that they belong together.
//	both    An edition scores the records, applies the overrides and renders every report in memory.
//	        Only if all of that works does it write anything.
//
// Some rules hold throughout. A record is reused if its key, a digest of all that it depends on, is unchanged.
// A run that fails never replaces a good result. Students whom a folder already has stay in it, marked or not
// (awaited.go). Older work never comes back unasked (history.go). Every changed mark is told (announce.go).
package grading

import (
	"context"
	"errors"
	"slices"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/runner/internal/store"
)

// An Assessor marks one program at a time. It is called from several goroutines.
type Assessor interface {
	// Provenance says what programs are built and run with.
	Provenance() process.Provenance
	// Mark returns an error only if the fault is not the student's.
	// A [games.Mistake] stops the whole class; any other error leaves only this program unmarked.
	Mark(ctx context.Context, program intake.Program) (outcome.Outcome, error)
}

// A session is the state of one call of [Plan.Grade].
type session struct {
	*Plan
	assessor Assessor
	folder   *store.Folder
	// earlier is the run that the folder had, or the zero run.
	run, earlier store.Run
	// place identifies where the class is read from.
	place string
}

// Grade marks what has changed, and writes the reports. If playmark failed on some submissions,
// it returns an error together with the results of the others.
func (p *Plan) Grade(ctx context.Context, assessor Assessor) (*reports.Results, error) {
	folder, err := store.Create(p.options.Out)
	if err != nil {
		return nil, err
	}
	defer folder.Close()

	s := &session{Plan: p, assessor: shareOutcomes(assessor), folder: folder, place: placeOf(p.options.Paths)}
	if err := s.begin(); err != nil {
		return nil, err
	}
	tally, err := s.markClass(ctx)
	if err != nil {
		return nil, err
	}
	tally.announce(p.observer)

	s.run.Finished = true
	for _, submission := range p.chosen {
		delete(s.run.Awaited, submission.ID)
	}
	last := edition{folder: folder, run: s.run, earlier: s.earlier, encoding: p.options.Encoding, observer: p.observer}
	results, err := last.write()
	return results, errors.Join(err, tally.err())
}

// union returns the values of all the lists, sorted and once each.
func union[T int | string](lists ...[]T) []T {
	values := slices.Concat(lists...)
	slices.Sort(values)
	return slices.Compact(values)
}

// isOtherAssignment tells another suite from a new version of the same one, which keeps its name.
func isOtherAssignment(a, b store.Run) bool {
	return a.Suite != b.Suite && a.SuiteName != b.SuiteName
}

func heldByOtherSuite(folder *store.Folder, earlier store.Run) error {
	at := games.Place{File: folder.Path}
	return at.Mistakef("this folder holds results of another suite, %s; choose another --out", earlier.SuiteName)
}

// recordIn returns a record that a folder must have.
func recordIn(folder *store.Folder, id string) (store.Record, error) {
	record, err := folder.Record(id)
	if store.IsLost(err) {
		at := games.Place{File: folder.Path}
		err = at.Mistakef("the saved result of %s is damaged or missing; grade that submission again", id)
	}
	return record, err
}
