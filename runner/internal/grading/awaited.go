package grading

import (
	"maps"
	"slices"

	"playmark/reports"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

// A run notes whom it sets out to mark. If it is stopped, they stay unmarked in every report, whatever is graded next.

// leftOver returns the students whom earlier runs did not get to, as in [store.Run.Awaited].
func leftOver(earlier store.Run, present []string) map[string]string {
	awaited := map[string]string{}
	maps.Copy(awaited, earlier.Awaited)
	if earlier.Finished {
		return awaited
	}

	hasRecord := map[string]bool{}
	for _, id := range present {
		hasRecord[id] = true
	}
	for _, id := range earlier.Students {
		if !hasRecord[id] {
			awaited[id] = ""
		}
	}
	return awaited
}

// awaitNewWork adds the chosen students whose record is of another submission. Those with none are known by that.
func (s *session) awaitNewWork(awaited map[string]string) {
	for _, submission := range s.chosen {
		old, err := s.folder.Record(submission.ID)
		if err != nil {
			continue
		}
		program, err := submission.Load(programs.Wanted(s.suite))
		if err == nil && fingerprint(program) != old.SHA256 && !s.wouldGoBack(old, fingerprint(program)) {
			awaited[submission.ID] = fingerprint(program)
		}
	}
}

// dropArrived leaves in the run only those who are awaited still.
func (e *edition) dropArrived() {
	maps.DeleteFunc(e.run.Awaited, func(id, checksum string) bool {
		record, err := e.record(id)
		return err == nil && (checksum == "" || checksum == record.SHA256)
	})
	if len(e.run.Awaited) == 0 {
		e.run.Awaited = nil
		return
	}
	sayf(e.observer, "warning: an earlier grade command did not finish; run it again to mark %s",
		everyone(slices.Sorted(maps.Keys(e.run.Awaited))))
}

// unmarked stands for an awaited student, whose older result is no longer the one that counts.
func (e *edition) unmarked(id string) scoring.Work {
	old, _ := e.record(id) // there may be none
	work := scoring.Work{Student: old.Student, SHA256: old.SHA256}
	work.ID = id
	work.Error = reports.NotMarkedYet
	return work
}
