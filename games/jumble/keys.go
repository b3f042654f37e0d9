package jumble

import (
	"slices"

	"playmark/games"
)

var (
	yesKeys = []string{"Y", "y"}
	noKeys  = []string{"N", "n"}
)

// A keyCheck is one run that shows whether a key does its job.
type keyCheck struct {
	manner  manner
	quiz    quiz
	passes  func(session) bool
	problem string
}

// checkKeys tries y, Y, n and N, and leaves the manner with ones that work. The program can answer the quiz.
func (x *examiner) checkKeys(q quiz) error {
	if err := x.findNoKey(q); err != nil {
		return err
	}
	yesChecks, err := x.yesChecks(q)
	if err != nil {
		return err
	}
	checks := append(yesChecks, x.noChecks(q)...)
	if x.manner.startsAtOnce {
		const problem = "The program wants its first puzzle without asking whether there is one."
		never := func(session) bool { return false }
		checks = slices.Insert(checks, 0, keyCheck{x.manner, q, never, problem})
	}

	for _, check := range checks {
		err := x.try(keysProbe, func() ([]games.Finding, error) { return x.probeKey(check) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (x *examiner) findNoKey(q quiz) error {
	s, err := x.peek(x.manner, q)
	if err != nil {
		return err
	}
	// Any way to end the program will do to see its file, if the handout's keys do not.
	offers := s.player.History[len(s.player.History)-1].Prompt.Offers()
	for _, key := range slices.Concat(noKeys, []string{x.manner.no}, offers) {
		m := x.manner.withNo(key)
		s, err := x.peek(m, q)
		if err != nil {
			return err
		}
		if s.Ending == games.Exited || s.Ending == games.Crashed {
			x.manner = m
			break
		}
	}
	return nil
}

func (x *examiner) yesChecks(q quiz) ([]keyCheck, error) {
	// The question may be asked, and its answer read, in another place the second time.
	twoRounds := quiz{words: q.words, puzzles: []string{x.named(noAnswerProbe).puzzles[0], q.puzzles[0]}}
	s, err := x.peek(x.manner, twoRounds)
	if err != nil {
		return nil, err
	}
	answersLast := func(s session) bool {
		return s.shows(q) || x.answersNothing && s.puzzlesTaken() == len(s.quiz.puzzles)
	}
	answersSecond := answersLast(s)

	var checks []keyCheck
	for _, key := range yesKeys {
		m := x.manner.withYes(key)
		isKnownToWork := key == x.manner.yes
		goesOn := func(s session) bool { return answersLast(s) || isKnownToWork && s.failed() }
		problem := "After " + key + " the program does not go on to answer "
		if !m.startsAtOnce {
			checks = append(checks, keyCheck{m, q, goesOn, problem + "a puzzle."})
		}
		if m.startsAtOnce || answersSecond && !isKnownToWork {
			checks = append(checks, keyCheck{m, twoRounds, goesOn, problem + "a second puzzle."})
		}
	}
	return checks, nil
}

func (x *examiner) noChecks(q quiz) []keyCheck {
	stops := func(s session) bool { return s.Ending != games.Interrupted }
	noPuzzle := quiz{words: q.words}

	var checks []keyCheck
	for _, key := range noKeys {
		m := x.manner.withNo(key)
		checks = append(checks, keyCheck{m, q, stops, "After " + key + " the program does not end."})
		if !m.startsAtOnce {
			problem := "After " + key + " as the first answer the program does not end."
			checks = append(checks, keyCheck{m, noPuzzle, stops, problem})
		}
	}
	return checks
}

func (x *examiner) probeKey(check keyCheck) ([]games.Finding, error) {
	s, err := x.playAs(check.manner, check.quiz, false)
	if err != nil || check.passes(s) {
		return nil, err
	}
	return []games.Finding{{
		Code:    wrongDialogue,
		Message: check.problem,
		Shown:   games.Excerpt(s.Transcript),
		Given:   check.quiz.describe(x.fileName),
	}}, nil
}
