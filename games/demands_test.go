package games

import (
	"errors"
	"reflect"
	"slices"
	"testing"
)

// sourceOnly is a compiled program that cannot be run.
type sourceOnly struct {
	Compiled
	source *Source
	err    error
}

func (p sourceOnly) Source() (*Source, error) {
	return p.source, p.err
}

func demandOf(t *testing.T, source *Source, demands Demands) Verdict {
	t.Helper()
	exam := &Exam{Program: sourceOnly{source: source}}
	if err := exam.CheckDemands(demands); err != nil {
		t.Fatal(err)
	}
	return exam.Verdict
}

func TestDemandsOnCalls(t *testing.T) {
	recursion := Demands{Recursion: true}
	allocation := Demands{Allocation: true}
	recursiveF := Demands{Functions: []FunctionDemand{{Name: "f", Recursive: true}}}
	needsSort := Demands{Required: []string{"std::sort"}}
	noSort := Demands{Forbidden: []string{"sort"}}

	// A library's own calls are in the graph, but its functions are not the student's.
	library := sourceOf("main f", "f sort")
	library.Calls["sort"] = []CallSite{{Symbol: "sort", Name: "sort"}, {Symbol: "new", Name: "new"}}

	for name, c := range map[string]struct {
		source  *Source
		demands Demands
		want    string
	}{
		"mutual recursion":          {sourceOf("main f", "f g", "g f"), recursion, ""},
		"recursion in dead code":    {sourceOf("main puts", "f f"), recursion, NoRecursion},
		"recursion in a library":    {library, recursion, NoRecursion},
		"f leaves it to a helper":   {sourceOf("main f", "f g", "g g"), recursiveF, ""},
		"f leaves it to a library":  {library, recursiveF, NoRecursion},
		"only another is recursive": {sourceOf("main f g", "f", "g g"), recursiveF, NoRecursion},
		"allocation in a helper":    {sourceOf("main f", "f calloc"), allocation, ""},
		"allocation in a library":   {library, allocation, ""},
		"allocation in dead code":   {sourceOf("main puts", "f malloc"), allocation, NoAllocation},
		"a required call":           {library, needsSort, ""},
		"required, in dead code":    {sourceOf("main", "f sort"), needsSort, CallMissing},
		"a forbidden call":          {library, noSort, CallForbidden},
		"forbidden, in dead code":   {sourceOf("main", "f sort"), noSort, ""},
		"forbidden, in a library":   {library, Demands{Forbidden: []string{"new"}}, ""},
	} {
		verdict := demandOf(t, c.source, c.demands)
		got := ""
		for _, finding := range verdict.Findings {
			got += finding.Code
		}
		if got != c.want || verdict.Unchecked != nil {
			t.Errorf("%s: got %+v, want %q", name, verdict, c.want)
		}
	}
}

func TestAForbiddenCallIsShownWhereItStands(t *testing.T) {
	got := demandOf(t, sourceOf("main f", "f gets"), Demands{Forbidden: []string{"gets"}}).Findings
	want := []Finding{{Code: CallForbidden, Message: "The program calls gets.", Source: &Place{File: "a.c", Line: 2}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestDemandsOnSignatures(t *testing.T) {
	integer := Type{Spelling: "int", Resolved: "int"}
	double := Type{Spelling: "double", Resolved: "double"}
	overloaded := &Source{Functions: []Function{
		{Name: "half", Result: integer, Parameters: []Type{integer}},
		{Name: "half", Result: double, Parameters: []Type{double}},
	}}

	for _, c := range []struct {
		demand FunctionDemand
		want   string
	}{
		{FunctionDemand{Name: "half"}, ""},
		{FunctionDemand{Name: "half", Parameters: []string{"_"}}, ""},
		{FunctionDemand{Name: "half", Returns: "double", Parameters: []string{"double"}}, ""},
		{FunctionDemand{Name: "Half"}, "source/function-missing: The program defines no function Half."},
		{
			FunctionDemand{Name: "half", Parameters: []string{}},
			"source/function-signature: The program has int half(int), not half().",
		},
		{
			FunctionDemand{Name: "half", Returns: "double", Parameters: []string{"int"}},
			"source/function-signature: The program has int half(int), not double half(int).",
		},
	} {
		verdict := demandOf(t, overloaded, Demands{Functions: []FunctionDemand{c.demand}})
		got := ""
		for _, finding := range verdict.Findings {
			got += finding.Code + ": " + finding.Message
		}
		if got != c.want || verdict.Unchecked != nil {
			t.Errorf("%+v: got %+v, want %q", c.demand, verdict, c.want)
		}
	}
}

func TestWhatTheSourceDoesNotShowIsLeftOpen(t *testing.T) {
	for name, c := range map[string]struct {
		source *Source
		open   string
	}{
		"no source":         {nil, "source/*"},
		"no call graph":     {&Source{}, "source/*"},
		"function pointers": {sourceOf("main f", "f *"), NoRecursion},
	} {
		got := demandOf(t, c.source, Demands{Recursion: true})
		if got.Findings != nil || len(got.Notes) != 1 || !slices.Equal(got.Unchecked, []string{c.open}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheSourceIsReadOnlyIfThereIsOneAndADemand(t *testing.T) {
	failure := errors.New("the debug information is damaged")
	for name, c := range map[string]struct {
		program Program
		demands Demands
		want    error
	}{
		"both":      {sourceOnly{err: failure}, Demands{Allocation: true}, failure},
		"no demand": {sourceOnly{err: failure}, Demands{}, nil},
		"an engine": {Engine(nil), Demands{Allocation: true}, nil},
	} {
		exam := &Exam{Program: c.program}
		err := exam.CheckDemands(c.demands)
		if !errors.Is(err, c.want) || exam.Findings != nil || (exam.Unchecked != nil) != (c.want != nil) {
			t.Errorf("%s: got %+v, %v", name, exam.Verdict, err)
		}
	}
}
