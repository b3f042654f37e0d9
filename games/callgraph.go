package games

import (
	"slices"
	"strings"
)

// throughPointer is the name at a [CallSite] whose callee is not known.
const throughPointer = ""

var allocators = []string{
	"malloc", "calloc", "realloc", "reallocarray", "aligned_alloc", "posix_memalign", "strdup", "mmap", "new",
}

// Reach returns each call that can follow from the function with that symbol.
func (s *Source) Reach(symbol string) []CallSite {
	sites := slices.Clone(s.Calls[symbol])
	seen := map[string]bool{symbol: true}
	for i := 0; i < len(sites); i++ {
		callee := sites[i].Symbol
		if !seen[callee] {
			seen[callee] = true
			sites = append(sites, s.Calls[callee]...)
		}
	}
	return sites
}

// Used returns the student's functions that can run: all of them if any is called through a pointer.
func (s *Source) Used() []Function {
	reached := map[string]bool{"main": true}
	for _, site := range s.Reach("main") {
		if site.mayCallAnything() {
			return s.Functions
		}
		reached[site.Symbol] = true
	}

	// A method may also run for a global object, before main.
	isDead := func(f Function) bool { return !reached[f.Symbol] && !f.Method }
	return slices.DeleteFunc(slices.Clone(s.Functions), isDead)
}

func (c CallSite) mayCallAnything() bool {
	return c.Name == throughPointer || c.Name == "qsort" || c.Name == "bsearch"
}

// Recursive says whether a function calls itself, directly or not.
func (s *Source) Recursive(f Function) bool {
	return slices.ContainsFunc(s.Reach(f.Symbol), func(c CallSite) bool { return c.Symbol == f.Symbol })
}

// leadsToRecursion is also true of a function that leaves the recursion to another of the student's.
func (s *Source) leadsToRecursion(f Function) bool {
	callsRecursive := func(c CallSite) bool { return slices.ContainsFunc(s.Named(c.Name), s.Recursive) }
	return s.Recursive(f) || slices.ContainsFunc(s.Reach(f.Symbol), callsRecursive)
}

// allocates says whether a function allocates memory, directly or not.
func (s *Source) allocates(f Function) bool {
	callsAllocator := func(c CallSite) bool { return slices.Contains(allocators, c.Name) }
	return slices.ContainsFunc(s.Reach(f.Symbol), callsAllocator)
}

// callTo returns the first place at which one of the callers itself calls that name, or nil.
func (s *Source) callTo(callers []Function, name string) *CallSite {
	name = strings.TrimPrefix(name, "std::")
	for _, caller := range callers {
		for _, site := range s.Calls[caller.Symbol] {
			if site.Name == name {
				return &site
			}
		}
	}
	return nil
}
