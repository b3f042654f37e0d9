package jumble

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// handoutManner is tried first.
var handoutManner = manner{yes: "Y", no: "N"}

// discover learns how to talk to the program and how it words its answers. It returns false rather than guess.
func (x *examiner) discover() (bool, error) {
	q, found, err := x.findAnswer()
	if err != nil {
		return false, err
	}
	if found {
		err = x.learnRounds(q)
	} else {
		q = x.quizzes[middleWord].quiz
		x.answersNothing, err = x.findsNoWord(q)
	}
	if err != nil {
		return false, err
	}
	if !found && !x.answersNothing {
		return false, x.giveUp()
	}

	if err := x.checkKeys(q); err != nil {
		return false, err
	}
	return true, x.learnVoices(q)
}

// findAnswer looks for a way to get any one word out of the program, and returns that word's quiz.
func (x *examiner) findAnswer() (answered quiz, found bool, err error) {
	// Even a faulty search is likely to find the words that it meets first, so those get every manner.
	const triedInEveryManner = 2
	for i, q := range x.answerableQuizzes() {
		s, err := x.peek(handoutManner, q)
		if err == nil && i == 0 && s.Ending.IsExhaustion() {
			s, err = x.peekPatiently(handoutManner, q) // it may only be slow
		}
		if err != nil || s.shows(q) {
			return q, true, err
		}
		if i >= triedInEveryManner {
			continue
		}

		found, err := x.findOtherManner(q)
		if err != nil || found {
			return q, found, err
		}
	}
	return quiz{}, false, nil
}

// answerableQuizzes returns the small ones with one puzzle, which has an answer and is no word itself.
func (x *examiner) answerableQuizzes() []quiz {
	quizzes := []quiz{x.quizzes[middleWord].quiz, x.quizzes[1].quiz}
	for i, q := range x.quizzes {
		puzzle := q.puzzles[0]
		isAnswerable := len(q.puzzles) == 1 && len(q.answers(puzzle)) > 0 && !q.isWord(puzzle)
		if isAnswerable && i != middleWord && i != 1 && !slices.Contains(capacityProbes, q.name) {
			quizzes = append(quizzes, q.quiz)
		}
	}
	return quizzes
}

// otherManners includes the keys that the program's first question offers.
func (x *examiner) otherManners(q quiz) ([]manner, error) {
	lowerCase := manner{yes: "y", no: "n"}
	manners := []manner{handoutManner, lowerCase, {yes: "Y", no: "N", startsAtOnce: true}}
	s, err := x.peek(handoutManner, q)
	if len(s.player.History) == 0 {
		return nil, err
	}
	if keys := s.player.History[0].Prompt.Offers(); len(keys) == 2 && !strings.EqualFold(keys[0], "y") {
		manners = append(manners, manner{yes: keys[0], no: keys[1]})
	}
	return manners, err
}

// findOtherManner tries other keys, and then other answers to what the program asks.
func (x *examiner) findOtherManner(q quiz) (bool, error) {
	manners, err := x.otherManners(q)
	if err != nil {
		return false, err
	}
	for _, guesses := range []func(dialogue.Exchange) []dialogue.Answer{noGuesses, x.openingGuesses} {
		for _, m := range manners {
			study := dialogue.Study{Goal: 1, Guesses: guesses}
			study.Try = func(book dialogue.Phrasebook) (dialogue.History, int, error) {
				s, err := x.peek(m.withBook(book), q)
				return s.player.History, min(s.timesShown(q), 1), err
			}
			lesson, err := study.Learn(nil)
			if err != nil || lesson.Progress > 0 {
				x.manner = m.withBook(lesson.Book)
				return true, err
			}
		}
	}
	return false, nil
}

func noGuesses(dialogue.Exchange) []dialogue.Answer { return nil }

func (x *examiner) openingGuesses(dialogue.Exchange) []dialogue.Answer {
	pause := dialogue.Answer{Purpose: dialogue.Pause}
	return []dialogue.Answer{pause, dialogue.Choose(x.fileName), dialogue.Choose(OutputFile), dialogue.FirstChoice()}
}

// learnRounds finds the pauses between puzzles, and whether the program asks for a yes at all.
func (x *examiner) learnRounds(q quiz) error {
	if err := x.dropNeedlessYes(q); err != nil {
		return err
	}

	answerable, hopeless := q.puzzles[0], x.named(noAnswerProbe).puzzles[0]
	rounds := quiz{words: q.words, puzzles: []string{answerable, answerable, hopeless, answerable}}
	study := dialogue.Study{Goal: len(rounds.puzzles) - 1}
	study.Try = func(book dialogue.Phrasebook) (dialogue.History, int, error) {
		s, err := x.peek(x.manner.withBook(book), rounds)
		return s.afterOpening(), s.timesShown(q), err
	}
	study.Guesses = func(dialogue.Exchange) []dialogue.Answer { return []dialogue.Answer{{Purpose: dialogue.Pause}} }

	lesson, err := study.Learn(x.manner.book)
	x.manner.book = lesson.Book
	return err
}

// dropNeedlessYes is for a program that takes our yes for a puzzle, or lets it pass.
func (x *examiner) dropNeedlessYes(q quiz) error {
	twice := quiz{words: q.words, puzzles: []string{q.puzzles[0], q.puzzles[0]}}
	m := x.manner.withYes("")
	m.startsAtOnce = true
	s, err := x.peek(m, twice)
	if s.timesShown(q) == len(twice.puzzles) {
		x.manner = m
	}
	return err
}

// findsNoWord recognises a program that goes through the handout's dialogue, repeats or writes down each puzzle,
// and says the very same whether that has an answer or not.
func (x *examiner) findsNoWord(q quiz) (bool, error) {
	control := x.named(noAnswerProbe).quiz
	for _, m := range []manner{handoutManner, {yes: "y", no: "n"}} {
		rounds := quiz{words: q.words, puzzles: []string{q.puzzles[0], control.puzzles[0]}}
		study := dialogue.Study{Goal: len(rounds.puzzles), Guesses: x.openingGuesses}
		study.Try = func(book dialogue.Phrasebook) (dialogue.History, int, error) {
			s, err := x.peek(m.withBook(book), rounds)
			return s.player.History, s.puzzlesTaken(), err
		}
		lesson, err := study.Learn(nil)
		if err != nil {
			return false, err
		}
		if lesson.Progress > 0 {
			x.manner = m.withBook(lesson.Book)
			return x.saysTheSame(q, control)
		}
	}
	return false, nil
}

func (x *examiner) saysTheSame(q, control quiz) (bool, error) {
	with, err := x.peek(x.manner, q)
	if err != nil {
		return false, err
	}
	without, err := x.peek(x.manner, control)
	alike := func(a, b statement) bool { return a.fits(b.template) }
	isSame := slices.EqualFunc(q.statements(with.screen()), control.statements(without.screen()), alike)
	return isSame && with.Ending == games.Exited && without.Ending == games.Exited, err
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
	x.avoidOwnWords(with.Output() + without.Output() + with.file() + without.file())
	screen, file := with.screen(), with.file()
	if x.answersNothing {
		screen, file = with.prompts(), "" // all else that it says is its apology
	}
	x.screenVoice = learnVoice(answered, screen, control, without.screen())
	x.fileVoice = learnVoice(answered, file, control, without.file())
	if with.Missed != "" {
		note := fmt.Sprintf("The program opens %.100q, and was given the dictionary under that name.", with.Missed)
		x.Notes = append(x.Notes, note)
	}
	return nil
}

func (x *examiner) giveUp() error {
	q := x.quizzes[middleWord]
	x.manner = handoutManner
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
// or one at a puzzle that went to a question of its own.
func judgeUnanswered(s session) games.Finding {
	q := s.quiz
	if failure := games.RunFindings(s.Transcript, "At the start", false); failure != nil && len(s.Typed) == 0 {
		return failure[0]
	}
	if failure := games.RunFindings(s.Transcript, q.context(), false); failure != nil && s.failedOnPuzzle() {
		return failure[0]
	}
	return q.finding(games.Unreadable, "the program gives no answer that can be made out")
}
