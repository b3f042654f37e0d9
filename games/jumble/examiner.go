package jumble

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"playmark/games"
)

type examiner struct {
	*games.Exam
	seed     uint32
	fileName string
	quizzes  []namedQuiz

	manner                 manner
	screenVoice, fileVoice voice
	// knowsApology is false if the program failed on the run that shows how it says "no word".
	knowsApology bool
	sawFile      bool
}

func (s *setup) Probes() []string {
	names := []string{"keys"}
	for _, q := range makeQuizzes(1) {
		names = append(names, q.name)
	}
	return slices.Compact(names)
}

func (s *setup) Examine(exam *games.Exam) error {
	x := &examiner{Exam: exam, seed: exam.FirstSeed, fileName: s.fileName}
	if exam.Seed != nil {
		x.seed = *exam.Seed
	}
	x.quizzes = makeQuizzes(x.seed)
	if err := x.checkStructure(); err != nil {
		return err
	}
	if known, err := x.calibrate(); !known || err != nil {
		return err
	}
	last := []string{longProbe, largeProbe}
	for _, q := range x.quizzes {
		if !slices.Contains(last, q.name) && !x.Spent(false) {
			if err := x.tryQuiz(q, false); err != nil {
				return err
			}
		}
	}
	if err := x.checkMemory(); err != nil {
		return err
	}
	// With a buffer that is too small, or an array of a fixed size, these would show the same fault again.
	for _, name := range last {
		if !x.Has(games.MemoryError, games.NoAllocation) {
			if err := x.tryQuiz(namedQuiz{name, x.named(name)}, false); err != nil {
				return err
			}
		}
	}
	x.settle()
	return x.describeSearch()
}

func (x *examiner) named(name string) quiz {
	return x.quizzes[slices.IndexFunc(x.quizzes, func(q namedQuiz) bool { return q.name == name })].quiz
}

func (x *examiner) checkMemory() error {
	for _, q := range x.quizzes {
		crash := x.Finding(games.Crash)
		if slices.Contains([]string{"word-1", "word-7", "size-1", "length-7", roundsProbe, longProbe}, q.name) || crash != nil && crash.Case == q.name {
			if err := x.tryQuiz(q, true); err != nil {
				return err
			}
		}
	}
	return nil
}

func (x *examiner) settle() {
	if x.Case != "" {
		return
	}
	if !x.knowsApology {
		x.LeaveOpen("The program failed on a puzzle without an answer, so a person has to check its message for that.", noSorry)
	}
	if !x.sawFile {
		x.LeaveOpen("No run ended by itself, so a person has to check the output file.", outputFile)
	}
}

func (x *examiner) launch(q quiz, sanitized bool) games.Launch {
	return games.Launch{Clock: x.seed, Sanitized: sanitized, StandIn: x.fileName, Files: map[string]string{x.fileName: HandoutFormat(q.words)}}
}

func (x *examiner) play(q quiz, sanitized bool) (s session, err error) {
	s.Transcript, err = x.Run(x.launch(q, sanitized), func() games.Player {
		s.player = x.manner.player(q.puzzles)
		return s.reply
	})
	return s, err
}

func (x *examiner) try(name string, sanitized bool, run func() ([]games.Finding, error)) error {
	return x.Try(games.Probe{Seed: &x.seed, Case: name, Sanitized: sanitized, Run: run})
}

func (x *examiner) tryQuiz(q namedQuiz, sanitized bool) error {
	return x.Try(games.Probe{
		Seed: &x.seed, Case: q.name, Sanitized: sanitized,
		Run: func() ([]games.Finding, error) { return x.probe(q.quiz, sanitized) },
		Shrink: func(f games.Finding) (games.Finding, error) {
			return shrink(q.quiz, f, func(smaller quiz) ([]games.Finding, error) { return x.probe(smaller, sanitized) })
		},
	})
}

func (x *examiner) probe(q quiz, sanitized bool) ([]games.Finding, error) {
	s, err := x.play(q, sanitized)
	if err != nil {
		return nil, err
	}
	found := games.RunFindings(s.Transcript, q.context(), sanitized)
	if found == nil && !sanitized {
		found, err = x.judgeSession(q, s)
	}
	for i, f := range found {
		if !games.CodeMatches("layout/*", f.Code) && f.Code != games.MemoryLeak {
			found[i].Given, found[i].Shown = q.describe(x.fileName), cmp.Or(f.Shown, games.Excerpt(s.Transcript))
		}
	}
	return found, err
}

func (x *examiner) judgeSession(q quiz, s session) (found []games.Finding, err error) {
	before, after := s.screen()
	said := x.screenVoice.read(q, after)
	wrong := x.believable(said.judge(q))
	if len(q.puzzles) > 1 && (s.typed < len(s.script) || s.Ending == games.Interrupted && !x.Has(dialogue)) {
		return []games.Finding{{Code: dialogue, Message: q.context() + " the program does not go through the rounds and then end."}}, nil
	}
	if len(q.puzzles) > 1 && wrong != nil && x.Has(dialogue) {
		return nil, nil // the lines may have gone to the wrong questions
	}
	if wrong == nil && len(q.puzzles) == 1 && q.isWord(q.puzzles[0]) {
		if wrong, err = x.judgeOwnWord(q, said); err != nil {
			return nil, err
		}
	}
	if wrong != nil {
		found = append(found, games.Finding{Code: wrong.code, Message: fmt.Sprintf("%s the screen %s.", q.context(), wrong.text)})
	} else {
		found = said.layoutFindings(q, after, "The screen")
	}
	if s.Ending == games.Exited {
		x.sawFile = true
		found = append(found, x.judgeFile(q, s, before, wrong)...)
	}
	return found, nil
}

func (x *examiner) believable(f *fault) *fault {
	if f != nil && f.code == noSorry && !x.knowsApology {
		return nil
	}
	return f
}

// judgeOwnWord handles a puzzle that is in the dictionary. The program echoes the puzzle anyway,
// so it has found the word only if it prints it more often than when another anagram takes its place.
func (x *examiner) judgeOwnWord(q quiz, said reading) (*fault, error) {
	puzzle := q.puzzles[0]
	options := newCoiner(x.seed).arrangements(puzzle, 3)
	control := quiz{puzzles: q.puzzles, words: slices.Clone(q.words)}
	control.words[slices.Index(q.words, puzzle)] = options[slices.IndexFunc(options, func(word string) bool { return !q.isWord(word) })]
	slices.Sort(control.words)
	s, err := x.play(control, false)
	_, after := s.screen()
	if echoes := x.screenVoice.read(control, after); err != nil || s.failed() || echoes.judge(control) != nil || said.counts[puzzle] > echoes.counts[puzzle] {
		return nil, err
	}
	return &fault{missesWord, "does not give " + puzzle + " itself, which is in the dictionary"}, nil
}

// judgeFile charges only for what the screen does not also have wrong.
func (x *examiner) judgeFile(q quiz, s session, prompts string, onScreen *fault) (found []games.Finding) {
	name, content := s.file()
	report := func(text string) []games.Finding {
		return append(found, games.Finding{Code: outputFile, Message: fmt.Sprintf("%s %s %s.", q.context(), OutputFile, text), Shown: games.Clip(content)})
	}
	if name == "" {
		if onScreen != nil && onScreen.code != falseWord {
			return nil // it may open the file only when it has something to write
		}
		if others := slices.Sorted(maps.Keys(s.Files)); len(others) > 0 {
			return report(fmt.Sprintf("is not written, but %.60q is", others[0]))
		}
		return report("is not written")
	}
	if name != OutputFile {
		found = append(found, games.Finding{Code: games.LayoutFileName, Message: fmt.Sprintf("The answers go to %.100q, not to %s.", name, OutputFile)})
	}
	written := x.fileVoice.read(q, content)
	if wrong := x.believable(written.judge(q)); wrong != nil && (onScreen == nil || wrong.code != onScreen.code && content == "") {
		return report(wrong.text)
	} else if wrong != nil {
		return found
	}
	for _, line := range q.statements(content) {
		switch isPrompt := slices.ContainsFunc(q.statements(prompts), func(p statement) bool { return p.template == line.template }); {
		case len(line.tokens) > 0 || slices.Contains(x.fileVoice.apologies, line.template) || !hasWords(line.template):
		case isPrompt:
			return report("also holds the program's prompts")
		case !slices.ContainsFunc(found, func(f games.Finding) bool { return f.Code == games.LayoutExtraText }):
			found = append(found, games.Finding{Code: games.LayoutExtraText, Message: OutputFile + " holds more than the answers.", Shown: games.Clip(content)})
		}
	}
	return append(found, written.layoutFindings(q, content, OutputFile)...)
}
