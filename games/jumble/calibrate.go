package jumble

import (
	"cmp"
	"fmt"
	"strings"

	"playmark/games"
)

func (x *examiner) manners() (all []manner) {
	for _, startsAtOnce := range []bool{false, true} {
		for _, opening := range [][]string{nil, {x.fileName}, {x.fileName, OutputFile}, {""}} {
			for _, keys := range [][2]string{{"Y", "N"}, {"y", "n"}} {
				all = append(all, manner{opening, keys[0], keys[1], startsAtOnce})
			}
		}
	}
	return all
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(m manner, q quiz) (s session, err error) {
	s.player = m.player(q.puzzles)
	launch := x.launch(q, false)
	launch.Patience = games.Brief
	s.Transcript, err = x.Program.Run(launch, s.reply)
	return s, err
}

func (s session) shows(q quiz) bool {
	_, after := s.screen()
	_, file := s.file()
	return strings.Contains(strings.ToUpper(after+file), q.answers(q.puzzles[0])[0])
}

// findManner looks for a way to get any one of the seven words out of the program.
func (x *examiner) findManner() (answered *quiz, err error) {
	for _, position := range []int{3, 1, 5, 2, 0, 6} {
		q := x.quizzes[position].quiz
		for i, m := range x.manners() {
			var s session
			if x.manner = m; i == 0 {
				s, err = x.play(q, false)
			} else if position == 3 || position == 1 {
				s, err = x.peek(m, q)
			} else {
				break
			}
			if err != nil || s.shows(q) {
				return &q, err
			}
		}
	}
	x.manner = x.manners()[0]
	return nil, nil
}

// calibrate learns how to talk to the program and how it words its answers. It returns false rather than guess.
func (x *examiner) calibrate() (bool, error) {
	q, err := x.findManner()
	if err != nil {
		return false, err
	} else if q == nil {
		return false, x.giveUp()
	}
	if err := x.checkKeys(*q); err != nil {
		return false, err
	}
	with, err := x.play(*q, false)
	if err != nil {
		return false, err
	}
	control := x.named(noAnswerProbe)
	without, err := x.play(control, false)
	x.knowsApology = !without.failed() && !with.failed()
	_, screenWith := with.screen()
	_, screenWithout := without.screen()
	_, fileWith := with.file()
	_, fileWithout := without.file()
	x.screenVoice, x.fileVoice = learnVoice(*q, screenWith, control, screenWithout), learnVoice(*q, fileWith, control, fileWithout)
	if with.Missed != "" {
		x.Notes = append(x.Notes, fmt.Sprintf("The program opens %.100q, and was given the dictionary under that name.", with.Missed))
	}
	return true, err
}

// giveUp reports only what holds whatever the dialogue is: a failure before any input,
// or one that follows a puzzle which the program plainly asked for.
func (x *examiner) giveUp() error {
	q := x.quizzes[3]
	err := x.try(q.name, false, func() ([]games.Finding, error) {
		s, err := x.play(q.quiz, false)
		_, after := s.screen()
		followed := s.typed > s.firstPuzzle && len(s.asked) >= 2 && s.askedForLetters()
		found := games.RunFindings(s.Transcript, q.context(), false)
		switch {
		case found != nil && (len(s.Typed) == 0 || followed):
		case followed && voice{}.read(q.quiz, after).refusals > 0 && strings.Contains(after, q.puzzles[0]):
			found = []games.Finding{{Code: missesWord, Message: q.context() + " the program says that there is no word. It finds none of the dictionary's words."}}
		default:
			found = []games.Finding{{Code: games.Unreadable, Message: q.context() + " the program gives no answer that can be made out."}}
		}
		found[0].Shown, found[0].Given = games.Excerpt(s.Transcript), q.describe(x.fileName)
		return found, err
	})
	x.SendToReview("No answer could be got out of the program.", "jumble/*")
	if err != nil || x.Has(games.Unreadable) {
		return err
	}
	return x.tryQuiz(q, true)
}

var asksForLetters = games.LazyPattern(`word|letter|jumble|puzzle|scramble`)

func (s session) askedForLetters() bool {
	return asksForLetters().MatchString(strings.ToLower(s.Responses()[s.skipped-1]))
}

// checkKeys tries y, Y, n and N, and leaves the manner with ones that work.
func (x *examiner) checkKeys(q quiz) error {
	works := x.manner
	ends := func(s session) bool { return s.Ending == games.Exited || s.Ending == games.Crashed }
	for _, no := range []string{"N", "n"} {
		m := works
		m.no = no
		if s, err := x.peek(m, q); err != nil {
			return err
		} else if ends(s) {
			works = m
			break
		}
	}
	check := func(m manner, q quiz, problem string, passes func(session) bool) error {
		return x.try("keys", false, func() ([]games.Finding, error) {
			x.manner = m
			s, err := x.play(q, false)
			if x.manner = works; err != nil || passes(s) {
				return nil, err
			}
			return []games.Finding{{Code: dialogue, Message: problem, Shown: games.Excerpt(s.Transcript), Given: q.describe(x.fileName)}}, nil
		})
	}
	rounds := quiz{words: q.words, puzzles: []string{x.named(noAnswerProbe).puzzles[0], q.puzzles[0]}}
	second, err := x.peek(works, rounds)
	errs := []error{err}
	for _, key := range []string{"Y", "y"} {
		m := works
		m.yes = key
		goesOn := func(s session) bool { return s.shows(q) || s.failed() && key == works.yes }
		if !m.startsAtOnce {
			errs = append(errs, check(m, q, "After "+key+" the program does not go on to answer a puzzle.", goesOn))
		}
		// The question may be asked, and its answer read, in another place the second time.
		if m.startsAtOnce || key != works.yes && second.shows(q) {
			errs = append(errs, check(m, rounds, "After "+key+" the program does not go on to answer a second puzzle.", goesOn))
		}
	}
	for _, key := range []string{"N", "n"} {
		m := works
		m.no = key
		stops := func(s session) bool { return s.Ending != games.Interrupted }
		errs = append(errs, check(m, q, "After "+key+" the program does not end.", stops))
		if !m.startsAtOnce {
			errs = append(errs, check(m, quiz{words: q.words}, "After "+key+" as the first answer the program does not end.", stops))
		}
	}
	if works.startsAtOnce {
		errs = append(errs, check(works, q, "The program wants its first puzzle without asking whether there is one.", func(session) bool { return false }))
	}
	return cmp.Or(errs...)
}
