// Package jumble is the Jumble solver: it finds the words that a set of letters spells.
//
// The engine permutes a puzzle and looks the results up, as the handout asks of a student.
// The examiner judges anyone else's program on dictionaries that it makes up.
// Reading word lists and answering puzzles in bulk are tuned for speed, and live under internal/;
// wordlist.go and stream.go have their public names.
package jumble

import "playmark/games"

// OutputFile is where the handout wants the answers.
const OutputFile = "jumbleout.txt"

// Game is the Jumble solver.
var Game = &games.Game{
	Name:     "jumble",
	Summary:  "find the words that jumbled letters spell",
	FileName: "jumble.c",
	Settings: []games.Key{
		{
			Name:     "dictionary",
			Kind:     games.File,
			Replaces: "words",
			Help:     "A word list; the bundled English one by default.",
		},
		{
			Name:     "words",
			Kind:     games.List,
			Replaces: "dictionary",
			Help:     "The dictionary's words, written out.",
		},
		{
			Name: "dictionary_name",
			Help: "The name under which a real program finds the dictionary; dictionary.txt by default.",
		},
	},
	Moves: games.Key{Name: "puzzles", Kind: games.List, Help: "The jumbled letters to ask for, in order."},
	Rules: map[string]string{
		missesWord:    "Every permutation that is in the dictionary is printed.",
		falseWord:     "Only permutations that are in the dictionary are printed.",
		noSorry:       "A message says that there is no word when there is none, and only then.",
		wrongDialogue: "The program asks before each puzzle; y or Y goes on, and n or N ends it.",
		outputFile:    OutputFile + " holds the answers and apologies of the whole run, and nothing else.",
	},
	Configure: configure,
}

// The game's own finding codes.
const (
	missesWord    = "jumble/misses-word"
	falseWord     = "jumble/false-word"
	noSorry       = "jumble/no-sorry"
	wrongDialogue = "jumble/dialogue"
	outputFile    = "jumble/output-file"
)
