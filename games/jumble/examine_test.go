package jumble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/games/internal/examtest"
)

const (
	handoutAnswer  = "A permutation of %s that is a valid word is %s.\n"
	handoutApology = "Sorry, no permutations of %s form a word.\n"
)

// A student is a correct program, but for the fields that are set.
type student struct {
	// opening is asked first, and must get the answer opensWith.
	opening, opensWith string
	startsAtOnce       bool
	question           string
	// pause comes before each answer, and closing after the last no. That one wants more than Enter.
	pause, closing string
	// yes and no list the keys that it takes.
	yes, no string

	// solve has the last word on the answers.
	solve           func(puzzle string, answers, dictionary []string) []string
	answer, apology string
	// failure ends a run on a puzzle of seven letters.
	failure string

	fileName string
	file     func(answers string) string
}

func (s student) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	return examtest.Failing(s.play).Run(launch, player)
}

func (s student) play(console *games.Console) {
	if s.opening != "" && examtest.Ask(console, s.opening) != s.opensWith {
		return
	}
	dictionary := strings.Fields(console.Files["dictionary.txt"])[1:]

	all := ""
	for first := s.startsAtOnce; first || s.wantsMore(console); first = false {
		puzzle := examtest.Ask(console, "Letters: ")
		if len(puzzle) < 2 || strings.Contains(puzzle, ".") {
			break
		}
		if s.failure != "" && len(puzzle) == 7 {
			console.Print(s.failure)
			return
		}
		if s.pause != "" {
			examtest.Ask(console, s.pause)
		}
		text := s.respond(puzzle, dictionary)
		console.Print(text)
		all += text
	}

	console.Print(s.closing)
	for waits := s.closing != ""; waits; {
		line, ok := console.ReadLine()
		waits = ok && line == ""
	}
	if s.file != nil {
		all = s.file(all)
	}
	console.WriteFile(cmp.Or(s.fileName, OutputFile), all)
}

func (s student) wantsMore(console *games.Console) bool {
	for {
		console.Print(cmp.Or(s.question, "Another? (Y/N)\n"))
		key, ok := console.ReadLine()
		if !ok || slices.Contains(strings.Split(cmp.Or(s.no, "Nn"), ""), key) {
			return false
		}
		if slices.Contains(strings.Split(cmp.Or(s.yes, "Yy"), ""), key) {
			return true
		}
	}
}

func (s student) respond(puzzle string, dictionary []string) string {
	letters := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	var answers []string
	for _, word := range dictionary {
		if slices.Equal(letters(word), letters(puzzle)) {
			answers = append(answers, word)
		}
	}
	if s.solve != nil {
		answers = s.solve(puzzle, answers, dictionary)
	}

	if len(answers) == 0 {
		return fmt.Sprintf(cmp.Or(s.apology, handoutApology), puzzle)
	}
	text := ""
	for _, word := range answers {
		text += fmt.Sprintf(cmp.Or(s.answer, handoutAnswer), puzzle, word)
	}
	return text
}

func without(word string, words []string) []string {
	return slices.DeleteFunc(words, func(other string) bool { return other == word })
}

func missLastWord(_ string, answers, dictionary []string) []string {
	return without(dictionary[len(dictionary)-1], answers)
}

func TestCorrectProgramsLoseOnlyLayout(t *testing.T) {
	twice := func(_ string, answers, _ []string) []string { return slices.Repeat(answers, 2) }
	titled := func(answers string) string { return "Results\n" + answers }
	spacedOut := strings.ReplaceAll(handoutAnswer, " ", "  ")
	german := student{question: "Weiter? ", answer: "%s ergibt %s\n", apology: "Kein Wort aus %s\n"}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "plain", Program: student{}},
		{Name: "asks for the file", Program: student{opening: "File: ", opensWith: "dictionary.txt"}},
		{Name: "pauses", Program: student{opening: "Press any key\n"}},
		{Name: "has a menu", Program: student{opening: "1) Jouer  2) Quitter\n", opensWith: "1"}},
		{Name: "pauses before it answers", Program: student{pause: "Pulse Intro\n"}},
		{Name: "holds its window open", Program: student{closing: "Type anything to close\n"}},
		{Name: "in German", Program: german, Codes: []string{games.LayoutWording}},
		{Name: "spacing", Program: student{answer: spacedOut}, Codes: []string{games.LayoutSpacing}},
		{Name: "case", Program: student{answer: strings.ToLower(handoutAnswer)}, Codes: []string{games.LayoutCase}},
		{Name: "repeats", Program: student{solve: twice}, Codes: []string{games.LayoutRepeats}},
		{Name: "a title in the file", Program: student{file: titled}, Codes: []string{games.LayoutExtraText}},
		{Name: "file name", Program: student{fileName: "JumbleOut.txt"}, Codes: []string{games.LayoutFileName}},
	})
}

func TestWrongAnswers(t *testing.T) {
	onlyFirst := func(_ string, answers, _ []string) []string { return answers[:min(len(answers), 1)] }
	notItself := func(puzzle string, answers, _ []string) []string { return without(puzzle, answers) }
	nothing := func(string, []string, []string) []string { return nil }
	oneTooMany := func(_ string, answers, dictionary []string) []string {
		if len(answers) > 1 && !slices.Contains(answers, dictionary[0]) {
			return append(answers, dictionary[0])
		}
		return answers
	}
	misses := []string{missesWord}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "misses the last word", Program: student{solve: missLastWord}, Codes: misses},
		{Name: "stops at one answer", Program: student{solve: onlyFirst}, Codes: misses},
		{Name: "misses the puzzle itself", Program: student{solve: notItself}, Codes: misses, Says: "itself"},
		{Name: "finds nothing", Program: student{solve: nothing}, Codes: misses},
		{Name: "false word", Program: student{solve: oneTooMany}, Codes: []string{falseWord}, Says: "no permutation"},
		{Name: "no apology", Program: student{apology: "%.0s"}, Codes: []string{noSorry}, Says: "has no answer"},
		{
			Name: "says nothing", Program: student{answer: "%.0s%.0s"},
			Codes: []string{games.Unreadable}, Pending: []string{"jumble/*"},
		},
	})
}

func TestWrongDialogue(t *testing.T) {
	codes := []string{wrongDialogue}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "only Y", Program: student{yes: "Y"}, Codes: codes, Says: "After y "},
		{Name: "only y", Program: student{yes: "y"}, Codes: codes, Says: "After Y "},
		{Name: "only n", Program: student{no: "n"}, Codes: codes, Says: "After N the program does not end"},
		{Name: "starts at once", Program: student{startsAtOnce: true}, Codes: codes, Says: "without asking"},
		{Name: "never ends", Program: student{no: "x"}, Codes: codes, Pending: append(codes, outputFile)},
	})
}

func TestWrongFile(t *testing.T) {
	blank := func(string) string { return "" }
	withPrompt := func(answers string) string { return "Letters:\n" + answers }
	codes := []string{outputFile}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "another name", Program: student{fileName: "out.txt"}, Codes: codes, Says: `but "out.txt" is`},
		{Name: "empty", Program: student{file: blank}, Codes: codes, Says: OutputFile + " does not"},
		{Name: "prompts", Program: student{file: withPrompt}, Codes: codes, Says: "prompts"},
	})
}

func TestRunsThatGoWrong(t *testing.T) {
	examtest.Run(t, Game, []examtest.Case{
		{Name: "crash", Program: student{failure: examtest.Crash}, Codes: []string{games.Crash}},
		{Name: "hang", Program: student{failure: examtest.Hang}, Codes: []string{games.Hang}},
	})
}

func TestAFaultIsShownOnTheSmallestDictionary(t *testing.T) {
	verdict := examtest.Examine(t, Game, &games.Exam{Program: student{solve: missLastWord}, FirstSeed: 1})
	if len(verdict.Findings) != 1 || !strings.Contains(verdict.Findings[0].Given, "with 1 word:") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestASelectedProbeUsesTheKeyThatEndsTheProgram(t *testing.T) {
	program := student{no: "n", fileName: "out.txt"}
	verdict := examtest.Examine(t, Game, &games.Exam{Program: program, FirstSeed: 1, Case: "word-1"})
	if len(verdict.Findings) != 1 || verdict.Findings[0].Code != outputFile {
		t.Errorf("got %+v", verdict.Findings)
	}
}

// withSource is a correct program in which main calls malloc and the function "helper".
type withSource struct {
	games.Compiled
	helperCalls []string
}

func (w withSource) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	return student{}.Run(launch, player)
}

func (w withSource) Source() (*games.Source, error) {
	source := &games.Source{Calls: map[string][]games.CallSite{}}
	for name, callees := range map[string][]string{"main": {"malloc", "helper"}, "helper": w.helperCalls} {
		source.Functions = append(source.Functions, games.Function{Name: name, Symbol: name})
		for _, callee := range callees {
			source.Calls[name] = append(source.Calls[name], games.CallSite{Name: callee, Symbol: callee})
		}
	}
	return source, nil
}

func TestRecursionMustMakeThePermutations(t *testing.T) {
	calling := func(names ...string) withSource { return withSource{helperCalls: names} }
	codes := []string{games.NoRecursion}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "permutes", Program: calling("helper", "exchange"), Says: "look-ups could not be counted"},
		{Name: "only searches", Program: calling("helper", "strcmp"), Codes: codes, Says: "Only helper"},
		{Name: "none", Program: calling("exchange"), Codes: codes},
	})
}
