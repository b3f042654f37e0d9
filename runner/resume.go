package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/store"
)

// markAll brings the record of each chosen submission up to date.
func (job *grading) markAll(ctx context.Context) error {
	var done, unchanged atomic.Int64
	failures := make([]error, len(job.chosen))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(progress.Workers(job.Jobs))
	job.Observer.Progress(0, len(job.chosen))
	for i, s := range job.chosen {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			old, err := job.folder.Record(s.ID)
			if errors.Is(err, store.ErrDamaged) {
				job.Observer.Say(fmt.Sprintf("warning: the saved result of %s is damaged, and is made again", s.ID))
			} else if err != nil && !store.Lost(err) {
				return err
			}
			record, reused, err := job.update(ctx, s, old)
			if _, isMistake := errors.AsType[*games.Mistake](err); isMistake || ctx.Err() != nil {
				return cmp.Or(ctx.Err(), err)
			}
			if job.Observer.Progress(int(done.Add(1)), len(job.chosen)); reused {
				unchanged.Add(1)
			}
			if failures[i] = err; err == nil {
				job.noteReplacement(old, record)
				return job.folder.Save(record)
			} else if old.Key != "" {
				failures[i] = fmt.Errorf("%w; the earlier result stands", err)
				return nil
			}
			return job.folder.Save(store.Record{Student: s.Student, SHA256: record.SHA256, Files: record.Files, Outcome: store.Outcome{Error: err.Error()}})
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var failed unmarked
	for i, err := range failures {
		if err != nil {
			job.Observer.Say(fmt.Sprintf("error: %s: %v", job.chosen[i].ID, err))
			failed = append(failed, job.chosen[i].ID)
		}
	}
	job.Observer.Say(fmt.Sprintf("Marked %d; %d unchanged since the last run.", len(job.chosen)-int(unchanged.Load())-len(failed), unchanged.Load()))
	if failed != nil {
		return failed
	}
	return nil
}

// noteReplacement speaks up when a student's result is about to be that of another submission.
func (job *grading) noteReplacement(old, record store.Record) {
	switch {
	case old.Key == "" || old.SHA256 == record.SHA256:
	case job.folder.HasReplaced(record.ID, record.SHA256):
		job.Observer.Say(fmt.Sprintf("warning: %s goes back to a submission that later work had replaced; grade that work again if it is to count", record.ID))
	default:
		job.Observer.Say(record.ID + ": a new submission; the earlier result is kept under replaced/")
	}
}

func programDigest(p intake.Program) string {
	parts := []string{p.Main, p.Problem}
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		parts = append(parts, name, string(p.Files[name]))
	}
	return store.Digest(parts...)
}

// fingerprint is, for a program of one file, what sha256sum gives.
func fingerprint(p intake.Program) string {
	if len(p.Files) == 1 {
		return store.Checksum(p.Files[p.Main])
	}
	return programDigest(p)
}

// update returns the submission's record, which is the old one if nothing that it depends on has changed.
func (job *grading) update(ctx context.Context, s *intake.Submission, old store.Record) (r store.Record, reused bool, err error) {
	program, err := s.Load(programs.Wanted(job.suite))
	if err != nil {
		return r, false, err
	}
	student := s.Student
	if student.Name == "" && student.ReturnAs == "" { // late work that came by mail is still the same student's
		student.Name, student.ReturnAs = old.Name, old.ReturnAs
	}
	r = store.Record{Student: student, SHA256: fingerprint(program), Suite: job.run.Suite, Files: program.Files, Names: program.Names}
	repair, err := job.repairFor(r, old)
	if err != nil {
		return r, false, err
	}
	key := func(repair *intake.Program) string {
		parts := []string{job.run.Suite, job.run.Tools, programDigest(program), program.WrongName, strings.Join(program.Notes, "\n")}
		if repair != nil {
			parts = append(parts, programDigest(*repair))
		}
		return store.Digest(parts...)
	}
	if r.Key = key(repair); r.Key == old.Key && !job.Force {
		old.Student = student
		return old, true, nil
	}
	outcome, err := job.markOnce(ctx, program)
	if err == nil && repair != nil {
		outcome, r.Repair, err = job.markRepair(ctx, s.ID, outcome, repair)
	}
	r.Outcome = marking.WithIntake(job.suite, outcome, program)
	return r, false, err
}

// repairFor also remembers a repair from an earlier run, as long as the submission is the same.
func (job *grading) repairFor(r, old store.Record) (*intake.Program, error) {
	i := slices.IndexFunc(job.patches.Submissions, func(s *intake.Submission) bool { return s.ID == r.ID })
	if i < 0 && old.SHA256 == r.SHA256 {
		return old.Repair, nil
	} else if i < 0 {
		return nil, nil
	}
	repair, err := job.patches.Submissions[i].Load(programs.Wanted(job.suite))
	if err == nil && repair.Problem != "" {
		err = games.Place{File: job.Patched}.Mistakef("the repaired copy for %s: %s", r.ID, repair.Problem)
	}
	return &repair, err
}

// markRepair marks the teacher's copy, and keeps the finding that made it necessary.
func (job *grading) markRepair(ctx context.Context, id string, original store.Outcome, repair *intake.Program) (store.Outcome, *intake.Program, error) {
	unbuilt := func(o store.Outcome) bool {
		return len(o.Findings) > 0 && games.CodeMatches("build/*", o.Findings[0].Code)
	}
	if !unbuilt(original) {
		job.Observer.Say(fmt.Sprintf("warning: the submission of %s builds, so its repaired copy is not used", id))
		return original, nil, nil
	}
	repaired, err := job.markOnce(ctx, *repair)
	if err == nil && unbuilt(repaired) {
		job.Observer.Say(fmt.Sprintf("warning: the repaired copy for %s is not used. %s", id, repaired.Findings[0].Message))
		return original, nil, nil
	}
	cause := original.Findings[0]
	cause.Source = nil // its line is one of the other copy
	repaired.Findings = slices.Concat([]games.Finding{cause}, repaired.Findings)
	return repaired, repair, err
}

func (job *grading) markOnce(ctx context.Context, p intake.Program) (store.Outcome, error) {
	job.mu.Lock()
	digest := programDigest(p)
	if job.outcomes[digest] == nil {
		job.outcomes[digest] = sync.OnceValues(func() (store.Outcome, error) { return job.marker.Mark(ctx, p) })
	}
	outcome := job.outcomes[digest]
	job.mu.Unlock()
	return outcome()
}
