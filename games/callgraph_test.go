package games

import (
	"strings"
	"testing"
)

// sourceOf takes a line for each of the student's functions: its name and then its callees,
// with * for a call through a pointer.
func sourceOf(lines ...string) *Source {
	source := &Source{Calls: map[string][]CallSite{}}
	for i, line := range lines {
		names := strings.Fields(line)
		caller := names[0]
		at := Place{File: "a.c", Line: i + 1}
		source.Functions = append(source.Functions, Function{Name: caller, Symbol: caller, At: at})

		for _, callee := range names[1:] {
			site := CallSite{Symbol: callee, Name: strings.Trim(callee, "*"), At: at}
			source.Calls[caller] = append(source.Calls[caller], site)
		}
	}
	return source
}

func functionNames(functions []Function) string {
	var names []string
	for _, f := range functions {
		names = append(names, f.Name)
	}
	return strings.Join(names, " ")
}

func TestReachFollowsEachFunctionOnce(t *testing.T) {
	var callees []string
	for _, site := range sourceOf("main a b", "a b main", "b puts", "dead exit").Reach("main") {
		callees = append(callees, site.Name)
	}
	if got := strings.Join(callees, " "); got != "a b b main puts" {
		t.Errorf("got %s", got)
	}
}

func TestWhichFunctionsAreRecursive(t *testing.T) {
	source := sourceOf("main even self", "even odd", "odd even leaf", "self self", "leaf puts")
	for i, want := range []bool{false, true, true, true, false} {
		if source.Recursive(source.Functions[i]) != want {
			t.Errorf("%s: want %v", source.Functions[i].Name, want)
		}
	}
}

func TestWhichFunctionsCanRun(t *testing.T) {
	withMethod := sourceOf("main", "Timer", "dead")
	withMethod.Functions[1].Method = true

	for want, source := range map[string]*Source{
		"main a b":       sourceOf("main a", "a b", "b", "dead a *"),
		"main a handler": sourceOf("main a", "a *", "handler"),
		"main compare":   sourceOf("main qsort", "compare"),
		"main find":      sourceOf("main bsearch", "find"),
		"main Timer":     withMethod,
	} {
		if got := functionNames(source.Used()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
