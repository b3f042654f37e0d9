package dialogue

// maxTrials bounds a study of a program that no answers get to the goal.
const maxTrials = 100

// A Study finds out what a program's prompts are for, by changing one answer at a time.
type Study struct {
	// Try plays with a phrasebook, and says how far that got. It must be without consequences
	// for the marks, because a wrong guess may well make a correct program loop.
	Try func(Phrasebook) (history History, progress int, err error)
	// Guesses lists the other answers that a read may want.
	Guesses func(Exchange) []Answer
	// Goal is the progress at which nothing is left to learn.
	Goal int
}

// A Lesson is a phrasebook, and what came of playing with it.
type Lesson struct {
	Book     Phrasebook
	History  History
	Progress int

	// settled counts the questions whose answers are not changed any further.
	settled int
}

func (s Study) try(book Phrasebook) (Lesson, error) {
	history, progress, err := s.Try(book)
	return Lesson{Book: book, History: history, Progress: progress}, err
}

// Learn returns the phrasebook that gets furthest, with the fewest changes to the known one.
func (s Study) Learn(known Phrasebook) (Lesson, error) {
	best, err := s.try(known)
	trials := 1
	open := []Lesson{best}
	for err == nil && len(open) > 0 && best.Progress < s.Goal && trials < maxTrials {
		var next []Lesson
		next, err = s.vary(open[0], &trials)
		open = append(open[1:], next...)
		if len(next) > 0 && next[0].Progress > best.Progress {
			best = next[0]
			open = next
		}
	}
	return best, err
}

// vary changes each answer in turn. It returns the first lesson that gets further than this one, alone.
// Failing that, it returns those that get as far, since it may take two changes to show a gain.
func (s Study) vary(from Lesson, trials *int) ([]Lesson, error) {
	var asGood []Lesson
	for i, question := range from.History.Questions() {
		for _, guess := range s.Guesses(question) {
			if i < from.settled || guess == question.Answer || *trials >= maxTrials {
				continue
			}
			*trials++
			lesson, err := s.try(from.Book.With(question.Prompt, guess))
			if err != nil || lesson.Progress > from.Progress {
				return []Lesson{lesson}, err
			}
			if lesson.Progress == from.Progress && lesson.History.GotPast(question.Prompt) {
				lesson.settled = i + 1
				asGood = append(asGood, lesson)
			}
		}
	}
	return asGood, nil
}

// FindPauses presses only Enter wherever that does as well as a choice. A pause may read a single character,
// and leave the rest of a longer line to the next read.
func (s Study) FindPauses(best Lesson) (Lesson, error) {
	for i := 0; i < len(best.History.Questions()); i++ {
		question := best.History.Questions()[i]
		if question.Purpose != Choice {
			continue
		}
		lesson, err := s.try(best.Book.With(question.Prompt, Answer{Purpose: Pause}))
		if err != nil {
			return best, err
		}
		if lesson.Progress >= best.Progress && lesson.History.GotPast(question.Prompt) {
			best = lesson
		}
	}
	return best, nil
}

// Phrasebook returns the lesson's book with the pauses and choices that the script made of its own accord.
func (l Lesson) Phrasebook() Phrasebook {
	book := l.Book
	for _, question := range l.History.Questions() {
		if question.IsAside() {
			book = book.With(question.Prompt, question.Answer)
		}
	}
	return book
}
