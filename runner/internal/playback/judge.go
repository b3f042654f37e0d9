package playback

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

// A Judgement says how a playback differs from what was expected.
type Judgement struct {
	// Problems has a sentence for each difference.
	Problems []string
	Diffs    []*reports.Diff

	// The rest is set only by an [AnswerReader]. Doubts has a sentence for each thing that a person has to decide.
	Doubts    []string
	Renamings []reports.Renaming
	Rewording *Rewording
}

// Passed says that nothing was shown to be wrong. There may still be doubts.
func (j Judgement) Passed() bool { return len(j.Problems) == 0 }

// CanJudge says whether there is anything to judge a case by. The expectation may be nil.
func CanJudge(c *scenarios.Case, expected *Expectation) bool {
	return expected != nil || c.Suite.Checker != ""
}

// Comparison returns how the case's texts are compared: at the usual level unless the case names one.
func Comparison(c *scenarios.Case, usual games.Level) games.Comparison {
	how := c.Comparison
	how.Level = cmp.Or(how.Level, usual)
	return how
}

// Judge compares the output with the expectation, which may be nil.
// If the suite has a checker, that judges the screen and the files.
func (p *Playback) Judge(ctx context.Context, expected *Expectation, usual games.Level) (Judgement, error) {
	j := judging{Playback: p, how: Comparison(p.Case, usual)}
	return j.judge(ctx, expected)
}

func (j *judging) judge(ctx context.Context, expected *Expectation) (Judgement, error) {
	if expected != nil {
		j.compareFacts(expected.facts)
	}
	j.Problems = append(j.Problems, j.SoughtTextProblems(j.how)...)

	var err error
	switch {
	case j.Case.Suite.Checker != "":
		err = j.askChecker(ctx, expected)
	case expected != nil:
		err = j.compareTexts(expected)
	}
	return j.Judgement, err
}

// EndingProblem says what went wrong with the last run, or "" if nothing did.
func (p *Playback) EndingProblem() string {
	if p.Last.Ending == games.Exited {
		return p.Last.Returned.Reason
	}
	return "the program " + p.Last.Cause
}

// MissingFileProblem says that a file is not there, and names those that are.
func (p *Playback) MissingFileProblem(name string) string {
	const maxNamed = 5
	problem := name + " was not written"
	if len(p.Files) == 0 {
		return problem
	}
	others := slices.Sorted(maps.Keys(p.Files))
	return fmt.Sprintf("%s (but %s was)", problem, strings.Join(others[:min(len(others), maxNamed)], ", "))
}

// judging is a judgement in the making.
type judging struct {
	*Playback
	Judgement
	how games.Comparison
	// secondLook, if not nil, may take over the judging of the screen or a file that differs.
	secondLook func(name string, difference *games.Difference) (tookOver bool, err error)
}

// difference returns nil for a text that is right, or has been dealt with.
func (j *judging) difference(name string, expected ExpectedText, actual games.Content) (*games.Difference, error) {
	compare := expected.Compare
	if name == screenName {
		compare = expected.CompareScreen
	}
	difference, err := compare(j.how, actual)
	if err != nil || difference == nil || j.secondLook == nil {
		return difference, err
	}
	tookOver, err := j.secondLook(name, difference)
	if tookOver {
		return nil, err
	}
	return difference, err
}

func (j *judging) complain(problem string) {
	if problem != "" {
		j.Problems = append(j.Problems, problem)
	}
}

func (j *judging) compareFacts(expected []scenarios.Named[string]) {
	for _, fact := range expected {
		switch {
		case j.HasFact(fact):
		case fact.Name == scenarios.ReturnsFact:
			j.complain(j.wrongResultProblem(fact.Value))
		default:
			got := cmp.Or(j.Facts[fact.Name], "unknown")
			j.complain(fmt.Sprintf("%s is %s, expected %s", fact.Name, got, fact.Value))
		}
	}
	j.complain(j.UnsteadyFact)
}

func (j *judging) askChecker(ctx context.Context, expected *Expectation) error {
	complaint, err := j.runChecker(ctx, expected)
	j.complain(complaint)
	return err
}

func (j *judging) compareTexts(expected *Expectation) error {
	if expected.screen != nil {
		if err := j.compareScreen(*expected.screen); err != nil {
			return err
		}
	}
	for _, file := range expected.files {
		if err := j.compareFile(file.Name, file.Value); err != nil {
			return err
		}
	}
	return nil
}

func (j *judging) compareScreen(expected ExpectedText) error {
	if j.screen.holds(expected.written.Inline) {
		return nil
	}
	difference, err := j.difference(screenName, expected, j.Screen())
	if err != nil || difference == nil {
		return err
	}

	diff := j.addDiff("screen", difference)
	line := diff.FirstLine()
	diff.SetTyped(j.typedUpTo(line))
	problem := fmt.Sprintf("screen differs at line %d", line)
	if j.Case.Seeds.Len() > 1 {
		problem += fmt.Sprintf(" (seed %d)", j.seedAt(line))
	}
	j.complain(problem)
	return nil
}

func (j *judging) compareFile(name string, expected ExpectedText) error {
	content, exists := j.File(name)
	if !exists {
		j.complain(j.MissingFileProblem(name))
		return nil
	}
	difference, err := j.difference(name, expected, games.Inline(content))
	if err != nil || difference == nil {
		return err
	}

	diff := j.addDiff(name, difference)
	diff.SetTyped(j.allTyped())
	j.complain(fmt.Sprintf("%s differs at line %d", name, diff.FirstLine()))
	return nil
}

func (j *judging) addDiff(name string, difference *games.Difference) *reports.Diff {
	diff := reports.DiffOf(difference)
	diff.Name = name
	j.Diffs = append(j.Diffs, diff)
	return diff
}
