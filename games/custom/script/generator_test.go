package script

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playmark/games"
)

const anyList = "n = integer(1, 20)\nline(n)\nline(integers(n, -999, 999))"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inputsOf(text, name string, runs int) (*Generator, []Input, error) {
	g, err := NewGenerator(Source{Text: text, File: "g.star"})
	if err != nil {
		return nil, nil, err
	}
	inputs, err := g.Inputs(name, 1, runs)
	return g, inputs, err
}

func numbersIn(line string) (numbers []int) {
	for word := range strings.FieldsSeq(line) {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

func total(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

func TestWhatIsTyped(t *testing.T) {
	for text, want := range map[string]string{
		`line(1, "a b", [2, (3, [])], range(2), True)`:                                   "1 a b 2 3 0 1 True\n",
		`line(); line("a\nb\n")`:                                                         "\na\nb\n",
		`line(real(0.3, 0.3), real(1e9, 1e9), 1e-7)`:                                     "0.3 1000000000 0.0000001\n",
		`line(real(1.01, 1.19, decimals=1), real(2, 2, 0))`:                              "1.1 2\n",
		`line(text("é", 2, 2), choice("ß"), shuffled([7]))`:                              "éé ß 7\n",
		`line(sum([1, True, 2.5]), round(2.675, 2), round(3.5))`:                         "4.5 2.67 4\n",
		"a = [1]\nb = a\na += [2]\na *= 2\nline(b, a[1:], 2 * 'x', '%d' % (1 + 2))":      "1 2 2 1 2 xx 3\n",
		"def f(n, *rest):\n  return f(n - 1, *rest) if n else rest\nline(f(3, *[1, 2]))": "1 2\n",
	} {
		_, inputs, err := inputsOf(text, "c", 1)
		if err != nil || Text(inputs[0].Lines) != want {
			t.Errorf("%s gives %v, %v; want %q", text, inputs, err, want)
		}
	}
}

// Saved findings name their seeds.
func TestASeedDrawsTheSameInEveryRelease(t *testing.T) {
	g, _, err := inputsOf(`line(integers(4, -99, 99), real(0, 9), text("abc", 2, 6), shuffled(range(4)))`, "c", 1)
	must(t, err)
	input, err := g.Input("c", 100)
	must(t, err)
	if want := "23 -5 16 -66 1.79 bc 1 0 2 3"; input.Lines[0] != want {
		t.Errorf("got %q, want %q", input.Lines[0], want)
	}
}

func TestInputsGrowDifferAndFollowTheName(t *testing.T) {
	g, inputs, err := inputsOf(anyList, "one", 200)
	must(t, err)
	_, others, _ := inputsOf(anyList, "two", 200)
	if len(inputs) != 200 || reflect.DeepEqual(inputs, others) {
		t.Fatalf("%d inputs, or the same for two names", len(inputs))
	}

	seen := map[string]bool{}
	for i, input := range inputs {
		alone, _ := g.Input("one", input.Seed)
		list := numbersIn(input.Lines[1])
		isLarge := len(list) > 2 || slices.Max(list) > 3
		if seen[input.Lines[1]] || !reflect.DeepEqual(alone, input) || i < 3 && isLarge {
			t.Errorf("input %d is %v, and alone %v", i, input, alone)
		}
		seen[input.Lines[1]] = true
	}
}

func TestASmallRangeIsCoveredAndStillGivesEveryRun(t *testing.T) {
	_, inputs, err := inputsOf("line(integer(1, 40))", "c", 200)
	must(t, err)
	seen := map[string]bool{}
	for _, input := range inputs {
		seen[input.Lines[0]] = true
	}
	if len(inputs) != 200 || len(seen) != 40 {
		t.Errorf("%d inputs, of which %d differ", len(inputs), len(seen))
	}
}

func TestDrawingUntilValuesDifferEnds(t *testing.T) {
	_, _, err := inputsOf("s = set()\nwhile len(s) < 50:\n  s.add(integer(-1000, 1000))\nline(s)", "c", 100)
	must(t, err)
}

// Each fault is sought under many names, which is as many different sets of draws.
func TestFaultsAreFoundAndShrunkToTheLeastInput(t *testing.T) {
	type list = []int
	const wide = "n = integer(1, 20)\nline(n)\nline(integers(n, -2147483648, 2147483647))"
	for fault, test := range map[string]struct {
		script string
		fails  func(list) bool
		want   string
	}{
		"all negative": {anyList, func(l list) bool { return len(l) > 3 && slices.Max(l) < 0 }, "4\n-1 -1 -1 -1\n"},
		"tied maximum": {anyList, func(l list) bool {
			most := slices.Max(l)
			return most > 50 && slices.Contains(l[slices.Index(l, most)+1:], most)
		}, "2\n51 51\n"},
		"last is largest": {anyList, func(l list) bool {
			return len(l) > 1 && slices.Index(l, slices.Max(l)) == len(l)-1
		}, "2\n0 1\n"},
		"neighbours": {anyList, func(l list) bool {
			return slices.ContainsFunc(l, func(n int) bool { return n > 99 && slices.Contains(l, n+1) })
		}, "2\n100 101\n"},
		"longest":  {anyList, func(l list) bool { return len(l) == 20 }, "20\n" + strings.Repeat("0 ", 19) + "0\n"},
		"at bound": {wide, func(l list) bool { return slices.Contains(l, -1<<31) }, "1\n-2147483648\n"},
		"overflow": {wide, func(l list) bool { return total(l) >= 1<<31 }, "2\n1 2147483647\n"},
		"sorted": {"line(0)\nline(sorted(integers(integer(0, 9), 1, 99)))",
			func(l list) bool { return len(l) > 1 && l[len(l)-1] > 41 }, "0\n1 42\n"},
		"items of two draws": {"n = integer(0, 9)\nline(n)\nline([(integer(1, 5), integer(0, 99)) for _ in range(n)])",
			func(l list) bool { return len(l) > 0 && slices.Max(l) > 70 }, "1\n1 71\n"},
	} {
		for round := range 4 {
			name := fmt.Sprint(fault, round)
			g, inputs, err := inputsOf(test.script, name, 200)
			must(t, err)
			fails := func(lines []string) (bool, error) { return test.fails(numbersIn(lines[1])), nil }
			first := slices.IndexFunc(inputs, func(in Input) bool { return test.fails(numbersIn(in.Lines[1])) })
			if first < 0 {
				t.Errorf("%s is not found", name)
				continue
			}
			least, err := g.Shrink(name, inputs[first].Seed, Budget{Runs: 2000}, fails)
			if err != nil || Text(least) != test.want {
				t.Errorf("%s: %q shrinks to %q, %v", name, inputs[first].Lines, least, err)
			}
		}
	}
}

func TestMistakesAndLimits(t *testing.T) {
	const memory, steps = "limit of 64 MiB of memory", "limit of 1000000 steps"
	for text, want := range map[string]string{
		"line(1)\nline(integer(5, 1))":                "g.star:2:13: integer: the lower bound 5 is above the upper",
		"line(1)\nline([][0])":                        "with seed 1. The lines so far:\n1",
		"line(integr(1, 2))":                          `g.star:1:6: undefined: integr (did you mean "integer"?)`,
		"import random":                               "a script cannot import",
		"line(10 ** 9)":                               "Starlark has no **",
		`load("other.star", "f")`:                     "g.star:1:1: a script cannot load other files",
		`open("/etc/hosts")`:                          "undefined: open",
		"start()":                                     "undefined: start",
		"n = integer(1, 2)":                           "never types anything",
		"line(None)":                                  "cannot type a value of the type NoneType",
		"line(1 + 'a')":                               "g.star:1:8: unknown binary op: int + string",
		"line(choice([]))":                            "the list is empty",
		"line(integer(0, 1 << 64))":                   "out of range",
		"line(real('a', 1))":                          "got string",
		"while True: pass":                            steps,
		"line(sum(range(1 << 40)))":                   steps,
		"line(max(range(1 << 40)))":                   steps,
		"def f(): f()\nf()":                           "calls within each other",
		"a = []\na.append(a)\nline(a)":                "calls within each other",
		"n = 3\nwhile True: n *= n":                   "bits of memory for a whole number",
		"a = [0] * 1000000000":                        memory,
		"a = 200000000 * 'x'":                         memory,
		"a = 'x'\nwhile True: a += a":                 memory,
		"a = [1]\nwhile True: a.extend(a)":            memory,
		"a = list(range(1 << 30))":                    memory,
		"a = []\na += range(1 << 30)":                 memory,
		"a = range(1 << 30)\nline(*a)":                memory,
		"line(integers(1 << 30, 0, 1))":               memory,
		"line(text('a', 1 << 30, 1 << 30))":           memory,
		"a = str(['x' * 99999] * 99999)":              memory,
		"a = ('x' * 99999).join(['a'] * 99999)":       memory,
		"a = ('x' * 99999).replace('x', 'y' * 99999)": memory,
		"a = [0] * 99999\nb = [a[1:] for _ in a]":     memory,
		"a = [{} for _ in range(999999)]":             memory,
		"line('x' * 999999, integer(1, 1000000))":     "limit of 64 MiB in all",
	} {
		_, _, err := inputsOf(text, "c", 100)
		if !games.IsMistake(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %.300v\nwant %s", text, err, want)
		}
	}
}
