package walk

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playmark/games"
	"playmark/games/internal/examtest"
)

// A student is a correct program, but for the fields that are set.
type student struct {
	// ask gets the seed.
	ask func(*games.Console) int
	// path lists the cells of A, B and so on.
	path  func(seed int) []cell
	side  int
	print *strings.Replacer
	// then runs after the grid is printed.
	then func(console *games.Console, seed int)
}

func askNumber(prompt string) func(*games.Console) int {
	return func(console *games.Console) int {
		number, _ := strconv.Atoi(examtest.Ask(console, prompt))
		return number
	}
}

// wander takes at most that many random steps to free cells of a square grid.
func wander(seed, side, letters int, moves []cell) []cell {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	path := []cell{{side / 2, side / 2}}
	for len(path) < letters {
		var free []cell
		for _, move := range moves {
			next := path[len(path)-1].plus(move)
			onGrid := min(next.row, next.column) >= 0 && max(next.row, next.column) < side
			if onGrid && !slices.Contains(path, next) {
				free = append(free, next)
			}
		}
		if len(free) == 0 {
			break
		}
		path = append(path, free[random.IntN(len(free))])
	}
	return path
}

func walkOf(letters int) func(int) []cell {
	return func(seed int) []cell { return wander(seed, size, letters, steps[:]) }
}

func drawPath(path []cell, side int) string {
	var text strings.Builder
	for row := range side {
		cells := slices.Repeat([]string{"."}, side)
		for i, c := range path {
			if c.row == row {
				cells[c.column] = string(rune('A' + i))
			}
		}
		text.WriteString(strings.Join(cells, " ") + "\n")
	}
	return text.String()
}

func (s student) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	if s.ask == nil {
		s.ask = askNumber("Seed: ")
	}
	if s.side == 0 {
		s.side = size
	}
	if s.path == nil {
		s.path = func(seed int) []cell { return wander(seed, s.side, 26, steps[:]) }
	}
	if s.print == nil {
		s.print = strings.NewReplacer()
	}
	return examtest.Failing(s.play).Run(launch, player)
}

func (s student) play(console *games.Console) {
	seed := s.ask(console)
	console.Print(s.print.Replace(drawPath(s.path(seed), s.side)))
	if s.then != nil {
		s.then(console, seed)
	}
}

func printOn(wanted int, text string) func(*games.Console, int) {
	return func(console *games.Console, seed int) {
		if seed == wanted {
			console.Print(text)
		}
	}
}

// askUntil goes on asking after the walk until it gets this answer.
func askUntil(prompt, answer string) func(*games.Console, int) {
	return func(console *games.Console, _ int) {
		for {
			console.Print(prompt)
			line, ok := console.ReadLine()
			if !ok || line == answer {
				return
			}
		}
	}
}

// askAfter wants one answer before the seed, and ends up with the same walk every time on any other.
func askAfter(prompt, answer string) func(*games.Console) int {
	return func(console *games.Console) int {
		if examtest.Ask(console, prompt) != answer {
			return 0
		}
		return askNumber("Seed: ")(console)
	}
}

func TestCorrectProgramsLoseNothing(t *testing.T) {
	askSmallSeed := func(console *games.Console) int {
		seed := askNumber("Seed: ")(console)
		for seed > 99 {
			seed = askNumber("Invalid. Once more: ")(console)
		}
		return seed
	}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "plain", Program: student{}},
		{Name: "in French", Program: student{ask: askNumber("Graine ? "), then: askUntil("Encore ? ", "0")}},
		{Name: "pauses first", Program: student{ask: askAfter("Press Enter to start", "")}},
		{Name: "asks whether to play", Program: student{ask: askAfter("Play? (y/n) ", "y")}},
		{Name: "has a menu", Program: student{ask: askAfter("1) Walk  2) Quit: ", "1")}},
		{Name: "seed prompt like a pause", Program: student{ask: askNumber("Hit Enter after a number: ")}},
		{Name: "wants a small seed", Program: student{ask: askSmallSeed}},
		{Name: "offers another walk", Program: student{then: askUntil("Again? (Y/N) ", "N")}},
		{Name: "names its way out", Program: student{then: askUntil("Next seed, or 999 to quit: ", "999")}},
	})
}

func TestWrongWalks(t *testing.T) {
	withDiagonals := func(seed int) []cell { return wander(seed, size, 26, append(steps[:], cell{1, 1})) }
	earlyOnSeed7 := func(seed int) []cell {
		if seed == 7 {
			return walkOf(3)(seed)
		}
		return walkOf(26)(seed)
	}
	askSizeAndSeed := games.Engine(func(console *games.Console) {
		side := askNumber("Size: ")(console)
		seed := askNumber("Seed: ")(console)
		console.Print(drawPath(wander(seed, side, 26, steps[:]), side))
	})
	examtest.Run(t, Game, []examtest.Case{
		{Name: "diagonal", Program: student{path: withDiagonals}, Codes: []string{brokenPath}, Says: "diagonally"},
		{
			Name: "a letter twice", Program: student{print: strings.NewReplacer("C", "B")},
			Codes: []string{brokenPath}, Says: "B appears 2 times",
		},
		{Name: "ends at Y", Program: student{path: walkOf(25)}, Codes: []string{stopsEarly}, Says: "stops at Y"},
		{Name: "fails once", Program: student{path: earlyOnSeed7}, Codes: []string{stopsEarly}, Says: "With seed 7 "},
		{Name: "goes past Z", Program: student{path: walkOf(27)}, Codes: []string{pastZ}, Says: "after Z with '['"},
		{Name: "too large", Program: student{side: 11}, Codes: []string{wrongSize}, Says: "11 rows and 11 columns"},
		{Name: "asks for the size", Program: askSizeAndSeed, Codes: []string{wrongSize}, Says: "asks for the size"},
	})
}

func TestWrongSeeding(t *testing.T) {
	clock := func(console *games.Console) int { return int(console.Clock) }
	askButTakeClock := func(console *games.Console) int {
		examtest.Ask(console, "Seed: ")
		return clock(console)
	}
	fewOf := func(n int) func(int) []cell {
		return func(seed int) []cell { return walkOf(26)(seed % n) }
	}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "takes the clock", Program: student{ask: clock}, Codes: []string{noPrompt}, Says: "does not ask"},
		{Name: "silent", Program: student{ask: askNumber("")}, Codes: []string{noPrompt}, Says: "without a prompt"},
		{Name: "ignores the seed", Program: student{ask: askButTakeClock}, Codes: []string{ignoresSeed}},
		{Name: "one walk", Program: student{path: fewOf(1)}, Codes: []string{notRandom}},
		{Name: "few walks", Program: student{path: fewOf(4)}, Pending: []string{notRandom}, Says: "only 4 different"},
	})
}

func TestLayout(t *testing.T) {
	printing := func(replacements ...string) student { return student{print: strings.NewReplacer(replacements...)} }
	var lowerCase []string
	for letter := 'A'; letter <= 'Z'; letter++ {
		lowerCase = append(lowerCase, string(letter), strings.ToLower(string(letter)))
	}
	again := func(console *games.Console, seed int) { console.Print("\n\n" + drawPath(walkOf(26)(seed), size)) }
	examtest.Run(t, Game, []examtest.Case{
		{Name: "stars", Program: printing(".", "*"), Codes: []string{emptyCells}},
		{Name: "no blanks", Program: printing(" ", ""), Codes: []string{games.LayoutSpacing}},
		{Name: "lower case", Program: printing(lowerCase...), Codes: []string{games.LayoutCase}},
		{Name: "two grids", Program: student{then: again}, Codes: []string{extraGrids}},
		{Name: "a farewell", Program: student{then: printOn(1, "Bye!\n")}, Codes: []string{games.LayoutExtraText}},
	})
}

func TestRunsThatGoWrong(t *testing.T) {
	failingOn := func(seed int, how string) student { return student{then: printOn(seed, how)} }
	crashOnOurGuess := func(console *games.Console, _ int) {
		examtest.Ask(console, "? ")
		console.Print(examtest.Crash)
	}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "crash", Program: failingOn(200, examtest.Crash), Codes: []string{games.Crash}, Says: "With seed 200 "},
		{Name: "hang", Program: failingOn(5, examtest.Hang), Codes: []string{games.Hang}},
		{Name: "overflow", Program: failingOn(9, examtest.Overflow), Codes: []string{games.MemoryError}},
		{Name: "crash on an answer that was a guess", Program: student{then: crashOnOurGuess}},
		{
			Name: "no way out", Program: student{then: askUntil("? ", "stop")},
			Pending: []string{games.Hang, games.Flood},
		},
		{
			Name: "no grid", Program: student{print: strings.NewReplacer("\n", "")},
			Codes: []string{games.Unreadable}, Pending: []string{"walk/*"},
		},
	})
}

func TestOneSeedCanBeSelected(t *testing.T) {
	program := student{then: printOn(200, examtest.Crash)}
	for seed, want := range map[uint32]int{199: 0, 200: 1} {
		verdict := examtest.Examine(t, Game, &games.Exam{Program: program, Seed: &seed})
		if len(verdict.Findings) != want {
			t.Errorf("seed %d: got %+v", seed, verdict.Findings)
		}
	}
}

func TestAnArrayWithoutAWalk(t *testing.T) {
	nowhere := func(int) []cell { return nil }
	examtest.Run(t, Game, []examtest.Case{
		{Name: "is a finding", Program: student{path: nowhere}, Codes: []string{brokenPath}, Says: "no letter in it"},
		{
			Name:    "may wait for an answer that was not found",
			Program: student{path: nowhere, then: askUntil("The magic word? ", "please")},
			Codes:   []string{games.Unreadable}, Pending: []string{"walk/*"},
		},
	})
}

// onWindows crashes unless rand returns small numbers.
type onWindows struct{ student }

func (w onWindows) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	if !launch.SmallDraws {
		w.print = strings.NewReplacer("\n", " ")
		w.then = func(console *games.Console, _ int) { console.Print(examtest.Crash) }
	}
	return w.student.Run(launch, player)
}

func TestOnlyAProgramThatAssumesWindowsIsToldSo(t *testing.T) {
	crashesOnce := student{then: printOn(5, examtest.Crash)}
	for program, assumes := range map[games.Program]bool{&onWindows{}: true, &crashesOnce: false} {
		verdict := examtest.Examine(t, Game, &games.Exam{Program: program, FirstSeed: 1})
		if message := verdict.Findings[0].Message; strings.Contains(message, "RAND_MAX") != assumes {
			t.Errorf("got %q", message)
		}
	}
}

func TestAMissingGridIsNotFreeInARubricThatDoesNotNameIt(t *testing.T) {
	silentOnSeed5 := games.Engine(func(console *games.Console) {
		if seed := askNumber("Seed: ")(console); seed != 5 {
			console.Print(drawPath(walkOf(alphabet)(seed), size))
		}
	})
	found := examtest.Examine(t, Game, &games.Exam{Program: seedingOnce{silentOnSeed5}, FirstSeed: 1}).Findings
	if len(found) != 1 || found[0].Code != noGrid || found[0].PricedAs != stopsEarly {
		t.Errorf("got %+v", found)
	}
}

// seedingOnce is a program that calls srand.
type seedingOnce struct{ games.Program }

func (s seedingOnce) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	t, err := s.Program.Run(launch, player)
	t.Seedings = 1
	return t, err
}
