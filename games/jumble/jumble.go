// Package jumble is the Jumble solver: it finds the words that a set of letters spells.
package jumble

import (
	"errors"
	"strings"
	"sync"

	"playmark/games"
)

// OutputFile is where the handout wants the answers.
const OutputFile = "jumbleout.txt"

// Game is the Jumble solver.
var Game = &games.Game{
	Name:     "jumble",
	Summary:  "find the words that jumbled letters spell",
	FileName: "jumble.c",
	Settings: []games.Key{
		{Name: "dictionary", Kind: games.File, Replaces: "words", Help: "A word list; the bundled English one by default."},
		{Name: "words", Kind: games.List, Replaces: "dictionary", Help: "The dictionary's words, written out."},
		{Name: "dictionary_name", Help: "The name under which a real program finds the dictionary; dictionary.txt by default."},
	},
	Moves: games.Key{Name: "puzzles", Kind: games.List, Help: "The jumbled letters to ask for, in order."},
	Rules: map[string]string{
		missesWord: "Every permutation that is in the dictionary is printed.",
		falseWord:  "Only permutations that are in the dictionary are printed.",
		noSorry:    "A message says that there is no word when there is none, and only then.",
		dialogue:   "The program asks before each puzzle; y or Y goes on, and n or N ends it.",
		outputFile: OutputFile + " holds the answers and apologies of the whole run, and nothing else.",
	},
	Configure: configure,
}

const (
	missesWord = "jumble/misses-word"
	falseWord  = "jumble/false-word"
	noSorry    = "jumble/no-sorry"
	dialogue   = "jumble/dialogue"
	outputFile = "jumble/output-file"
)

type setup struct {
	fileName string
	warnings []string
	words    func() []string
	file     func() string
}

func configure(settings games.Settings) (games.Setup, error) {
	s := &setup{fileName: "dictionary.txt"}
	var mistakes []error
	if v, ok := settings["dictionary_name"]; ok {
		if s.fileName = v.Text; strings.ContainsAny(v.Text, "/\\\x00") || strings.Trim(v.Text, ".") == "" || v.Text == OutputFile {
			mistakes = append(mistakes, v.At.Mistakef("dictionary_name must be a plain file name other than %s", OutputFile))
		}
	}
	list := Bundled()
	if v, ok := settings["dictionary"]; ok {
		if read, err := ReadWordList(v.Data); err != nil {
			mistakes = append(mistakes, v.At.Mistakef("%s: %v", v.Text, err))
		} else {
			list, s.warnings = read, read.Warnings(v.Text)
		}
	}
	if v, ok := settings["words"]; ok {
		words, err := checkedWords(v, "word")
		mistakes = append(mistakes, err)
		list = newWordList(words)
	}
	s.words = sync.OnceValue(list.Sorted)
	s.file = sync.OnceValue(func() string { return HandoutFormat(s.words()) })
	return s, errors.Join(mistakes...)
}

func checkedWords(list games.Value, noun string) ([]string, error) {
	var words []string
	var mistakes []error
	for _, item := range list.Items {
		if word, err := ParsePuzzle(item.Text, false); err != nil {
			mistakes = append(mistakes, item.At.Mistakef("%s %v", noun, err))
		} else {
			words = append(words, word)
		}
	}
	return words, errors.Join(mistakes...)
}

func (s *setup) Engine() games.Program {
	return games.Engine(func(console *games.Console) { play(console, s.dictionaryFor(console)) })
}

// dictionaryFor prefers a dictionary in the working folder, as a student's program would find it.
func (s *setup) dictionaryFor(console *games.Console) []string {
	if content, ok := console.Files[s.fileName]; ok {
		if list, err := ReadWordList([]byte(content)); err == nil {
			return list.Sorted()
		}
	}
	return s.words()
}

func (s *setup) Check(plan games.Plan) error {
	if plan.Moves != nil {
		_, err := checkedWords(*plan.Moves, "puzzle")
		return err
	}
	if !plan.RawInput {
		return plan.At.Mistakef("a jumble case needs puzzles, puzzles_file or input")
	}
	return nil
}

func (s *setup) Script(plan games.Plan, _ uint32) []string {
	puzzles, _ := checkedWords(*plan.Moves, "puzzle")
	var lines []string
	for _, puzzle := range puzzles {
		lines = append(lines, "Y", puzzle)
	}
	return append(lines, "N")
}

func (s *setup) Stage(launch *games.Launch) error {
	launch.Files[s.fileName], launch.StandIn = s.file(), s.fileName
	return nil
}

func (s *setup) Observe(games.Transcript) map[string]string { return nil }
func (s *setup) Warnings() []string                         { return s.warnings }
