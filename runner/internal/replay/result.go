package replay

import (
	"context"
	"fmt"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/playback"
)

// recordBreakdown lets the other cases go on after a failure of ours. A mistake or an interruption stops them.
func recordBreakdown(ctx context.Context, result *reports.CaseResult, err error) error {
	if games.IsMistake(err) || ctx.Err() != nil {
		return err
	}
	result.Status = reports.Broken
	result.Problems = []string{err.Error()}
	return nil
}

func (r *replay) judge(
	ctx context.Context, answers *playback.AnswerReader,
	played *playback.Playback, expected *playback.Expectation, result *reports.CaseResult,
) error {
	if problem := played.EndingProblem(); problem != "" {
		result.Problems = []string{problem}
	} else if played.Untyped > 0 {
		result.Notes = []string{"ended with " + games.Count(played.Untyped, "line") + " not typed"}
	}

	isJudged := !r.Update && playback.CanJudge(played.Case, expected)
	if isJudged {
		judgement, err := answers.Judge(ctx, played, expected, games.Exact)
		if err != nil {
			return err
		}
		recordJudgement(result, judgement)
	}
	result.Status = statusOf(result.Problems, isJudged)
	return nil
}

// recordJudgement fails a case that a person would have to judge, since a replay has nobody to leave it to.
func recordJudgement(result *reports.CaseResult, judgement playback.Judgement) {
	result.Problems = append(result.Problems, judgement.Problems...)
	result.Diffs = judgement.Diffs
	for _, doubt := range judgement.Doubts {
		result.Problems = append(result.Problems, "only a person can tell whether this is right: "+doubt)
	}
	if judgement.Rewording != nil && result.Problems == nil {
		result.Notes = append(result.Notes, "the same answers, with "+judgement.Rewording.Code)
	}
}

func statusOf(problems []string, isJudged bool) reports.CaseStatus {
	switch {
	case len(problems) > 0:
		return reports.Fail
	case isJudged:
		return reports.Pass
	}
	return reports.Replayed
}

func (r *replay) offerScreen(played *playback.Playback, stage playback.Stage, result *reports.CaseResult) {
	wantedIfShort := r.ShowShort && result.Status == reports.Replayed && !r.Update
	isShort := !stage.DiscardScreen && played.Lines() <= longTranscript
	switch {
	case r.Show, wantedIfShort && isShort:
		result.Screen = played.Screen()
	case wantedIfShort:
		result.Notes = append(result.Notes, fmt.Sprintf("over %d lines; --show prints them", longTranscript))
	}
}
