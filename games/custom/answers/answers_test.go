package answers

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

// A trial is a reference and a program over a few runs. In a run, «x» is a line that is typed,
// and "input => output" is a pipe.
type trial struct {
	name               string
	reference, program []string
	// want has a letter for each run: Right, Unsure or Wrong.
	want     string
	synonyms Synonyms
	// files has, for each run, the text of a file that it is given.
	files []string
}

func runOf(written string) Run {
	run := Run{How: games.Comparison{Level: games.Answers}}
	if given, output, isPiped := strings.Cut(written, " => "); isPiped {
		run.Given, run.Screen = given, output
		return run
	}
	for {
		shown, rest, isTyped := strings.Cut(written, "«")
		run.Screen += shown
		if !isTyped {
			return run
		}
		var typed string
		typed, written, _ = strings.Cut(rest, "»")
		run.Typed = append(run.Typed, games.Input{Offset: len(run.Screen), Line: typed})
		run.Screen += typed + "\n"
	}
}

func (tr trial) pairs() []Pair {
	var pairs []Pair
	for i := range tr.reference {
		pair := Pair{Expected: runOf(tr.reference[i]), Actual: runOf(tr.program[i])}
		if tr.files != nil {
			pair.Expected.Given, pair.Actual.Given = tr.files[i], tr.files[i]
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// each fills a form once for each row, whose cells stand for $1, $2 and so on.
func each(form string, rows ...string) []string {
	var runs []string
	for _, row := range rows {
		run := form
		for i, cell := range strings.Split(row, "|") {
			run = strings.ReplaceAll(run, "$"+string(rune('1'+i)), cell)
		}
		runs = append(runs, run)
	}
	return runs
}

func check(t *testing.T, trials []trial) {
	t.Helper()
	for _, tr := range trials {
		var got, reasons string
		for _, verdict := range judgeAll(tr.pairs(), tr.synonyms) {
			got += string("RUW"[verdict.Outcome])
			reasons += "\n\t" + verdict.Reason
		}
		if got != tr.want {
			t.Errorf("%s: got %s, want %s%s", tr.name, got, tr.want, reasons)
		}
	}
}

func TestNumbers(t *testing.T) {
	rows := []string{"7|420", "0|0", "12|720"}
	seconds := each("Minutes: «$1»Seconds: $2\n", rows...)
	extremes := []string{"3 9 1|1|9", "8 2 5|2|8", "4 6 7|4|7"}
	minMax := each("$1 => Min: $2\nMax: $3\n", extremes...)
	lists := []string{"3|0 1 1", "5|0 1 1 2 3", "7|0 1 1 2 3 5 8"}
	fibonacci := each("How many? «$1»Terms: $2\n", lists...)
	table := each("$1 => $2", "2|1 2\n2 4\n", "3|1 2 3\n2 4 6\n3 6 9\n", "1|1\n")
	check(t, []trial{
		{name: "other prompt", reference: seconds, want: "RRR",
			program: each("Lab 3\n=====\nHow many (1 to 99)?\n«$1»$1 minutes are $2.00 seconds.\nBye!\n", rows...)},
		{name: "no words", reference: seconds, program: each("«$1»$2", rows...), want: "RRR"},
		{name: "no blanks", reference: seconds, program: each("分钟：«$1»共$2秒\n", rows...), want: "RRR"},
		{name: "wrong in some", reference: seconds,
			program: each("? «$1»It is $2\n", "7|42", "0|0", "12|72"), want: "WRW"},
		{name: "only the input", reference: seconds, program: each("? «$1»It is $1\n", rows...), want: "WRW"},
		{name: "always 0", reference: seconds, program: each("? «$1»It is 0\n", rows...), want: "WRW"},
		{name: "nothing", reference: seconds, program: each("Minutes: «$1»", rows...), want: "WWW"},
		{name: "stray zero", reference: seconds, program: each("«$1»$2 0\n", rows...), want: "WWW"},
		{name: "the reference repeats the input", want: "RRR",
			reference: each("$1 => $1 minutes are $2 seconds\n", rows...), program: each("$1 => $2\n", rows...)},
		{name: "the input is repeated wrongly", want: "WRW", reference: each("$1 => Time for $1 is $2\n", rows...),
			program: each("$1 => Time for 0 is $2\n", rows...)},
		{name: "one case", reference: seconds[:1],
			program: []string{"How many (1 to 99)? «7»Seconds:420"}, want: "R"},
		{name: "one case, wrong", reference: seconds[:1], program: []string{"Minutes: «7»Seconds: 42"}, want: "W"},
		{name: "one case, other label", reference: seconds[:1], program: []string{"«7»Hours: 420"}, want: "U"},

		{name: "other labels", reference: minMax, program: each("$1 => low $2, high $3", extremes...), want: "RRR"},
		{name: "other order", reference: minMax, program: each("$1 => max=$3 min=$2", extremes...), want: "RRR"},
		{name: "labels swapped", reference: minMax, program: each("$1 => Max: $2\nMin: $3", extremes...), want: "WWW"},
		{name: "one left out", reference: minMax, program: each("$1 => Max: $3", extremes...), want: "WWW"},

		{name: "a list in lines", reference: fibonacci, want: "RRR",
			program: each("n: «$1»$2\n", "3|F1 = 0\nF2 = 1\nF3 = 1", "5|F1 = 0\nF2 = 1\nF3 = 1\nF4 = 2\nF5 = 3",
				"7|F1 = 0\nF2 = 1\nF3 = 1\nF4 = 2\nF5 = 3\nF6 = 5\nF7 = 8")},
		{name: "a list without its start", reference: fibonacci, want: "WWW",
			program: each("«$1»Terms: $2\n", "3|1 1", "5|1 1 2 3", "7|1 1 2 3 5 8")},
		{name: "a list run together", reference: fibonacci, want: "UUU",
			program: each("«$1»$2\n", "3|011", "5|01123", "7|0112358")},
		{name: "a wider table", reference: table, want: "RRR",
			program: each("$1 => $2", "2|  1\t2\n  2\t4\n", "3|  1\t2\t3\n  2\t4\t6\n  3\t6\t9\n", "1|  1\n")},
		{name: "a table in one row", reference: table, want: "WWR",
			program: each("$1 => $2", "2|1 2 2 4\n", "3|1 2 3 2 4 6 3 6 9\n", "1|1 ")},

		{name: "prompts in a pipe", want: "RRR",
			reference: each("$1 => Enter 3 numbers: $2 is the smallest\n", "1 2 3|1", "5 4 9|4", "8 7 6|6"),
			program:   each("$1 => Number 1: Number 2: Number 3: Smallest is $2\n", "1 2 3|1", "5 4 9|4", "8 7 6|6")},
		{name: "a count that the cases never vary", want: "WWW",
			reference: each("$1 => Sum: $2\nCount: 2\n", "1 2|3", "5 4|9", "8 7|15"),
			program:   each("$1 => Sum: $2\nCount: 3\n", "1 2|3", "5 4|9", "8 7|15")},
		{name: "all inputs listed", want: "WWW",
			reference: each("$1 => $2", "2 4 5|Prime: 2\nPrime: 5\n", "6 7|Prime: 7\n", "9 8|"),
			program: each("$1 => $2",
				"2 4 5|Got: 2\nGot: 4\nGot: 5\n", "6 7|Got: 6\nGot: 7\n", "9 8|Got: 9\nGot: 8\n")},
	})
}

func TestMessages(t *testing.T) {
	parity := func(form, even, odd string) []string {
		return each(form, "4|"+even, "7|"+odd, "10|"+even, "3|"+odd)
	}
	english := parity("Number: «$1»$1 is $2\n", "even", "odd")
	spanish := parity("Número: «$1»Es $2.\n", "par", "impar")
	prime := parity("$1 => $2\n", "not prime", "prime")
	queries := func(yes, no string) []string {
		return each("$1 => $2", "1 2|"+yes+no, "4 3 5|"+no+yes+yes, "7 6|"+yes+no)
	}
	money := func(up, down string) []string {
		return each("«$1»$2 $3\n", "15|"+up+"|5", "3|"+down+"|7", "19|"+up+"|9", "8|"+down+"|2")
	}
	check(t, []trial{
		{name: "same words", reference: english, program: parity("«$1»That one's $2!", "EVEN", "ODD"), want: "RRRR"},
		{name: "in a pipe", reference: parity("$1 => $2", "even", "odd"), want: "RRRR",
			program: parity("$1 => Even or odd? Enter a number: The number is $2\n", "even", "odd")},
		{name: "other words", reference: english, program: spanish, want: "UUUU"},
		{name: "synonyms", reference: english, program: spanish, want: "RRRR",
			synonyms: Synonyms{"even": {"par"}, "# is odd": {"Es impar."}}},
		{name: "synonyms swapped", reference: english, program: spanish, want: "WWWW",
			synonyms: Synonyms{"even": {"impar"}, "odd": {"par"}}},
		{name: "swapped", reference: english, program: parity("«$1»It is $2", "odd", "even"), want: "WWWW"},
		{name: "always one", reference: english, program: parity("«$1»It is $2", "even", "even"), want: "RWRW"},
		{name: "negated", reference: english, program: parity("«$1»It is $2", "not odd", "odd"), want: "URUR"},
		{name: "both", reference: english, program: parity("«$1»$2", "Is even\nIs odd", "Is odd"), want: "WRWR"},
		{name: "silent", reference: english, program: parity("«$1»$2", "even", ""), want: "RWRW"},
		{name: "other words, one wrong", reference: english, want: "UUUW",
			program: each("«$1»$2", "4|par", "7|impar", "10|par", "3|par")},

		{name: "nested", reference: prime,
			program: parity("$1 => $1 is $2 number", "not a prime", "a prime"), want: "RRRR"},
		{name: "nested, swapped", reference: prime,
			program: parity("$1 => $1 is $2", "prime", "not prime"), want: "WWWW"},
		{name: "nested, always", reference: prime,
			program: parity("$1 => It is $2", "not prime", "not prime"), want: "RWRW"},
		{name: "nested, other subject", reference: prime, want: "UUUU",
			program: parity("$1 => $2", "not composite", "composite")},
		{name: "a slip", reference: parity("$1 => $2", "Invalid input", "Accepted"), want: "RRRR",
			program: parity("$1 => $2", "Invalid inptu", "Acepted")},
		{name: "an opposite is no slip", reference: parity("$1 => $2", "typical", "rare"), want: "URUR",
			program: parity("$1 => $2", "atypical", "rare")},
		{name: "run together", reference: parity("$1 => $2", "Yes", "No"), program: parity("$1 => $2", "YesNo", "No"),
			want: "WRWR"},

		{name: "queries", reference: queries("Yes\n", "No\n"), program: queries("YES ", "NO "), want: "RRR"},
		{name: "queries, swapped", reference: queries("Yes\n", "No\n"), program: queries("No\n", "Yes\n"), want: "WWW"},
		{name: "queries, renamed", reference: queries("Yes\n", "No\n"), program: queries("Si\n", "No\n"), want: "UUU"},

		{name: "labels", reference: money("Profit:", "Loss:"),
			program: money("Your profit is", "Your loss is"), want: "RRRR"},
		{name: "labels, swapped", reference: money("Profit:", "Loss:"),
			program: money("Loss:", "Profit:"), want: "WWWW"},
		{name: "labels, always one", reference: money("Profit:", "Loss:"),
			program: money("profit", "profit"), want: "RWRW"},
		{name: "labels, one for both", reference: money("Profit:", "Loss:"),
			program: money("Sum", "Sum"), want: "UUUU"},
		{name: "a label beside an error", want: "RRU",
			reference: each("«$1»$2\n", "6 3|Result: 2", "9 3|Result: 3", "1 0|Error: division by zero"),
			program:   each("«$1»$2\n", "6 3|That makes 2", "9 3|That makes 3", "1 0|I cannot do that")},
		{name: "signs", want: "RWR", reference: each("$1 => $2\n", "1 2|1 < 2", "5 3|5 > 3", "4 4|4 = 4"),
			program: each("$1 => $2\n", "1 2|1<2", "5 3|5<3", "4 4|4=4")},
		{name: "one answer in all cases", want: "UUU",
			reference: each("«$1»Yes\n", "1", "2", "3"), program: each("«$1»No\n", "1", "2", "3")},
	})
}

func TestDialogues(t *testing.T) {
	guess := func(high, low string) []string {
		return each("Guess: «$1»Right after $2\n",
			"9»"+high+"«8»"+high+"«1»"+low+"«7»"+high+"«5|5", "1»"+low+"«2»"+low+"«5|3", "5|1")
	}
	bank := func(menu, amount, saved, balance, refused string) []string {
		return each(menu+"«1»"+amount+"«$1»"+saved+menu+"$2«0»",
			"50|«2»"+balance+"50\n"+menu, "20|«1»"+amount+"«5»"+saved+menu+"«2»"+balance+"25\n"+menu,
			"8|«3»"+amount+"«9»"+refused+menu)
	}
	reference := bank("1) Pay in 2) Show 3) Take 0) Quit\n> ", "Amount: ", "Saved.\n", "Balance: ", "Not enough\n")
	check(t, []trial{
		{name: "hints", reference: guess("Too high: ", "Too low: "),
			program: guess("High!\n? ", "Low!\n? "), want: "RRR"},
		{name: "hints, swapped", reference: guess("Too high: ", "Too low: "), program: guess("Too low: ", "Too high: "),
			want: "WWR"},
		{name: "hints, left out", reference: guess("Too high\nGuess: ", "Too low\nGuess: "),
			program: guess("Guess: ", "Guess: "), want: "WWR"},
		{name: "a menu", reference: reference, want: "RRR",
			program: bank("MENU\n1. in\n2. see\n3. out\nChoose\n", "How much\n", "", "You have $", "Not enough!\n")},
		{name: "a menu in other words", reference: reference, want: "RRU",
			program: bank("Opción: ", "¿Cuánto? ", "Hecho\n", "Saldo = ", "No hay\n")},
		{name: "a menu that does not refuse", reference: reference, want: "RRW",
			program: bank("> ", "Amount: ", "", "Balance: ", "")},
	})
}

func TestPictures(t *testing.T) {
	rows := []string{"1|#\n", "2| #\n##\n", "3|  #\n ##\n###\n"}
	again := func(ask, complaint string) []string {
		return append(each(ask+"«$1»$2", rows...), ask+"«9»"+complaint+ask+"«2» #\n##\n")
	}
	pyramid := again("Height: ", "")
	digits := each("$1 => $2", "2| 1\n1 1\n", "3|  1\n 1 1\n1 2 1\n", "1|1\n")
	check(t, []trial{
		{name: "other prompts", reference: pyramid,
			program: again("=====\nHow tall? ", "From 1 to 8!\n"), want: "RRRR"},
		{name: "no complaint", reference: again("Height: ", "Use 1 to 8.\n"), program: again("? ", ""), want: "RRRR"},
		{name: "to the left", reference: pyramid, want: "RWWW",
			program: each("? «$1»$2", "1|#\n", "2|#\n##\n", "3|#\n##\n###\n", "9»? «2|#\n##\n")},
		{name: "other ink", reference: pyramid[:3],
			program: each("«$1»$2", "1|*\n", "2| *\n**\n", "3|  *\n **\n***\n"),
			want:    "WWW"},
		{name: "a row too many", reference: pyramid[:3], program: each("«$1»$2#\n", rows...), want: "WWW"},
		{name: "double spaced", reference: pyramid[:3], want: "RWW",
			program: each("«$1»$2", "1|#\n\n", "2| #\n\n##\n", "3|  #\n\n ##\n\n###\n")},
		{name: "a rule below", reference: pyramid[:3], program: each("«$1»$2-----\nBye\n", rows...), want: "RRR"},
		{name: "in a pipe", reference: each("$1 => Height: $2", rows...), program: each("$1 => Size?\n$2", rows...),
			want: "RRR"},
		{name: "digits", reference: digits,
			program: each("$1 => $2", "2|1\n1 1\n", "3|1\n1 1\n1 2 1\n", "1|1"), want: "WWR"},
	})
}

func TestFreeText(t *testing.T) {
	rows := []string{"one two|owt eno", "Hello, world|dlrow ,olleH", "a  b cd|dc b  a"}
	reversed := each("Text: «$1»Reversed: $2\n", rows...)
	names := []string{"Ann 3 Bob 5|Bob|5", "Cy 9 Di 1|Cy|9", "Ed 2 Flo 4|Flo|4"}
	check(t, []trial{
		{name: "other label", reference: reversed,
			program: each("«$1»Backwards it is \"$2\".", rows...), want: "RRR"},
		{name: "no label", reference: reversed, program: each("«$1»$2", rows...), want: "RRR"},
		{name: "blanks and case", reference: reversed, want: "RWW",
			program: each("«$1»$2", "one two|owt eno", "Hello, world|dlrow ,olleh", "a  b cd|dc b a")},
		{name: "a stray character", reference: reversed, want: "WRR",
			program: each("«$1»$2", "one two|owt eno#", "Hello, world|dlrow ,olleH", "a  b cd|dc b  a")},
		{name: "names", reference: each("$1 => $2 wins with $3\n", names...), want: "RRR",
			program: each("$1 => Winner: $2 ($3 points)\n", names...)},
		{name: "the wrong name", reference: each("$1 => $2 wins with $3\n", names...), want: "WRW",
			program: each("$1 => Winner: $2 ($3 points)\n", "Ann 3 Bob 5|Ann|5", names[1], "Ed 2 Flo 4|Ed|4")},
		{name: "a greeting", reference: each("Name: «$1»Hello, $1!\n", "Ann", "Bo", "Cy"), want: "RRR",
			program: each("Who? «$1»Hi $1\n", "Ann", "Bo", "Cy")},
		{name: "a greeting of nobody", reference: each("Name: «$1»Hello, $1!\n", "Ann", "Bo", "Cy"), want: "WWW",
			program: each("Who? «$1»Hello!\n", "Ann", "Bo", "Cy")},
	})
}

func TestAWrongAnswerIsShownWithoutThePrompt(t *testing.T) {
	tr := trial{
		reference: each("$1 => Minutes: Seconds: $2\n", "7|420", "2|120", "3|180"),
		program:   each("$1 => Hello\nHow many? It is $2\n", "7|42", "2|12", "3|18"),
	}
	got := judgeAll(tr.pairs(), nil)[0]
	if got.Reason != `line 2 has the answer "42", expected "420"` || got.Actual != (Excerpt{2, "It is 42"}) {
		t.Errorf("got %+v", got)
	}
}

func TestARenamingSettlesItsRunAsASynonym(t *testing.T) {
	tr := trial{
		reference: each("«$1»$1 is $2\n", "4|even", "7|odd", "10|even"),
		program:   each("«$1»El $1 es $2.\n", "4|par", "7|impar", "10|par"),
	}
	got := judgeAll(tr.pairs(), nil)[0].Renamings
	if !slices.Equal(got, []Renaming{{Own: "El # es par.", Reference: "# is even"}}) {
		t.Fatalf("got %q", got)
	}
	tr.synonyms = Synonyms{got[0].Reference: {got[0].Own}}
	tr.want = "RUR"
	check(t, []trial{tr})
}

func TestLayoutCode(t *testing.T) {
	for actual, want := range map[string]string{
		"Height:«2»##":          games.LayoutSpacing,
		"height: «2»##":         games.LayoutCase,
		"Hi\nHeight: «2»##":     games.LayoutExtraText,
		"How tall is it? «2»##": games.LayoutWording,
	} {
		if got := LayoutCode(Pair{runOf("Height: «2»##"), runOf(actual)}); got != want {
			t.Errorf("%q: got %s, want %s", actual, got, want)
		}
	}
}

func TestFindEchoes(t *testing.T) {
	for _, written := range []string{
		"N: «1»Total: 1\nN: «1»Total: 2\n",
		"Menu 1\nChoose 21\n> «1»«1»",
		"Height: «»Height: «2» #\n##\n",
		"«4»8\n«3»6\n",
	} {
		run := runOf(written)
		var typed []string
		for _, input := range run.Typed {
			typed = append(typed, input.Line)
		}
		if got := FindEchoes(run.Screen, typed); !slices.Equal(got, run.Typed) {
			t.Errorf("%q: got %v, want %v", written, got, run.Typed)
		}
	}
}
