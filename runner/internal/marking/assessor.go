// Package marking finds out what one program does: from its files to findings, with no price on them.
//
// An [Assessor] builds the program and opens a [games.Exam] on it. The game's examiner and the suite's cases
// then hand that exam their probes. The exam alone repeats a failure, bounds a hang, counts and shrinks,
// so every kind of check is equally fair.
package marking

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/process"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/progress"
	"playmark/scenarios"
)

// Options say how programs are marked.
type Options struct {
	NoSandbox bool
	// Private lists the files and folders that programs must not be able to read.
	Private []string
	// Seed and Case narrow the marking to what reproduces one finding.
	Seed *uint32
	Case string
	// Replay is the code of one generated input of that case.
	Replay string
	// UntilFailure ends each drawn case at its first failure, for a caller that needs no counts.
	UntilFailure bool
	// Further, if not 0, plays only the cases with generate, with so many times their runs.
	Further  int
	Observer progress.Observer
}

// An Assessor marks programs by one suite. It is safe for concurrent use.
type Assessor struct {
	suite   *scenarios.Suite
	options Options
	builder *process.Builder

	// The solution is built for the first program that is marked, and kept for all the others.
	preparation sync.Once
	unprepared  error
	warnings    warnings
	solution    process.Program
	reference   *playback.Reference

	// Its memory is checked on the generated inputs after that. memoryFlaws holds what is known, by case and input.
	sanitizesSolution bool
	memoryCheck       sync.Once
	unsafeSolution    error
	memoryFlaws       sync.Map

	// generated holds the runs of each selected case with generate, and teaching the cases that wording is learnt from.
	generated map[*scenarios.Case][]generatedRun
	teaching  []*scenarios.Case
	// seedwise holds the cases whose checker judges each seed alone.
	seedwise map[*scenarios.Case]bool
	// scriptMistakes holds the places in scripts that the teacher has been warned of.
	scriptMistakes sync.Map

	keying sync.Once
	key    *playback.AnswerKey
}

// Open finds the tools and the isolation that the suite's programs need.
func Open(suite *scenarios.Suite, options Options) (*Assessor, error) {
	builder, err := programs.OpenBuilder(suite, options.NoSandbox, options.Private...)
	if err != nil {
		return nil, err
	}
	return &Assessor{suite: suite, options: options, builder: builder}, nil
}

// Provenance says what programs are built and run with.
func (a *Assessor) Provenance() process.Provenance { return a.builder.Provenance }

// Close removes all that was built.
func (a *Assessor) Close() {
	if a.solution != nil {
		a.reference.Close()
		a.solution.Close()
	}
	a.builder.Close()
}

// Mark builds and examines a program. An error is a mistake in the suite or a failure of ours, never the program's.
func (a *Assessor) Mark(ctx context.Context, p intake.Program) (outcome.Outcome, error) {
	// The first programs need not wait for the checks of the reference. Their results do.
	var checking errgroup.Group
	checking.Go(func() error {
		_, err := a.Reference(ctx)
		return err
	})
	result, err := a.buildAndExamine(ctx, p)
	if unfit := checking.Wait(); unfit != nil {
		return outcome.Outcome{}, unfit
	}
	return result, err
}

func (a *Assessor) buildAndExamine(ctx context.Context, p intake.Program) (outcome.Outcome, error) {
	if p.Problem != "" {
		finding := games.Finding{Code: games.NoSource, Message: p.Problem}
		return unmarkable(finding, "There is no one program to mark."), nil
	}

	program, err := a.builder.Build(ctx, programs.Files(p))
	if failure, ok := errors.AsType[*process.BuildFailure](err); ok {
		return unmarkable(buildFinding(failure), "It does not build."), nil
	}
	if err != nil {
		return outcome.Outcome{}, err
	}
	defer program.Close()

	// Asking builds the sanitized variant, which is best done while the reference is being prepared.
	if _, err := program.Sanitizes(); err != nil {
		return outcome.Outcome{}, err
	}
	if err := a.awaitPreparation(ctx); err != nil {
		return outcome.Outcome{}, err
	}
	return a.examine(ctx, program)
}

func unmarkable(cause games.Finding, why string) outcome.Outcome {
	var result outcome.Outcome
	result.Findings = []games.Finding{cause}
	result.SendToReview(why, "*")
	return result
}

func buildFinding(failure *process.BuildFailure) games.Finding {
	return games.Finding{
		Code:    games.BuildFailed,
		Message: failure.Reason,
		Source:  failure.At,
		Shown:   games.Clip(failure.Output),
	}
}

func (a *Assessor) examine(ctx context.Context, program process.Program) (outcome.Outcome, error) {
	exam := &games.Exam{
		Program:       program,
		FirstSeed:     firstSeed(a.suite.Salt),
		Seed:          a.options.Seed,
		Case:          a.options.Case,
		Runs:          a.suite.Runs,
		SanitizedRuns: a.suite.SanitizedRuns,
	}
	if err := a.checkSanitizers(exam, program); err != nil {
		return outcome.Outcome{}, err
	}
	if err := a.runExaminer(exam); err != nil {
		return outcome.Outcome{}, err
	}
	wording := a.wordingOf(exam.Run)
	defer wording.Close()
	cases, err := a.tryCases(ctx, exam, wording)
	if err != nil {
		return outcome.Outcome{}, err
	}
	wording.conclude(exam)
	if err := exam.CheckDemands(a.suite.Demands); err != nil {
		return outcome.Outcome{}, err
	}
	reportHabits(exam, program.Habits())

	exam.Conclude()
	exam.Unchecked = append(exam.Unchecked, a.unexamined()...)
	return outcome.Outcome{Verdict: exam.Verdict, Hidden: exam.Hidden, Cases: cases, Wording: wording.renamings}, nil
}

// compiles says whether playmark builds the programs itself.
func (a *Assessor) compiles() bool { return a.suite.Toolchain.Command == "" }

func (a *Assessor) checkSanitizers(exam *games.Exam, program process.Program) error {
	sanitizes, err := program.Sanitizes()
	if !sanitizes && program.HasNativeCode() {
		exam.LeaveOpen("It could not be built with the sanitizers, so its use of memory is unchecked.", "memory/*")
	}
	return err
}

func (a *Assessor) runExaminer(exam *games.Exam) error {
	examiner := a.suite.Examiner()
	onlyWrittenCase := slices.Contains(caseNames(a.suite), a.options.Case)
	if examiner == nil || onlyWrittenCase {
		return nil
	}
	return examiner.Examine(exam)
}

func reportHabits(exam *games.Exam, habits []string) {
	if len(habits) == 0 {
		return
	}
	message := "The program uses " + strings.Join(habits, ", ") + ", which only some compilers have."
	exam.Report(games.Finding{Code: games.LayoutPortable, Message: message})
}

// unexamined returns the codes that were not looked for, which a later rubric must not take to be absent.
func (a *Assessor) unexamined() []string {
	_, hasExaminer := a.suite.Setup.(games.Examiner)
	if !hasExaminer || a.suite.Examiner() != nil {
		return nil
	}
	return append(slices.Sorted(maps.Keys(a.suite.Game.Rules)), "run/*", "memory/*", "output/*", "layout/*")
}

// WithIntake adds what was noticed in finding the program, which equal programs do not share.
func WithIntake(suite *scenarios.Suite, result outcome.Outcome, p intake.Program) outcome.Outcome {
	result.Notes = slices.Concat(p.Notes, result.Notes)
	if p.WrongName != "" {
		message := fmt.Sprintf("The file is called %.100q, not %s.", p.WrongName, suite.FileName)
		finding := games.Finding{Code: games.LayoutFileName, Message: message}
		result.Findings = append(slices.Clone(result.Findings), finding)
	}
	return result
}
