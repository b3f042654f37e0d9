package jumble

import (
	"fmt"
	"strings"

	"playmark/games"
)

// discover learns how to talk to the program and how it words its answers. It returns false rather than guess.
func (x *examiner) discover() (bool, error) {
	answered, found, err := x.findManner()
	if err != nil {
		return false, err
	}
	if !found {
		return false, x.giveUp()
	}

	if err := x.checkKeys(answered); err != nil {
		return false, err
	}
	return true, x.learnVoices(answered)
}

// handoutManner is tried first.
var handoutManner = manner{yes: "Y", no: "N"}

func (x *examiner) otherManners() []manner {
	openings := [][]string{nil, {x.fileName}, {x.fileName, OutputFile}, {""}}
	var all []manner
	for _, startsAtOnce := range []bool{false, true} {
		for _, opening := range openings {
			upper := manner{opening: opening, yes: "Y", no: "N", startsAtOnce: startsAtOnce}
			all = append(all, upper, upper.withYes("y").withNo("n"))
		}
	}
	return all[1:] // the first is the handout's
}

// findManner looks for a way to get any one of the seven words out of the program, and returns that word's quiz.
func (x *examiner) findManner() (answered quiz, found bool, err error) {
	// Even a faulty search is likely to find the words that it meets first, so those get every manner.
	const triedInEveryManner = 2
	for i, position := range []int{middleWord, 1, 5, 2, 0, 6} {
		q := x.quizzes[position].quiz
		s, err := x.playAs(handoutManner, q, false)
		if err != nil || s.shows(q) {
			return q, true, err
		}
		if i >= triedInEveryManner {
			continue
		}

		for _, m := range x.otherManners() {
			s, err := x.peek(m, q)
			if err != nil || s.shows(q) {
				x.manner = m
				return q, true, err
			}
		}
	}
	return quiz{}, false, nil
}

// learnVoices compares a puzzle that the program answers with one that has no answer.
func (x *examiner) learnVoices(answered quiz) error {
	with, err := x.play(answered)
	if err != nil {
		return err
	}
	control := x.named(noAnswerProbe).quiz
	without, err := x.play(control)
	if err != nil {
		return err
	}

	x.knowsApology = !with.failed() && !without.failed()
	x.screenVoice = learnVoice(answered, with.screen(), control, without.screen())
	x.fileVoice = learnVoice(answered, with.file(), control, without.file())
	if with.Missed != "" {
		note := fmt.Sprintf("The program opens %.100q, and was given the dictionary under that name.", with.Missed)
		x.Notes = append(x.Notes, note)
	}
	return nil
}

func (x *examiner) giveUp() error {
	q := x.quizzes[middleWord]
	err := x.try(q.name, func() ([]games.Finding, error) {
		s, err := x.play(q.quiz)
		if err != nil {
			return nil, err
		}
		f := judgeUnanswered(s)
		f.Shown = games.Excerpt(s.Transcript)
		f.Given = q.describe(x.fileName)
		return []games.Finding{f}, nil
	})

	x.SendToReview("No answer could be got out of the program.", "jumble/*")
	if err != nil || x.Has(games.Unreadable) {
		return err
	}
	return x.tryQuiz(q, true)
}

// judgeUnanswered reports only what holds whatever the dialogue is: a failure before any input,
// or one that follows a puzzle which the program plainly asked for.
func judgeUnanswered(s session) games.Finding {
	q := s.quiz
	failure := games.RunFindings(s.Transcript, q.context(), false)
	if failure != nil && (len(s.Typed) == 0 || s.askedForPuzzle()) {
		return failure[0]
	}

	refuses := voice{}.read(q, s.screen()).refusals > 0
	echoesPuzzle := strings.Contains(s.screen(), q.puzzles[0])
	if s.askedForPuzzle() && refuses && echoesPuzzle {
		return q.finding(missesWord, "the program says that there is no word. It finds none of the dictionary's words")
	}
	return q.finding(games.Unreadable, "the program gives no answer that can be made out")
}
