package jumble

import (
	"cmp"
	"slices"

	"playmark/games"
	"playmark/games/internal/shrink"
)

// maxShrinkRuns bounds the work on a large dictionary, or a program that hangs.
const maxShrinkRuns = 60

var (
	// sanitizedProbes are played under the sanitizers too.
	sanitizedProbes = []string{"word-1", "word-7", "size-1", "length-7", roundsProbe, longProbe}
	// capacityProbes would only show a known buffer that is too small, or an array of a fixed size, again.
	capacityProbes = []string{longProbe, largeProbe}
)

type examiner struct {
	*games.Exam
	seed     uint32
	fileName string
	quizzes  []namedQuiz

	manner                 manner
	peekPatience           games.Patience
	screenVoice, fileVoice voice
	// answersNothing is set if the program says the same of every puzzle.
	answersNothing bool
	// knowsApology is false if the program failed on the run that shows how it says "no word".
	knowsApology bool
	// judgedFile is set once a run has ended by itself, and so has closed its file.
	judgedFile bool
	// judged counts the quizzes whose answers were judged, and answerable those of them that had any.
	judged, answerable int
}

func (s *setup) Probes() []string {
	names := []string{keysProbe}
	for _, q := range makeQuizzes(1) {
		names = append(names, q.name)
	}
	return slices.Compact(names)
}

func (s *setup) Examine(exam *games.Exam) error {
	x := &examiner{Exam: exam, seed: exam.FirstSeed, fileName: s.fileName, manner: handoutManner}
	x.peekPatience = games.Brief
	if exam.Seed != nil {
		x.seed = *exam.Seed
	}
	x.quizzes = makeQuizzes(x.seed)

	if err := x.checkStructure(); err != nil {
		return err
	}
	understood, err := x.discover()
	if err != nil || !understood {
		return err
	}

	for _, stage := range []func() error{x.checkAnswers, x.checkMemory, x.checkCapacity} {
		if err := stage(); err != nil {
			return err
		}
	}
	x.countAmongQuizzes()
	x.leaveUnseenOpen()
	return x.describeSearch()
}

func (x *examiner) named(name string) namedQuiz {
	i := slices.IndexFunc(x.quizzes, func(q namedQuiz) bool { return q.name == name })
	return x.quizzes[i]
}

func (x *examiner) checkAnswers() error {
	for _, q := range x.quizzes {
		if slices.Contains(capacityProbes, q.name) || x.Spent(false) {
			continue
		}
		if err := x.tryQuiz(q, false); err != nil {
			return err
		}
	}
	return nil
}

func (x *examiner) checkMemory() error {
	for _, q := range x.quizzes {
		if !slices.Contains(sanitizedProbes, q.name) {
			continue
		}
		if err := x.tryQuiz(q, true); err != nil {
			return err
		}
	}
	return x.TraceToMemory(missesWord, falseWord)
}

func (x *examiner) checkCapacity() error {
	for _, name := range capacityProbes {
		if x.Has(games.MemoryError, games.NoAllocation) {
			break
		}
		if err := x.tryQuiz(x.named(name), false); err != nil {
			return err
		}
	}
	return nil
}

// countAmongQuizzes gives a missed word as a share of the quizzes that had one to find, and that ran to their end.
func (x *examiner) countAmongQuizzes() {
	if f := x.Finding(missesWord); f != nil {
		f.TotalRuns = max(x.answerable, f.FailedRuns)
	}
	if f := x.Finding(falseWord); f != nil {
		f.TotalRuns = max(x.judged, f.FailedRuns)
	}
}

func (x *examiner) leaveUnseenOpen() {
	if x.Case != "" {
		return
	}
	if !x.knowsApology {
		const why = "The program failed on a puzzle without an answer, so a person has to check its message for that."
		x.LeaveOpen(why, noSorry)
	}
	if !x.judgedFile {
		const why = "No run with a puzzle ended by itself, so a person has to check the dialogue and the output file."
		x.LeaveOpen(why, wrongDialogue, outputFile)
	}
}

func (x *examiner) try(name string, probe func() ([]games.Finding, error)) error {
	return x.Try(games.Probe{Seed: &x.seed, Case: name, Run: probe})
}

func (x *examiner) tryQuiz(q namedQuiz, sanitized bool) error {
	probe := games.Probe{
		Seed:      &x.seed,
		Case:      q.name,
		Sanitized: sanitized,
		Run:       func() ([]games.Finding, error) { return x.probeQuiz(q.quiz, sanitized) },
		Shrink:    func(f games.Finding) (games.Finding, error) { return x.shrinkQuiz(q.quiz, sanitized, f) },
	}
	if sanitized {
		return x.Try(probe)
	}

	probe.RunSanitized = func() ([]games.Finding, error) { return x.probeQuiz(q.quiz, true) }
	trial, err := x.Conduct(probe)
	isRunFailure := func(f games.Finding) bool { return games.CodeMatches("run/*", f.Code) }
	wasJudged := !slices.ContainsFunc(trial.Findings, isRunFailure) && (x.Case == "" || x.Case == q.name)
	if wasJudged {
		x.judged++
	}
	if wasJudged && len(q.answers(q.puzzles[0])) > 0 {
		x.answerable++
	}
	return err
}

// shrinkQuiz drops puzzles and then words as long as the finding stays.
func (x *examiner) shrinkQuiz(q quiz, sanitized bool, f games.Finding) (games.Finding, error) {
	stillFails := func(lists [][]string) (bool, error) {
		found, err := x.probeQuiz(quiz{puzzles: lists[0], words: lists[1]}, sanitized)
		for _, smaller := range found {
			if smaller.Code == f.Code {
				f = smaller
				return true, err
			}
		}
		return false, err
	}
	_, err := shrink.Lists([][]string{q.puzzles, q.words}, maxShrinkRuns, stillFails)
	return f, err
}

func (x *examiner) probeQuiz(q quiz, sanitized bool) ([]games.Finding, error) {
	s, err := x.playAs(x.manner, q, sanitized)
	if err != nil {
		return nil, err
	}
	found := games.RunFindings(s.Transcript, q.context(), sanitized)
	if found == nil && !sanitized {
		found, err = x.judgeSession(s)
	}

	for i, f := range found {
		if f.Code == games.MemoryError {
			found[i].Message += q.sizeHint()
		}
		dependsOnInput := !games.CodeMatches("layout/*", f.Code) && f.Code != games.MemoryLeak
		if dependsOnInput {
			found[i].Given = q.describe(x.fileName)
			found[i].Shown = cmp.Or(f.Shown, games.Excerpt(s.Transcript))
		}
	}
	return found, err
}
