package marking

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/custom/script"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// A scriptedSeries is a teacher's script at play against one program.
type scriptedSeries struct {
	*series
	assessor *Assessor
	// verdicts counts the runs in which the script came to a verdict of its own.
	verdicts int
	// doubts holds the runs that it could not judge, and mistakes counts those of them in which it failed.
	doubts   []scriptDoubt
	mistakes int
}

type scriptDoubt struct {
	seed uint32
	script.Result
}

// maxMistakes ends a series early, because a script that meets its limits takes long to do so.
const maxMistakes = 5

func (a *Assessor) tryScript(ctx context.Context, s *series) (outcome.Case, error) {
	x := &scriptedSeries{series: s, assessor: a}
	s.givesUp = func() bool { return x.mistakes >= maxMistakes }
	first, runs := a.seedsOf(s.Case)

	err := s.conduct(runs, func(run int) games.Probe { return x.probeOf(ctx, first+uint32(run), false) })
	if err != nil {
		return outcome.Case{}, err
	}
	x.reportDoubts()
	sanitized := func(run int) games.Probe { return x.probeOf(ctx, first+uint32(run), true) }
	return s.result(), s.sanitize(runs, nil, sanitized)
}

func matchOf(c *scenarios.Case, seed uint32, runner playback.Runner) (script.Match, error) {
	launch, err := playback.Launch(c, seed)
	return script.Match{Case: c.Name, Seed: seed, Launch: launch, Runner: runner}, err
}

func (x *scriptedSeries) probeOf(ctx context.Context, seed uint32, sanitized bool) games.Probe {
	match, unplayable := matchOf(x.Case, seed, x.exam.Run)
	match.Launch.Sanitized = sanitized
	match.Launch.Patience = x.patience(sanitized)

	isFirstPlay := !sanitized
	probe := x.probe(seed, sanitized)
	probe.Run = func() ([]games.Finding, error) {
		result, err := x.Examiner.Play(match)
		if isFirstPlay {
			x.record(seed, result)
			isFirstPlay = false
		}
		return findingsOn(result, sanitized), cmp.Or(unplayable, err, ctx.Err())
	}
	probe.Shrink = func(found games.Finding) (games.Finding, error) {
		least, err := x.Examiner.Shrink(match, found.Code, x.budget(ctx, sanitized))
		return *cmp.Or(least, &found), err
	}
	return probe
}

// findingsOn judges a sanitized run only on its memory.
func findingsOn(result script.Result, sanitized bool) []games.Finding {
	if !sanitized {
		return result.Findings
	}
	isOther := func(f games.Finding) bool { return !games.CodeMatches("memory/*", f.Code) }
	return slices.DeleteFunc(result.Findings, isOther)
}

func (x *scriptedSeries) record(seed uint32, result script.Result) {
	x.assessor.showPrinted(result.Printed)
	switch {
	case result.Mistake != nil || result.Unsure != "":
		x.unjudged++
		x.doubts = append(x.doubts, scriptDoubt{seed, result})
	case !result.EndedBadly:
		x.verdicts++
	}
	if result.Mistake != nil {
		x.mistakes++
	}
}

// reportDoubts leaves to a person the rules that the script could neither show broken nor rule out.
func (x *scriptedSeries) reportDoubts() {
	codes := x.Examiner.Codes()
	if len(x.doubts) == 0 {
		if x.verdicts == 0 && len(codes) > 0 {
			x.exam.LeaveOpen("No run of the script came to its end, so its rules are unchecked.", codes...)
		}
		return
	}

	isMistake := func(d scriptDoubt) bool { return d.Mistake != nil }
	doubt := x.doubts[max(slices.IndexFunc(x.doubts, isMistake), 0)]
	if doubt.Mistake != nil {
		x.assessor.warnOfMistake(x.Case, doubt)
	}
	if x.Hidden {
		x.exam.SendToReview("The script of a hidden case could not judge the program.", codes...)
		return
	}
	x.exam.ShowToReviewer(x.reasonForReview(doubt), doubt.Transcript, codes...)
}

func (x *scriptedSeries) reasonForReview(doubt scriptDoubt) string {
	reason := "is unsure: " + strings.TrimSuffix(doubt.Unsure, ".")
	if doubt.Mistake != nil {
		// The teacher's folders are neither for students to see, nor for results to depend on.
		mistake := *doubt.Mistake
		mistake.At.File = filepath.Base(mistake.At.File)
		reason = "failed, which costs no marks: " + mistake.Error()
	}
	return fmt.Sprintf("In case %q (%s, first with seed %d) the script %s.",
		x.Name, games.Count(len(x.doubts), "run"), doubt.seed, reason)
}

// warnOfMistake tells the teacher once of each place at which a script fails.
func (a *Assessor) warnOfMistake(c *scenarios.Case, doubt scriptDoubt) {
	_, isKnown := a.scriptMistakes.LoadOrStore(doubt.Mistake.At, true)
	if !isKnown {
		a.options.Observer.Say(fmt.Sprintf("warning: %v, in case %q with seed %d. Each program on which the script "+
			"fails goes to review. The transcript so far:\n%s", doubt.Mistake, c.Name, doubt.seed, doubt.Transcript))
	}
}

// checkScript finds the mistakes that a script makes with no program, and then those that it makes on the reference.
func (a *Assessor) checkScript(ctx context.Context, c *scenarios.Case) error {
	first, runs := a.seedsOf(c)
	isUnsure := false
	for run := range runs {
		seed := first + uint32(run)
		if err := cmp.Or(c.Examiner.Rehearse(c.Name, seed), ctx.Err()); err != nil {
			return err
		}
		if a.reference == nil {
			continue
		}

		result, err := a.playOnReference(c, seed)
		if err != nil {
			return err
		}
		if result.Unsure != "" && !isUnsure {
			isUnsure = true
			a.warnings.add(c.Plan.At, "in case %q with seed %d the script is unsure of the reference solution: %s",
				c.Name, seed, result.Unsure)
		}
	}
	return nil
}

func (a *Assessor) playOnReference(c *scenarios.Case, seed uint32) (script.Result, error) {
	match, err := matchOf(c, seed, playback.Once(a.reference))
	if err != nil {
		return script.Result{}, err
	}
	result, err := c.Examiner.Play(match)
	switch {
	case err != nil:
	case result.Mistake != nil:
		err = result.Mistake.At.Mistakef("%s, in case %q with seed %d on the reference solution. "+
			"The transcript so far:\n%s", result.Mistake.Message, c.Name, seed, result.Transcript)
	case result.Findings != nil:
		found := result.Findings[0]
		err = c.Plan.At.Mistakef("the reference solution fails case %q with %s. %s The transcript:\n%s",
			c.Name, found.Code, found.Message, result.Transcript)
	}
	return result, err
}
