package marking

import (
	"cmp"
	"context"
	"slices"

	"playmark/games"
	"playmark/games/custom/script"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// A series is the runs of one case that has many, on one program.
type series struct {
	*scenarios.Case
	exam *games.Exam
	// cause is the code of the first fault that counted.
	cause string
	// failed holds the numbers of the first runs that showed a fault.
	failed []int
	// unjudged counts the runs that neither passed nor failed.
	unjudged int
	// isQuick ends the series at its first failure.
	isQuick bool
	// givesUp says that more runs would be of no use.
	givesUp func() bool
}

const (
	usualSanitizedRuns = 30
	// failuresTraced is how many failed runs are sanitized as well, since a memory error is likeliest there.
	failuresTraced = 3
	// shrinkingRuns bounds the runs that one finding is shrunk with.
	shrinkingRuns = 2000
)

func (a *Assessor) newSeries(c *scenarios.Case, exam *games.Exam) *series {
	return &series{Case: c, exam: exam, isQuick: a.options.UntilFailure, givesUp: func() bool { return false }}
}

// tryDrawn plays a case with generate, recorded or script.
func (a *Assessor) tryDrawn(
	ctx context.Context, exam *games.Exam, w *wording, c *scenarios.Case,
) (outcome.Case, error) {
	if c.Examiner != nil {
		return a.tryScript(ctx, a.newSeries(c, exam))
	}
	return a.tryGenerated(ctx, a.newSeries(c, exam), w)
}

// checkDrawnCases finds the teacher's mistakes in them, before anyone is marked.
func (a *Assessor) checkDrawnCases(ctx context.Context) error {
	for _, c := range a.selectedCases() {
		var err error
		switch {
		case c.Examiner != nil:
			err = a.checkScript(ctx, c)
		case c.IsDrawn():
			err = a.checkGenerated(ctx, c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// seedsOf returns the first seed of a drawn case, and how many runs it makes.
func (a *Assessor) seedsOf(c *scenarios.Case) (first uint32, runs int) {
	if a.options.Seed != nil {
		return *a.options.Seed, 1
	}
	return a.firstDrawnSeed(), c.Runs() * max(a.options.Further, 1)
}

func (a *Assessor) firstDrawnSeed() uint32 { return script.FirstSeed(firstSeed(a.suite.Salt)) }

// showPrinted passes on what a script printed, for a teacher who looks at one seed.
func (a *Assessor) showPrinted(lines []string) {
	if a.options.Seed == nil {
		return
	}
	for _, line := range lines {
		a.options.Observer.Say("print: " + line)
	}
}

// probe returns the part of a run's probe that all series share.
func (s *series) probe(seed uint32, sanitized bool) games.Probe {
	return games.Probe{
		Seed:      &seed,
		Case:      s.Name,
		Series:    "case " + s.Name,
		OfMany:    true,
		Hidden:    s.Hidden,
		Sanitized: sanitized,
	}
}

// conduct makes so many runs, or fewer if the rest would only repeat a hang.
func (s *series) conduct(runs int, probeOf func(run int) games.Probe) error {
	for run := 0; run < runs && !s.isOver(); run++ {
		trial, err := s.exam.Conduct(probeOf(run))
		if err != nil {
			return err
		}
		s.note(run, trial)
	}
	return nil
}

func (s *series) isOver() bool {
	return s.givesUp() || s.cause != "" && (s.isQuick || s.exam.Spent(false))
}

func (s *series) note(run int, trial games.Trial) {
	if trial.Unrepeated {
		s.unjudged++
	}
	if len(trial.Findings) == 0 {
		return
	}
	if s.cause == "" {
		s.cause = trial.Findings[0].Code
	}
	if len(s.failed) < failuresTraced {
		s.failed = append(s.failed, run)
	}
}

// sanitize plays some of the runs under the sanitizers: those that failed, those named, and others from all sizes.
func (s *series) sanitize(runs int, named []int, probeOf func(run int) games.Probe) error {
	sanitizes, err := canSanitize(s.exam)
	if !sanitizes || s.isQuick && s.cause != "" {
		return err
	}
	chosen := slices.Concat(s.failed, named, spread(runs, cmp.Or(s.exam.SanitizedRuns, usualSanitizedRuns)))
	slices.Sort(chosen)

	for _, run := range slices.Compact(chosen) {
		if s.exam.Spent(true) || s.givesUp() {
			break
		}
		if err := s.exam.Try(probeOf(run)); err != nil {
			return err
		}
	}
	return nil
}

// spread returns up to so many of the numbers below total, evenly apart.
func spread(total, wanted int) []int {
	chosen := make([]int, min(total, wanted))
	for i := range chosen {
		chosen[i] = i * total / len(chosen)
	}
	return chosen
}

// patience is full until the case has failed, so that it never fails on a run that was cut short.
func (s *series) patience(sanitized bool) games.Patience {
	if s.cause == "" && !sanitized {
		return games.Patient
	}
	return games.Ordinary
}

// runner makes runs through the exam, with a patience of its own.
func (s *series) runner(patience games.Patience) playback.Runner {
	return func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error) {
		launch.Patience = patience
		return s.exam.Run(launch, newPlayer)
	}
}

func (s *series) budget(ctx context.Context, sanitized bool) script.Budget {
	return script.Budget{
		Runs:    shrinkingRuns,
		IsSpent: func() bool { return ctx.Err() != nil || s.exam.Spent(sanitized) },
	}
}

// result ends the series.
func (s *series) result() outcome.Case {
	result := outcome.Case{Name: s.Name, Hidden: s.Hidden, FailedBy: s.cause, Difference: s.exam.TakeDifference()}
	if result.Difference != nil {
		result.FailedBy = games.Differs
	}
	result.Pending = s.cause == "" && s.unjudged > 0
	return result
}

func findingWith(code string, findings []games.Finding) *games.Finding {
	at := slices.IndexFunc(findings, func(f games.Finding) bool { return f.Code == code })
	if at < 0 {
		return nil
	}
	return &findings[at]
}
