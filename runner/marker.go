package runner

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/process"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// A marker finds out what programs do. It is safe for concurrent use once it is prepared.
type marker struct {
	suite    *scenarios.Suite
	workshop *process.Workshop
	observer Observer
	// seed and only narrow the marking to what reproduces one finding.
	seed *uint32
	only string

	// models holds what the reference solution does in the cases that expect nothing else.
	models map[*scenarios.Case]*playback
}

func (m *marker) close() {
	for _, p := range m.models {
		p.screen.close()
	}
	m.workshop.Close()
}

// prepare plays the reference solution, and makes sure that it is fit to judge others by.
func (m *marker) prepare(ctx context.Context) error {
	m.models = map[*scenarios.Case]*playback{}
	if m.suite.Reference == nil {
		return nil
	}
	reference, err := buildReference(ctx, m.workshop, m.suite)
	if err != nil {
		return err
	}
	defer reference.Close()
	failures := 0
	for _, c := range m.cases() {
		if !c.Expect.Empty() {
			t, err := m.try(ctx, reference, c, false)
			if err != nil {
				return err
			} else if t.finding.Code != "" {
				m.observer.Say("warning: the reference solution does not meet an expectation that is written out. " + t.finding.Message)
			}
			continue
		}
		model, err := playReference(ctx, reference, c)
		if err != nil {
			return err
		}
		if m.models[c] = model; model.last.ExitCode != 0 && m.suite.Toolchain.Command != "" {
			failures++
		}
		if failures > 1 && failures == len(m.suite.Cases) {
			return c.Plan.At.Mistakef("the reference solution fails in every case; in %q with exit code %d after:\n%s", c.Name, model.last.ExitCode, games.Excerpt(model.last))
		}
	}
	return nil
}

func (m *marker) cases() []*scenarios.Case {
	return slices.DeleteFunc(slices.Clone(m.suite.Cases), func(c *scenarios.Case) bool {
		return m.only != c.Name && (m.only != "" || m.seed != nil)
	})
}

func (m *marker) examine(exam *games.Exam) error {
	examiner := m.suite.Examiner()
	if examiner == nil || slices.ContainsFunc(m.suite.Cases, func(c *scenarios.Case) bool { return c.Name == m.only }) {
		return nil
	}
	return examiner.Examine(exam)
}

// unexamined returns the codes that were not looked for, which a later rubric must not take to be absent.
func (m *marker) unexamined() []string {
	if _, possible := m.suite.Setup.(games.Examiner); !possible || m.suite.Examiner() != nil {
		return nil
	}
	return append(slices.Sorted(maps.Keys(m.suite.Game.Rules)), "run/*", "memory/*", "output/*", "layout/*")
}

// mark returns an error only for a failure of ours.
func (m *marker) mark(ctx context.Context, p intake.Program) (outcome store.Outcome, err error) {
	if p.Problem != "" {
		outcome.Findings = []games.Finding{{Code: games.NoSource, Message: p.Problem}}
		outcome.SendToReview("There is no one program to mark.", "*")
		return outcome, nil
	}
	program, err := m.workshop.Build(ctx, process.Files{Content: p.Files, Main: p.Main})
	if failure, ok := errors.AsType[*process.BuildFailure](err); ok {
		outcome.Findings = []games.Finding{{Code: games.BuildFailed, Message: failure.Reason, Source: failure.At, Shown: games.Clip(failure.Output)}}
		outcome.SendToReview("It does not build.", "*")
		return outcome, nil
	} else if err != nil {
		return outcome, err
	}
	defer program.Close()

	exam := &games.Exam{Program: program, FirstSeed: firstSeed(m.suite.Salt), Seed: m.seed, Case: m.only, Runs: m.suite.Runs, SanitizedRuns: m.suite.SanitizedRuns}
	if sanitizes, err := program.Sanitizes(); err != nil {
		return outcome, err
	} else if !sanitizes && m.suite.Toolchain.Command == "" {
		exam.LeaveOpen("It could not be built with the sanitizers, so its use of memory is unchecked.", "memory/*")
	}
	if err = m.examine(exam); err == nil {
		err = m.markCases(ctx, exam, &outcome)
	}
	if err == nil {
		err = exam.CheckDemands(m.suite.Demands)
	}
	if habits := program.Habits(); len(habits) > 0 {
		exam.Report(games.Finding{Code: games.LayoutPortable, Message: "The program uses " + strings.Join(habits, ", ") + ", which only some compilers have."})
	}
	exam.Conclude()
	outcome.Verdict = exam.Verdict
	outcome.Unchecked = append(outcome.Unchecked, m.unexamined()...)
	return outcome, err
}

// withIntake adds what was noticed in finding the program, which equal programs do not share.
func (m *marker) withIntake(outcome store.Outcome, p intake.Program) store.Outcome {
	outcome.Notes = slices.Concat(p.Notes, outcome.Notes)
	if p.WrongName != "" {
		outcome.Findings = append(slices.Clone(outcome.Findings), games.Finding{
			Code: games.LayoutFileName, Message: fmt.Sprintf("The file is called %.100q, not %s.", p.WrongName, m.suite.FileName),
		})
	}
	return outcome
}
