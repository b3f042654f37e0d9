package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"playmark/games"
)

func init() {
	registerWalkKeys()
	registerJumbleKeys()
	registerSwapKeys()
	registerFacts()
}

func registerWalkKeys() {
	const inWalk = inWalkCase + "seed: 1\n  "
	const usualRow = "A........."

	keyTest[string]{
		key:      "walk.libc",
		in:       inWalk,
		get:      firstRowOfWalk,
		values:   map[string]string{"libc: glibc": usualRow, "libc: musl": "ABCDEFONM."},
		mistakes: map[string]string{"libc: »glib": `unknown libc "glib" (did you mean "glibc"?)`},
	}.register()

	keyTest[string]{
		key: "walk.directions",
		in:  inWalk,
		get: firstRowOfWalk,
		values: map[string]string{
			"directions: [right, down, left, up]": usualRow,
			"directions: [down, right, up, left]": "ABCHG.....",
		},
		mistakes: map[string]string{"directions: »[up]": "directions must name"},
	}.register()

	keyTest[string]{
		key:      "walk.retry",
		in:       inWalk,
		get:      firstRowOfWalk,
		values:   map[string]string{"retry: redraw": usualRow, "retry: rotate": "ABC......."},
		mistakes: map[string]string{"retry: »again": `unknown retry "again" (expected one of: redraw, rotate)`},
	}.register()

	keyTest[string]{
		key:      "walk.start",
		in:       inWalk,
		get:      firstRowOfWalk,
		values:   map[string]string{"start: [1, 1]": usualRow, "start: [2, 3]": ".CB......."},
		mistakes: map[string]string{"start: »[0, 1]": "start must be"},
	}.register()
}

func registerJumbleKeys() {
	const inJumble = inJumbleCase + "puzzles: [A]\n  "

	keyTest[string]{
		key: "jumble.puzzles",
		in:  inJumbleCase,
		get: typedLines,
		values: map[string]string{
			"puzzles: [NULL, NO, tca]":                "Y,NULL,Y,NO,Y,TCA,N",
			"puzzles: |\n    A\n\n    # later\n    B": "Y,A,Y,B,N",
		},
		mistakes: map[string]string{
			"puzzles: [A, »B2]":          `puzzle "B2" has '2'`,
			"puzzles: |\n    A\n»    B2": `puzzle "B2" has '2'`,
		},
	}.register()

	keyTest[string]{
		key:    "jumble.puzzles_file",
		in:     inJumbleCase,
		get:    typedLines,
		values: map[string]string{"puzzles_file: cat.txt": "Y,CAT,N", "puzzles_file: ../fox.txt": "Y,FOX,N"},
		mistakes: map[string]string{
			"puzzles_file: »gone":                    "cannot read gone",
			"puzzles_file: »empty.txt":               "empty.txt holds no puzzles",
			"{puzzles: [A], »puzzles_file: cat.txt}": "give puzzles or puzzles_file, not both",
		},
	}.register()

	keyTest[string]{
		key: "jumble.dictionary",
		in:  inJumble,
		get: stagedDictionary,
		values: map[string]string{
			"dictionary: cat.txt":    "dictionary.txt: [1 CAT]",
			"dictionary: ../fox.txt": "dictionary.txt: [1 FOX]",
		},
		mistakes: map[string]string{"dictionary: »gone": "cannot read gone"},
	}.register()

	keyTest[string]{
		key: "jumble.words",
		in:  inJumble,
		get: stagedDictionary,
		values: map[string]string{
			"words: [NO, cat]":                     "dictionary.txt: [2 CAT NO]",
			"words: [OWN]\ndictionary: ../fox.txt": "dictionary.txt: [1 OWN]",
		},
		mistakes: map[string]string{
			"words: [»B2]":                       `word "B2" has '2'`,
			"dictionary: cat.txt\n  »words: [A]": "give dictionary or words, not both",
		},
	}.register()

	keyTest[string]{
		key:    "jumble.dictionary_name",
		in:     inJumble + "words: [A]\n  ",
		get:    stagedDictionary,
		values: map[string]string{"dictionary_name: a.dic": "a.dic: [1 A]", "dictionary_name: b": "b: [1 A]"},
		mistakes: map[string]string{
			"dictionary_name: »../a": "dictionary_name must be a plain file name",
			"»dictionary_name:":      "dictionary_name needs a value",
		},
	}.register()
}

func registerSwapKeys() {
	const inSwap = inSwapCase + "seed: 1\n  "

	keyTest[string]{
		key:      "swap.swaps",
		in:       inSwap,
		get:      typedLines,
		values:   map[string]string{"swaps: [[1, 1, 1, 2], x]": "1 1 1 2,x", "swaps: []": ""},
		mistakes: map[string]string{"swaps: »slove": `swaps must be a list of moves or "solve"`},
	}.register()

	keyTest[string]{
		key:      "swap.swaps_file",
		in:       inSwap,
		get:      typedLines,
		values:   map[string]string{"swaps_file: moves.txt": "1 1 1 2,2 2 2 3", "swaps_file: ../fox.txt": "FOX"},
		mistakes: map[string]string{"swaps_file: »empty.txt": "empty.txt holds no swaps"},
	}.register()

	keyTest[string]{
		key:      "swap.libc",
		in:       inSwap,
		get:      settingGiven("libc"),
		values:   map[string]string{"libc: msvc": "msvc", "libc: macos": "macos"},
		mistakes: map[string]string{"libc: »windows": `unknown libc "windows"`},
	}.register()

	rising := countUp(1, 36)
	higher := countUp(11, 46)
	keyTest[string]{
		key:      "swap.board",
		in:       inSwapCase,
		get:      settingGiven("board"),
		values:   map[string]string{"board: " + rising: rising, "board: " + higher: higher},
		mistakes: map[string]string{"board: »[1, 2]": "a board has 36 numbers, not 2"},
	}.register()

	keyTest[string]{
		key:      "swap.convention",
		in:       inSwap,
		get:      settingGiven("convention"),
		values:   map[string]string{"convention: values": "values", "convention: cell-from-0": "cell-from-0"},
		mistakes: map[string]string{"convention: »value": `unknown convention "value" (did you mean "values"?)`},
	}.register()
}

func registerFacts() {
	const inSwap = inSwapCase + "seed: 1\n  "

	keyTest[string]{
		key: "swap.expect.solved",
		in:  inSwap,
		get: expectedFacts,
		values: map[string]string{
			"expect: {solved: YES}": "[{solved true}]",
			"expect: {solved: no}":  "[{solved false}]",
		},
		mistakes: map[string]string{"expect: {solved: »3}": "solved must be true or false"},
	}.register()

	keyTest[string]{
		key:      "swap.expect.moves",
		in:       inSwap,
		get:      expectedFacts,
		values:   map[string]string{"expect: {moves: 0}": "[{moves 0}]", "expect: {moves: 010}": "[{moves 10}]"},
		mistakes: map[string]string{"»moves: 3": `key "moves" belongs under a case's expect`},
	}.register()

	keyTest[string]{
		key:      "swap.expect.refused",
		in:       inSwap,
		get:      expectedFacts,
		values:   map[string]string{"expect: {refused: 0}": "[{refused 0}]", "expect: {refused: 2}": "[{refused 2}]"},
		mistakes: map[string]string{"expect: {refused: »yes}": "refused must be a whole number"},
	}.register()

	keyTest[string]{
		key: "custom.expect.exit_code",
		in:  inCustomCase,
		get: expectedFacts,
		values: map[string]string{
			"expect: {exit_code: 0}":  "[{exit_code 0}]",
			"expect: {exit_code: 03}": "[{exit_code 3}]",
		},
		mistakes: map[string]string{
			"expect: {exit_code: »-1}": "exit_code must be a whole number from 0 to",
			"»exit_code: 1":            `key "exit_code" belongs under a case's expect`,
		},
	}.register()
}

func typedLines(s *Suite) string {
	return strings.Join(s.Cases[0].Script(1), ",")
}

func expectedFacts(s *Suite) string {
	return fmt.Sprint(s.Cases[0].Expect.Facts)
}

func firstRowOfWalk(s *Suite) string {
	c := s.Cases[0]
	transcript, err := c.Setup.Engine().Run(games.Launch{}, games.Typing(c.Script(1)))
	if err != nil {
		return err.Error()
	}
	belowPrompt := strings.Split(transcript.Screen, "\n")[1]
	return strings.ReplaceAll(belowPrompt, " ", "")
}

// stagedDictionary returns the name and the words of the file that a real program gets.
func stagedDictionary(s *Suite) string {
	launch := games.Launch{Files: map[string]string{}}
	if err := s.Cases[0].Setup.Stage(&launch); err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s: %s", launch.StandIn, strings.Fields(launch.Files[launch.StandIn]))
}

// settingGiven loads the file again, to see what the game is given for a setting that its setup keeps to itself.
func settingGiven(name string) func(*Suite) string {
	return func(s *Suite) (given string) {
		configure := s.Game.Configure
		defer func() { s.Game.Configure = configure }()
		s.Game.Configure = func(settings games.Settings) (games.Setup, error) {
			given = settings[name].Text
			return configure(settings)
		}

		if _, err := Parse(s.File.Path, s.File.Saved, Options{}); err != nil {
			return err.Error()
		}
		return given
	}
}

func countUp(first, last int) string {
	var numbers []string
	for n := first; n <= last; n++ {
		numbers = append(numbers, fmt.Sprint(n))
	}
	return strings.Join(numbers, " ")
}

func TestCasesWithTheSameSettingsShareASetup(t *testing.T) {
	cases := parse(t, `
game: jumble
cases:
  - {puzzles: [A], dictionary: cat.txt}
  - {puzzles: [A], dictionary: cat.txt}
  - {puzzles: [A], words: [CAT]}
  - {puzzles: [A], words: [DOG]}
`).Cases()

	if cases[0].Setup != cases[1].Setup {
		t.Error("one dictionary was set up twice")
	}
	if cases[2].Setup == cases[3].Setup {
		t.Error("two lists of words share a setup")
	}
}
