package marking

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/custom/answers"
	"playmark/reports"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// wording gathers what one program's cases show under "compare: answers", besides wrong answers.
// However many cases it shows in, that makes one layout finding, and one question for a person.
type wording struct {
	*playback.AnswerReader

	// layout is the greatest difference in form so far, as it first showed.
	layout         *games.Finding
	layoutIsHidden bool

	openQuestion
}

// An openQuestion is what a person has to judge.
type openQuestion struct {
	// unsure lists the cases that it is about, and example is the output of the first.
	unsure    []*scenarios.Case
	example   string
	doubts    []string
	renamings []reports.Renaming
}

// wordingOf is for the program that a runner runs. The caller closes it.
func (a *Assessor) wordingOf(runner playback.Runner) *wording {
	return &wording{AnswerReader: a.answerKey().Reader(playback.Stage{Runner: runner})}
}

func (a *Assessor) answerKey() *playback.AnswerKey {
	a.keying.Do(func() { a.key = playback.NewAnswerKey(a.teaching, a.reference, a.suite.Synonyms) })
	return a.key
}

// maxListed bounds each list in a question for a person.
const maxListed = 20

// note takes in a judgement that found nothing wrong.
func (w *wording) note(played *playback.Playback, judgement playback.Judgement) {
	if judgement.Rewording != nil {
		w.noteLayout(played, *judgement.Rewording)
	}
	if judgement.Doubts == nil {
		return
	}

	c := played.Case
	if !w.isUnsure(c.Name) {
		w.unsure = append(w.unsure, c)
	}
	w.renamings = addNew(w.renamings, judgement.Renamings)
	if c.Hidden {
		return // students read the question too
	}
	w.doubts = addNew(w.doubts, judgement.Doubts)
	if w.example == "" {
		w.example = games.Excerpt(played.Last)
	}
}

func addNew[T comparable](list, more []T) []T {
	for _, item := range more {
		if len(list) < maxListed && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (w *wording) isUnsure(name string) bool {
	return slices.ContainsFunc(w.unsure, func(c *scenarios.Case) bool { return c.Name == name })
}

func (w *wording) noteLayout(played *playback.Playback, rewording playback.Rewording) {
	c := played.Case
	rank := func(code string) int { return slices.Index(answers.LayoutCodes, code) }
	if w.layout != nil && rank(rewording.Code) <= rank(w.layout.Code) {
		return
	}

	w.layoutIsHidden = c.Hidden
	w.layout = &games.Finding{
		Code:    rewording.Code,
		Message: fmt.Sprintf("In case %q %s.", c.Name, describeRewording(rewording)),
		Case:    c.Name,
	}
}

func describeRewording(r playback.Rewording) string {
	switch {
	case r.Expected == "" && r.Actual == "":
		return "the blank lines differ from those expected"
	case r.Expected == "":
		return fmt.Sprintf("the program also prints %.200q", r.Actual)
	case r.Actual == "":
		return fmt.Sprintf("the program does not print %.200q", r.Expected)
	}
	return fmt.Sprintf("the first line in another form is %.200q, expected %.200q", r.Actual, r.Expected)
}

// conclude reports to the exam, after the last case.
func (w *wording) conclude(exam *games.Exam) {
	if w.layout != nil && !exam.Has(w.layout.Code) {
		exam.Report(*w.layout)
		if w.layoutIsHidden {
			exam.Hidden = append(exam.Hidden, w.layout.Code)
		}
	}
	if w.unsure != nil {
		exam.ShowToReviewer(w.question(), w.example, games.Differs)
	}
}

func (w *wording) question() string {
	var names []string
	for _, c := range w.unsure {
		if !c.Hidden && len(names) < maxListed {
			names = append(names, strconv.Quote(c.Name))
		}
	}
	where := games.Count(len(w.unsure), "case")
	if len(names) == len(w.unsure) {
		where += " (" + strings.Join(names, ", ") + ")"
	}

	question := "Only a person can tell whether the answers are right in " + where
	if w.doubts != nil {
		question += ": " + strings.Join(w.doubts, "; ")
	}
	return question + "."
}
