package jumble

import (
	"errors"
	"strings"
	"sync"

	"playmark/games"
)

// A setup is the game with its dictionary.
type setup struct {
	// fileName is the name under which a program finds the dictionary.
	fileName string
	warnings []string
	// words returns the sorted dictionary, and file the same in the handout's format.
	words func() []string
	file  func() string
}

func configure(settings games.Settings) (games.Setup, error) {
	s := &setup{fileName: "dictionary.txt"}
	list := Bundled()
	var mistakes []error

	if name, ok := settings["dictionary_name"]; ok {
		s.fileName = name.Text
		mistakes = append(mistakes, checkDictionaryName(name))
	}

	if file, ok := settings["dictionary"]; ok {
		read, err := ReadWordList(file.Data)
		if err != nil {
			mistakes = append(mistakes, file.At.Mistakef("%s: %v", file.Text, err))
		} else {
			list = read
			s.warnings = read.Warnings(file.Text)
		}
	}

	if written, ok := settings["words"]; ok {
		words, err := checkedWords(written, "word")
		mistakes = append(mistakes, err)
		list = newWordList(words)
	}

	s.words = sync.OnceValue(list.Sorted)
	s.file = sync.OnceValue(func() string { return HandoutFormat(s.words()) })
	return s, errors.Join(mistakes...)
}

func checkDictionaryName(name games.Value) error {
	hasSeparator := strings.ContainsAny(name.Text, "/\\\x00")
	onlyDots := strings.Trim(name.Text, ".") == ""
	if hasSeparator || onlyDots || name.Text == OutputFile {
		return name.At.Mistakef("dictionary_name must be a plain file name other than %s", OutputFile)
	}
	return nil
}

// checkedWords returns the items that are words, and for each other a mistake that calls it by the noun.
func checkedWords(list games.Value, noun string) ([]string, error) {
	var words []string
	var mistakes []error
	for _, item := range list.Items {
		word, err := ParsePuzzle(item.Text, false)
		if err != nil {
			mistakes = append(mistakes, item.At.Mistakef("%s %v", noun, err))
			continue
		}
		words = append(words, word)
	}
	return words, errors.Join(mistakes...)
}

func (s *setup) Engine() games.Program {
	return games.Engine(func(console *games.Console) {
		play(console, s.dictionaryFor(console))
	})
}

// dictionaryFor prefers a dictionary in the working folder, as a student's program would find it.
func (s *setup) dictionaryFor(console *games.Console) []string {
	content, ok := console.Files[s.fileName]
	if !ok {
		return s.words()
	}

	list, err := ReadWordList([]byte(content))
	if err != nil {
		return s.words()
	}
	return list.Sorted()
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
	puzzles, _ := checkedWords(*plan.Moves, "puzzle") // Check has reported the mistakes
	var lines []string
	for _, puzzle := range puzzles {
		lines = append(lines, "Y", puzzle)
	}
	return append(lines, "N")
}

func (s *setup) Stage(launch *games.Launch) error {
	launch.Files[s.fileName] = s.file()
	launch.StandIn = s.fileName
	return nil
}

// Observe returns nothing, because the game has no facts.
func (s *setup) Observe(games.Transcript) map[string]string {
	return nil
}

func (s *setup) Warnings() []string {
	return s.warnings
}
