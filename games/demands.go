package games

import (
	"fmt"
	"slices"
	"strings"
)

// Source returns the structure of the program, or nil if it is not known.
func (e *Exam) Source() (*Source, error) {
	if compiled, ok := e.Program.(Compiled); ok {
		return compiled.Source()
	}
	return nil, nil
}

// CheckDemands compares the program's structure with what the assignment asks for.
func (e *Exam) CheckDemands(d Demands) error {
	needsCalls := d.Recursion || d.Allocation || len(d.Required)+len(d.Forbidden) > 0 ||
		slices.ContainsFunc(d.Functions, func(f FunctionDemand) bool { return f.Recursive })
	if _, compiled := e.Program.(Compiled); !compiled || !needsCalls && len(d.Functions) == 0 {
		return nil
	}
	source, err := e.Source()
	if source == nil || needsCalls && source.Calls == nil {
		e.LeaveOpen("The compiler gave no account of this program's structure, so a person has to check it.", "source/*")
		return err
	}
	for _, demand := range d.Functions {
		e.checkFunction(source, demand)
	}
	used := source.Used()
	if d.Recursion && !slices.ContainsFunc(used, source.Recursive) {
		e.reportNoRecursion(source, Finding{Message: "No function that the program uses calls itself, directly or through another."})
	}
	allocates := func(f Function) bool {
		return slices.ContainsFunc(source.Reach(f.Symbol), func(c CallSite) bool { return slices.Contains(allocators, c.Name) })
	}
	if d.Allocation && !slices.ContainsFunc(used, allocates) {
		e.Report(Finding{Code: NoAllocation, Message: "The program never calls malloc, calloc, realloc or new."})
	}
	for _, name := range d.Required {
		if source.callTo(used, name) == nil {
			e.Report(Finding{Code: CallMissing, Message: fmt.Sprintf("The program never calls %s.", name)})
		}
	}
	for _, name := range d.Forbidden {
		if site := source.callTo(used, name); site != nil {
			e.Report(Finding{Code: CallForbidden, Message: fmt.Sprintf("The program calls %s.", name), Source: &site.At})
		}
	}
	return nil
}

var allocators = []string{"malloc", "calloc", "realloc", "reallocarray", "aligned_alloc", "posix_memalign", "strdup", "mmap", "new"}

func (e *Exam) reportNoRecursion(source *Source, f Finding) {
	if source.callTo(source.Functions, "") != nil {
		e.LeaveOpen("The program calls functions through pointers, so a person has to look for its recursion.", NoRecursion)
		return
	}
	f.Code = NoRecursion
	e.Report(f)
}

// Used returns the student's functions that can run: all of them if any is called through a pointer.
func (s *Source) Used() []Function {
	reached := map[string]bool{"main": true}
	for _, site := range s.Reach("main") {
		reached[site.Symbol] = true
		if site.Name == "" || site.Name == "qsort" || site.Name == "bsearch" {
			return s.Functions
		}
	}
	// A method may also run for a global object, before main.
	return slices.DeleteFunc(slices.Clone(s.Functions), func(f Function) bool { return !reached[f.Symbol] && !f.Method })
}

func (s *Source) callTo(from []Function, name string) *CallSite {
	for _, f := range from {
		for _, site := range s.Calls[f.Symbol] {
			if site.Name == strings.TrimPrefix(name, "std::") {
				return &site
			}
		}
	}
	return nil
}

func (e *Exam) checkFunction(source *Source, demand FunctionDemand) {
	candidates := source.Named(demand.Name)
	if len(candidates) == 0 {
		e.Report(Finding{Code: FunctionMissing, Message: fmt.Sprintf("The program defines no function %s.", demand.Name)})
		return
	}
	i := slices.IndexFunc(candidates, func(f Function) bool {
		return (demand.Returns == "" || f.Result.is(demand.Returns)) &&
			(demand.Parameters == nil || slices.EqualFunc(f.Parameters, demand.Parameters, Type.is))
	})
	if i < 0 {
		wanted := strings.TrimSpace(demand.Returns+" "+demand.Name) + "(" + strings.Join(demand.Parameters, ", ") + ")"
		e.Report(Finding{Code: FunctionMismatch, Source: &candidates[0].At, Message: fmt.Sprintf("The program has %s, not %s.", candidates[0], wanted)})
		i = 0
	}
	f := candidates[i]
	leadsToRecursion := source.Recursive(f) || slices.ContainsFunc(source.Reach(f.Symbol), func(c CallSite) bool {
		return slices.ContainsFunc(source.Named(c.Name), source.Recursive)
	})
	if demand.Recursive && !leadsToRecursion {
		e.reportNoRecursion(source, Finding{Source: &f.At, Message: fmt.Sprintf("%s is not recursive.", f.Name)})
	}
}

func (f Function) String() string {
	var parameters []string
	for _, t := range f.Parameters {
		parameters = append(parameters, t.Spelling)
	}
	return f.Result.Spelling + " " + f.Name + "(" + strings.Join(parameters, ", ") + ")"
}

func (t Type) is(written string) bool {
	wanted := normalType(written)
	return written == "_" || wanted == normalType(t.Spelling) || wanted == normalType(t.Resolved)
}

var (
	typeNoise = LazyPattern(`\b(const|volatile|struct|class|enum)\b|std::|<.*>`)
	arrayType = LazyPattern(`^([^(\[]*)\[\w*\](.*)$`)
	typeWord  = LazyPattern(`\w+`)
)

// normalType gives one spelling to types that are the same in a call, such as "const int[]" and "int *".
func normalType(text string) string {
	text = typeNoise().ReplaceAllString(text, "")
	if match := arrayType().FindStringSubmatch(text); match != nil && match[2] == "" {
		text = match[1] + "*"
	} else if match != nil {
		text = match[1] + "(*)" + match[2]
	}
	split := strings.IndexAny(text+"*", "*&(")
	words := typeWord().FindAllString(strings.NewReplacer("_Bool", "bool", "size_t", "unsigned long").Replace(text[:split]), -1)
	if slices.ContainsFunc(words, func(w string) bool { return w == "long" || w == "short" || w == "unsigned" }) {
		words = slices.DeleteFunc(words, func(w string) bool { return w == "int" })
	}
	slices.Sort(words)
	return strings.Join(words, " ") + strings.ReplaceAll(text[split:], " ", "")
}
