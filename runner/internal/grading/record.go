package grading

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

var errGoesBack = errors.New("the folder has later work of this student")

// currentRecord returns a submission's record, which is the old one if nothing that it depends on has changed.
// After an error, the record holds as much as was known.
func (s *session) currentRecord(
	ctx context.Context, submission *intake.Submission, old store.Record,
) (record store.Record, reused bool, err error) {
	program, err := submission.Load(programs.Wanted(s.suite))
	if err != nil {
		return record, false, err
	}
	if s.wouldGoBack(old, fingerprint(program)) {
		return record, false, errGoesBack
	}
	record.Suite = s.run.Suite
	record.Work = scoring.Work{
		Student: knownAs(submission.Student, old, fingerprint(program)),
		SHA256:  fingerprint(program),
		Files:   program.Files,
		Names:   program.Names,
	}
	repair, err := s.repairFor(record, old)
	if err != nil {
		return record, false, err
	}

	record.Key = s.key(program, repair)
	if record.Key == old.Key && !s.options.Force {
		old.Student = record.Student
		return old, true, nil
	}

	record.Outcome, err = s.assessor.Mark(ctx, program)
	if err == nil && repair != nil {
		err = s.useRepair(ctx, &record, repair)
	}
	record.Outcome = marking.WithIntake(s.suite, record.Outcome, program)
	return record, false, err
}

// knownAs keeps what an LMS said of a student, because late work that came by mail is still theirs.
// A copy of the same submission was also handed in at the same time.
func knownAs(student intake.Student, old store.Record, checksum string) intake.Student {
	isFromLMS := student.Name != "" || student.ReturnAs != ""
	switch {
	case isFromLMS:
	case checksum == old.SHA256:
		student = old.Student
	default:
		student.Name = old.Name
		student.ReturnAs = old.ReturnAs
	}
	return student
}

// key returns a digest of all that an outcome depends on. The rubric is no part of that.
func (s *session) key(program intake.Program, repair *scoring.Repair) string {
	parts := []string{
		s.run.Suite,
		s.run.Tools,
		programDigest(program),
		program.WrongName,
		strings.Join(program.Notes, "\n"),
	}
	if repair != nil {
		parts = append(parts, programDigest(repairedProgram(repair)))
	}
	return store.Digest(parts...)
}

// programDigest covers all that an [Assessor] looks at.
func programDigest(program intake.Program) string {
	parts := []string{program.Main, program.Problem}
	for _, name := range slices.Sorted(maps.Keys(program.Files)) {
		parts = append(parts, name, string(program.Files[name]))
	}
	return store.Digest(parts...)
}

// fingerprint is, for a program of one file, what sha256sum gives.
func fingerprint(program intake.Program) string {
	if len(program.Files) == 1 {
		return store.Checksum(program.Files[program.Main])
	}
	return programDigest(program)
}
