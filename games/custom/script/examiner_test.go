package script

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"playmark/games"
	"playmark/games/internal/examtest"
)

// doubler doubles each number up to 40, and ends at 0.
var doubler = examtest.Failing(func(console *games.Console) {
	for {
		n, _ := strconv.Atoi(examtest.Ask(console, "\x1b[1m>\x1b[0m "))
		switch n {
		case 0:
			console.Print("bye")
			return
		case -1:
			console.Print(examtest.Crash)
			return
		}
		console.Print(fmt.Sprintln(min(2*n, 80)))
	}
})

func examinerOf(body string) (*Examiner, error) {
	text := "rules = {'wrong': 'It doubles.'}\nkept = []\ndef examine():\n  " + strings.ReplaceAll(body, "\n", "\n  ")
	return NewExaminer(Source{Text: text, File: "x.star"})
}

func matchOn(program games.Program) Match {
	return Match{Case: "c", Seed: 50, Runner: func(l games.Launch, p func() games.Player) (games.Transcript, error) {
		return program.Run(l, p())
	}}
}

// told puts a result in one line.
func told(r Result) string {
	parts := r.Printed
	for _, f := range r.Findings {
		parts = append(parts, f.Code+" "+f.Message)
	}
	if r.Unsure != "" {
		parts = append(parts, "unsure "+r.Unsure)
	}
	if r.Mistake != nil {
		parts = append(parts, r.Mistake.Error())
	}
	return strings.Join(parts, "; ")
}

func TestPlay(t *testing.T) {
	for body, want := range map[string]string{
		"p = start()\nprint([p.shown, p.type(2), p.ended, p.exit_code])":          `["> ", "4\n> ", False, None]`,
		"p = start()\nprint([p.type('0'), p.ended, p.exit_code, p.type(1)])":      `["bye", True, 0, ""]`,
		"p = start()\nprint(p.end_input(), p.ended)":                              "bye True",
		"a, b = start(), start()\nprint([numbers(p.type(3)) for p in [a, b, a]])": "[[6], [6], [6]]",
		"p = start(files={'a': 'A'})\nprint(p.file('a'), p.file('b'), p.type(0))": "A None bye",
		"start()\nbroke('wrong', 'no.')\nprint('more')":                           "rule/wrong With seed 50: no.",
		"start()\nunsure('why')":                  "unsure why",
		"start().type(-1)\nbroke('wrong', 'no.')": "run/crash With seed 50 the program crashed.",
		"numbers(start().shown)[0]":               "x.star:4:25: index 0 out of range: empty list",
		"start()\nbroke('wr' + 'on', '')":         `x.star:5:8: broke: rules has no rule "wron" (did`,
		"kept.append(1)":                          "x.star:4:14: append: cannot append to frozen list (runs share",
		"start(files={'../a': ''})":               "x.star:4:8: start: the file name",
		"p = start()\nwhile True: p.type(1)":      "x.star:5:21: type: the script passed its limit of 10000 typed",
		"while True: start()":                     "x.star:4:20: start: the script passed its limit of 100 starts",
	} {
		x, err := examinerOf(body)
		must(t, err)
		result, err := x.Play(matchOn(doubler))
		if err != nil || !strings.HasPrefix(told(result), want) {
			t.Errorf("%s\n got %s, %v\nwant %s", body, told(result), err, want)
		}
	}
}

func TestARunThatIsMadeAgainGoesOnWhereItWas(t *testing.T) {
	x, err := examinerOf("p = start(args=[1, 'b'], later=2)\nprint([numbers(p.type(n)) for n in [1, 2, 3]])")
	must(t, err)
	var launched games.Launch
	runner := func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error) {
		launched = launch
		stopped := newPlayer()
		stopped("> ")
		stopped("2\n> ")
		return doubler.Run(launch, newPlayer())
	}
	result, err := x.Play(Match{Seed: 50, Runner: runner})
	got := fmt.Sprint(told(result), launched.Args, launched.Clock, err)
	if want := "[[2], [4], [6]][1 b] 52 <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestABrokenRuleShrinksToItsShortestDialogue(t *testing.T) {
	x, err := examinerOf("p = start()\nfor n in integers(integer(1, 30), 1, 500):\n" +
		"  if numbers(p.type(n)) != [2 * n]: broke('wrong', 'not twice %d.' % n)")
	must(t, err)
	least, err := x.Shrink(matchOn(doubler), "rule/wrong", Budget{Runs: 500})
	if err != nil || least == nil || !strings.HasPrefix(least.Shown, "> 41\n80\n>") {
		t.Errorf("got %+v, %v", least, err)
	}
}

func TestShrinkingHasNoDialogueTwice(t *testing.T) {
	x, err := examinerOf("unused = integers(20, 1, 500)\nfor later in range(5): start(later = later).type(1)\n" +
		"start().type(2)\nbroke('wrong', 'with %d.' % max(unused))")
	must(t, err)
	match := matchOn(doubler)
	runs, run := 0, match.Runner
	match.Runner = func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error) {
		runs++
		return run(launch, newPlayer)
	}

	least, err := x.Shrink(match, "rule/wrong", Budget{Runs: 500})
	const toSearch, toProve = 6, 6
	if err != nil || least == nil || least.Message != "With seed 50: with 1." || runs != toSearch+toProve {
		t.Errorf("got %+v, %v after %d runs", least, err, runs)
	}
}

func TestMistakesThatNeedNoProgram(t *testing.T) {
	const examine = "\ndef examine(): start()"
	for text, want := range map[string]string{
		"rules = {}":                        "x.star:1: the script must define examine()",
		examine:                             "x.star:1: the script must define rules",
		"rules = {'a b': 'c'}" + examine:    `the name of the rule "a b"`,
		"rules = {'a': ''}" + examine:       `the rule "a" needs a sentence`,
		"n = integer(1, 2)":                 "x.star:1:12: integer: this can be called only while examine runs",
		"rules = {}\ndef examine(): pass":   "x.star:2:1: examine ends before it has called start",
		"rules = {}\ndef examine(): 1 // 0": `x.star:2:18: floored division by zero, in case "c" with seed 1`,
		"rules = {'low': 'L.'}" + examine + "\ndef rare(): broke('lo', '')": `x.star:3:19: rules has no rule "lo"`,
	} {
		x, err := NewExaminer(Source{Text: text, File: "x.star"})
		if err == nil {
			err = x.Rehearse("c", 1)
		}
		if !games.IsMistake(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestReading(t *testing.T) {
	const board = `[["X", "O", "."], [".", "X", "."]]`
	for call, want := range map[string]string{
		`numbers("is -3, 1-100, 1..9, (2)-4 and --5--.")`:                   "[-3, 1, 100, 1, 9, 2, 4, 5]",
		`numbers("2.50 1.5e+03 7. 007 12345678901234567890")`:               "[2.5, 1500.0, 7, 7, 12345678901234567890]",
		`numbers("在５１和−74之间")`:                                              "[51, -74]",
		`find(r"\d+", "a1 b22"), find("x", "a")`:                            `["1", "22"] []`,
		`find(r"b(\d)", "b1"), find(r"(?i)(\w)=(\d)", "A=1")`:               `["1"] [("A", "1")]`,
		`grid("Go on now\n X | O | .\n---+---+---\n . | X | .\nI win now")`: board,
		`grid("OOO\nOOO\n\nXO.\n.X.\nTie")`:                                 board,
		`grid("┌─┬─┐\n│X│O│.│\n│.│X│.│\n└─┴─┘")`:                            board,
		`grid("X O .\n\n. X .\n")`:                                          board,
		`grid("X|O|.\n-|-|-\n | | \n.|X|.\na b c", cells="XO.")`:            board,
		`grid(" X |   |   \n   | O |   \n")`:                                `[["X", " ", " "], [" ", "O", " "]]`,
		`grid("- X\n- -")`:                                                  `[["-", "X"], ["-", "-"]]`,
		`grid(" 10  -2\n  3 4.5")`:                                          `[["10", "-2"], ["3", "4.5"]]`,
		`grid("no board\nis here")`:                                         "[]",
	} {
		x, err := examinerOf("print(" + call + ")")
		must(t, err)
		if result, _ := x.Play(Match{}); told(result) != want {
			t.Errorf("%s\n got %s\nwant %s", call, told(result), want)
		}
	}
}
