package jumble

import (
	"fmt"
	"slices"

	"playmark/games"
)

// judgeSession judges the dialogue, the screen and the file of a run that did not fail.
func (x *examiner) judgeSession(s session) ([]games.Finding, error) {
	q := s.quiz
	hasRounds := len(q.puzzles) > 1
	goesOnAsking := s.Ending == games.Interrupted && !x.Has(wrongDialogue)
	if hasRounds && (!s.script.isDone() || goesOnAsking) {
		f := q.finding(wrongDialogue, "the program does not go through the rounds and then end")
		return []games.Finding{f}, nil
	}

	said := x.screenVoice.read(q, s.screen())
	wrong, err := x.screenFault(said)
	if err != nil {
		return nil, err
	}
	if hasRounds && wrong != nil && x.Has(wrongDialogue) {
		return nil, nil // the lines may have gone to the wrong questions
	}

	var found []games.Finding
	if wrong != nil {
		found = append(found, q.finding(wrong.code, "the screen "+wrong.text))
	} else {
		found = said.wordingFindings("The screen")
	}
	found = append(found, said.repeatFindings("The screen")...)
	if s.Ending == games.Exited {
		x.judgedFile = true
		found = append(found, x.judgeFile(s, wrong)...)
	}
	return found, nil
}

// believableFault overlooks a missing apology if it is not known what one looks like.
func (x *examiner) believableFault(r reading) *fault {
	f := r.firstFault()
	if f != nil && f.code == noSorry && !x.knowsApology {
		return nil
	}
	return f
}

func (x *examiner) screenFault(said reading) (*fault, error) {
	if wrong := x.believableFault(said); wrong != nil {
		return wrong, nil
	}
	q := said.quiz
	if len(q.puzzles) == 1 && q.isWord(q.puzzles[0]) {
		return x.ownWordFault(said)
	}
	return nil, nil
}

// ownWordFault handles a puzzle that is in the dictionary. The program echoes the puzzle anyway,
// so it has found the word only if it prints it more often than when another anagram takes its place.
func (x *examiner) ownWordFault(said reading) (*fault, error) {
	puzzle := said.quiz.puzzles[0]
	control := said.quiz.withAnagramFor(puzzle, x.seed)
	s, err := x.play(control)
	if err != nil || s.failed() {
		return nil, err
	}

	echoes := x.screenVoice.read(control, s.screen())
	controlIsRight := echoes.firstFault() == nil
	if controlIsRight && said.counts[puzzle] <= echoes.counts[puzzle] {
		return &fault{missesWord, "does not give " + puzzle + " itself, which is in the dictionary"}, nil
	}
	return nil, nil
}

// judgeFile charges only for what the screen does not also have wrong.
func (x *examiner) judgeFile(s session, onScreen *fault) []games.Finding {
	name := s.fileName()
	if name == "" {
		return judgeMissingFile(s, onScreen)
	}

	var found []games.Finding
	if name != OutputFile {
		message := fmt.Sprintf("The answers go to %.100q, not to %s.", name, OutputFile)
		found = append(found, games.Finding{Code: games.LayoutFileName, Message: message})
	}
	return append(found, x.judgeFileContent(s, onScreen)...)
}

func judgeMissingFile(s session, onScreen *fault) []games.Finding {
	if onScreen != nil && onScreen.code != falseWord {
		return nil // it may open the file only when it has something to write
	}
	problem := "is not written"
	if others := s.fileNames(); len(others) > 0 {
		problem += fmt.Sprintf(", but %.60q is", others[0])
	}
	return []games.Finding{s.fileFinding(problem)}
}

func (x *examiner) judgeFileContent(s session, onScreen *fault) []games.Finding {
	written := x.fileVoice.read(s.quiz, s.file())
	if wrong := x.believableFault(written); wrong != nil {
		isOwnFault := onScreen == nil || wrong.code != onScreen.code && s.file() == ""
		if !isOwnFault {
			return nil
		}
		return []games.Finding{s.fileFinding(wrong.text)}
	}

	var found []games.Finding
	extras := x.fileVoice.extras(s.quiz.statements(s.file()))
	firstPrompt := slices.IndexFunc(extras, s.isPrompt)
	if len(extras) > 0 && firstPrompt != 0 {
		found = append(found, games.Finding{
			Code:    games.LayoutExtraText,
			Message: OutputFile + " holds more than the answers.",
			Shown:   games.Clip(s.file()),
		})
	}
	if firstPrompt >= 0 {
		return append(found, s.fileFinding("also holds the program's prompts"))
	}
	return slices.Concat(found, written.wordingFindings(OutputFile), written.repeatFindings(OutputFile))
}

func (s session) isPrompt(line statement) bool {
	prompts := s.quiz.statements(s.prompts())
	return slices.ContainsFunc(prompts, func(prompt statement) bool { return prompt.template == line.template })
}

func (s session) fileFinding(problem string) games.Finding {
	f := s.quiz.finding(outputFile, OutputFile+" "+problem)
	f.Shown = games.Clip(s.file())
	return f
}
