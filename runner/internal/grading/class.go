package grading

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/store"
)

// markClass brings the record of each chosen submission up to date.
func (s *session) markClass(ctx context.Context) (tally, error) {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(progress.Workers(s.options.Jobs))

	fates := make(tally, len(s.chosen))
	var done atomic.Int64
	s.observer.Progress(0, len(s.chosen))
	for i, submission := range s.chosen {
		workers.Go(func() error {
			fate, err := s.update(ctx, submission)
			if err != nil {
				return err
			}
			fates[i] = fate
			s.observer.Progress(int(done.Add(1)), len(s.chosen))
			return nil
		})
	}
	return fates, workers.Wait()
}

// update brings one record up to date. Its error is one that stops the whole class.
func (s *session) update(ctx context.Context, submission *intake.Submission) (fate, error) {
	if ctx.Err() != nil {
		return fate{}, ctx.Err()
	}
	old, err := s.earlierRecord(submission.ID)
	if err != nil {
		return fate{}, err
	}

	record, reused, err := s.currentRecord(ctx, submission, old)
	if errors.Is(err, errGoesBack) {
		sayf(s.observer, "warning: %[1]s keeps the later work that is in the folder; to go back, add --revert %[1]s",
			games.ShellWords(old.ID))
		return fate{id: submission.ID, reused: true}, nil
	}
	_, isMistake := errors.AsType[*games.Mistake](err)
	switch {
	case ctx.Err() != nil:
		return fate{}, ctx.Err() // what an interrupted program did says nothing about it
	case isMistake:
		return fate{}, err
	case err != nil && hasResult(old):
		return fate{id: submission.ID, failure: fmt.Errorf("%w; the earlier result stands", err)}, nil
	case err != nil:
		return fate{id: submission.ID, failure: err}, s.folder.SaveRecord(failedRecord(submission, record, err))
	}

	s.announceReplacement(old, record)
	record = succeeding(s.folder, old, record)
	record.From = s.place
	return fate{id: submission.ID, reused: reused}, s.folder.SaveRecord(record)
}

// earlierRecord returns the zero record if the folder has none that can be used.
func (s *session) earlierRecord(id string) (store.Record, error) {
	record, err := s.folder.Record(id)
	if errors.Is(err, store.ErrDamaged) {
		sayf(s.observer, "warning: the saved result of %s is damaged, and is made again", id)
	}
	if store.IsLost(err) {
		return store.Record{}, nil
	}
	return record, err
}

// hasResult is false for the zero record, and for that of a failure.
func hasResult(record store.Record) bool { return record.Key != "" }

// failedRecord keeps a student in the class, with whatever could be read of their work, though playmark failed.
func failedRecord(submission *intake.Submission, partial store.Record, failure error) store.Record {
	var record store.Record
	record.Student = submission.Student
	record.SHA256 = partial.SHA256
	record.Files = partial.Files
	record.Error = failure.Error()
	return record
}

// announceReplacement speaks up when a student's result is about to be that of another submission.
func (s *session) announceReplacement(old, next store.Record) {
	if !hasResult(old) || old.SHA256 == next.SHA256 {
		return
	}
	sayf(s.observer, "%s: a new submission; the earlier result is kept under replaced/", next.ID)
}
