package games

import (
	"fmt"
	"slices"
	"strings"
)

// Demands are what an assignment asks of the source.
type Demands struct {
	Functions  []FunctionDemand
	Recursion  bool
	Allocation bool
	Required   []string
	Forbidden  []string
}

// A FunctionDemand asks for a function. Parameters is nil if any will do.
type FunctionDemand struct {
	Name       string
	Parameters []string
	Returns    string
	Recursive  bool
}

// needCalls says whether the demands can be checked only with the call graph.
func (d Demands) needCalls() bool {
	namesCalls := len(d.Required) > 0 || len(d.Forbidden) > 0
	namesRecursiveFunction := slices.ContainsFunc(d.Functions, func(f FunctionDemand) bool { return f.Recursive })
	return d.Recursion || d.Allocation || namesCalls || namesRecursiveFunction
}

func (d Demands) empty() bool {
	return len(d.Functions) == 0 && !d.needCalls()
}

// fits says whether a function has the types that are demanded.
func (d FunctionDemand) fits(f Function) bool {
	resultFits := d.Returns == "" || f.Result.is(d.Returns)
	parametersFit := d.Parameters == nil || slices.EqualFunc(f.Parameters, d.Parameters, Type.is)
	return resultFits && parametersFit
}

func (d FunctionDemand) signature() string {
	return strings.TrimSpace(d.Returns+" "+d.Name) + "(" + strings.Join(d.Parameters, ", ") + ")"
}

// Source returns the structure of the program, or nil if it is not known.
func (e *Exam) Source() (*Source, error) {
	if compiled, ok := e.Program.(Compiled); ok {
		return compiled.Source()
	}
	return nil, nil
}

// CheckDemands compares the program's structure with what the assignment asks for.
func (e *Exam) CheckDemands(d Demands) error {
	_, compiled := e.Program.(Compiled)
	if !compiled || d.empty() {
		return nil
	}

	source, err := e.Source()
	canTell := source != nil && (source.Calls != nil || !d.needCalls())
	if !canTell {
		const reason = "The compiler gave no account of this program's structure, so a person has to check it."
		e.LeaveOpen(reason, "source/*")
		return err
	}

	for _, demand := range d.Functions {
		e.checkFunction(source, demand)
	}
	e.checkCalls(source, d)
	return nil
}

func (e *Exam) checkFunction(source *Source, demand FunctionDemand) {
	overloads := source.Named(demand.Name)
	if len(overloads) == 0 {
		e.Report(Finding{
			Code:    FunctionMissing,
			Message: fmt.Sprintf("The program defines no function %s.", demand.Name),
		})
		return
	}

	fitting := slices.IndexFunc(overloads, demand.fits)
	function := overloads[max(fitting, 0)]
	if fitting < 0 {
		e.Report(Finding{
			Code:    FunctionMismatch,
			Message: fmt.Sprintf("The program has %s, not %s.", function, demand.signature()),
			Source:  &function.At,
		})
	}

	if demand.Recursive && !source.leadsToRecursion(function) {
		e.reportNoRecursion(source, fmt.Sprintf("%s is not recursive.", function.Name), &function.At)
	}
}

// checkCalls looks only at functions that can run, so that dead code neither meets a demand nor breaks one.
func (e *Exam) checkCalls(source *Source, d Demands) {
	used := source.Used()
	if d.Recursion && !slices.ContainsFunc(used, source.Recursive) {
		const message = "No function that the program uses calls itself, directly or through another."
		e.reportNoRecursion(source, message, nil)
	}
	if d.Allocation && !slices.ContainsFunc(used, source.allocates) {
		e.Report(Finding{Code: NoAllocation, Message: "The program never calls malloc, calloc, realloc or new."})
	}

	for _, name := range d.Required {
		if source.callTo(used, name) == nil {
			e.Report(Finding{Code: CallMissing, Message: fmt.Sprintf("The program never calls %s.", name)})
		}
	}
	for _, name := range d.Forbidden {
		site := source.callTo(used, name)
		if site != nil {
			e.Report(Finding{
				Code:    CallForbidden,
				Message: fmt.Sprintf("The program calls %s.", name),
				Source:  &site.At,
			})
		}
	}
}

// reportNoRecursion leaves the matter to a person if a pointer may hide the recursion.
func (e *Exam) reportNoRecursion(source *Source, message string, at *Place) {
	if source.callTo(source.Functions, throughPointer) != nil {
		const reason = "The program calls functions through pointers, so a person has to look for its recursion."
		e.LeaveOpen(reason, NoRecursion)
		return
	}
	e.Report(Finding{Code: NoRecursion, Message: message, Source: at})
}
