package toolchain

import (
	"reflect"
	"testing"

	"playmark/games"
)

func TestCallsAreReadAcrossUnits(t *testing.T) {
	const mainUnit = `graph: { title: "./main.cpp"
node: { title: "main" label: "int main()\n./main.cpp:9:5" }
node: { title: "./main.cpp:step" label: "void step(int)\n./main.cpp:3:13" }
node: { title: "_ZN4GridC1Ev" label: "Grid::Grid()\n./grid.h:2:3" shape : ellipse }
edge: { sourcename: "main" targetname: "./main.cpp:step" label: "./main.cpp:11:3" }
edge: { sourcename: "main" targetname: "_ZN4GridC1Ev" label: "./main.cpp:12:8" }
}`
	const gridUnit = `node: { title: "_Znwm" label: "void* operator new(std::size_t)" }
edge: { sourcename: "_ZN4GridC2Ev" targetname: "_Znwm" }`

	got := readCalls([][]byte{[]byte(mainUnit), []byte(gridUnit)})
	want := map[string][]games.CallSite{
		"main": {
			{Symbol: "step", Name: "step", At: games.Place{File: "main.cpp", Line: 11}},
			{Symbol: "_ZN4GridC2Ev", Name: "Grid", At: games.Place{File: "main.cpp", Line: 12}},
		},
		"_ZN4GridC2Ev": {{Symbol: "_Znwm", Name: "new"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
}

func TestNoCallGraphIsNotAnEmptyOne(t *testing.T) {
	if readCalls(nil) != nil || readCalls([][]byte{nil}) == nil {
		t.Error("a compiler that writes no graph must be told from a program that makes no calls")
	}
}

func TestSpelling(t *testing.T) {
	tests := []struct{ symbol, label, want string }{
		{"puts", `__builtin_puts\n<built-in>`, "puts"},
		{"_ZSt4sort", `void std::sort<It<int, vector<int> > >(I, I) [with I = int]\nalgo.h:1:2`, "sort"},
		{"_Z4copyv", `char *copy()\na.c:1:7`, "copy"},
		{"_ZdaPv", `void operator delete [](void*)`, "delete"},
		{"__indirect_call", "Indirect Call Placeholder", ""},
		{"unnamed", "", "unnamed"},
	}
	for _, test := range tests {
		if got := spelling(test.symbol, test.label); got != test.want {
			t.Errorf("%s: got %q, want %q", test.label, got, test.want)
		}
	}
}

func TestParsePlace(t *testing.T) {
	tests := map[string]games.Place{
		"./src/a.c:4:17": {File: "src/a.c", Line: 4},
		"a.c:4":          {File: "a.c", Line: 4},
		"odd:name.c:4:1": {File: "odd:name.c", Line: 4},
		"<built-in>":     {File: "<built-in>"},
	}
	for text, want := range tests {
		if got := parsePlace(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}
