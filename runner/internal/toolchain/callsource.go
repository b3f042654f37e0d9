package toolchain

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// helpers are the library's functions that a call may use, whether or not the student's file includes their headers.
var helpers = []string{
	"abs", "fabs", "malloc", "calloc", "free", "memcmp", "strlen", "strcmp", "strcpy", "strdup",
	"printf", "puts", "putchar",
}

func withoutHelpers(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(helpers, name) })
}

// definerOf returns the source that defines a function, or "".
func definerOf(function string, files map[string]string) string {
	const parameters = `\s*\((?:[^;{}()]|\([^;{}()]*\))*\)`
	definition := regexp.MustCompile(`\b` + regexp.QuoteMeta(function) + parameters + `[\w\s]*\{`)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if IsSource(name) && definition.MatchString(WithoutComments(files[name])) {
			return name
		}
	}
	return ""
}

// addCalls adds the recipe's calls, and their dispatcher, to all of a program's files.
func (r recipe) addCalls(files map[string]string) {
	units := unitsAmong(files)
	ownUnits := map[string]string{}
	for _, name := range r.ownFiles() {
		if slices.Contains(units, name) {
			ownUnits[name] = files[name]
		}
	}

	additions := map[string]string{}
	var declarations, dispatch strings.Builder
	for _, number := range r.calls {
		unit := unitFor(r.toolchain.Calls[number], ownUnits, files)
		additions[unit] += r.sourceOfCall(number, files)
		fmt.Fprintf(&declarations, "void %s%d(void);\n", callSymbol, number)
		fmt.Fprintf(&dispatch, "if (number == %[2]d) %[1]s%[2]d();\n", callSymbol, number)
	}

	for unit, calls := range additions {
		if unit == headersUnit {
			files[unit] = r.includesOfOwnHeaders()
		}
		files[unit] += "\n\n" + r.startOfCalls(calls) + calls
	}
	files[dispatcherUnit] = "#include <call/dispatch.h>\n" + r.withCLinkage(declarations.String()) +
		"static void playmark_dispatch(int number) {\n(void)number;\n" + dispatch.String() + "}\n"
}

// headersUnit takes the calls if the student has only headers.
const headersUnit = "playmark-headers.c"

// unitFor prefers the student's file that defines the call's outermost function, and then the one that says most of it.
func unitFor(call string, ownUnits, all map[string]string) string {
	for _, files := range []map[string]string{ownUnits, all} {
		for _, function := range calledNames(call) {
			if unit := definerOf(function, files); slices.Contains(unitsAmong(all), unit) {
				return unit
			}
		}
	}

	best, mostNamed := headersUnit, -1
	for _, unit := range slices.Sorted(maps.Keys(ownUnits)) {
		isAbsent := func(name string) bool { return !strings.Contains(ownUnits[unit], name) }
		named := len(slices.DeleteFunc(identifier().FindAllString(call, -1), isAbsent))
		if named > mostNamed {
			best, mostNamed = unit, named
		}
	}
	return best
}

func (r recipe) includesOfOwnHeaders() string {
	var includes strings.Builder
	for _, name := range r.ownFiles() {
		if IsHeader(name) && !isIncluded(name, r.files) {
			fmt.Fprintf(&includes, "#include \"%s\"\n", name)
		}
	}
	return includes.String()
}

// libraryTypes are those that a call in C++ may name, each from the header of that name.
var libraryTypes = []string{"array", "list", "map", "set", "string", "vector"}

func libraryTypesIn(code string) []string {
	return slices.DeleteFunc(slices.Clone(libraryTypes), func(name string) bool {
		use := regexp.MustCompile(`\b` + name + `\s*<`)
		if name == "string" {
			use = regexp.MustCompile(`\bstring\b`)
		}
		return !use.MatchString(code)
	})
}

// strictCalls keeps C from guessing at a function that is missing, or that takes other types.
const strictCalls = `#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
`

func (r recipe) startOfCalls(calls string) string {
	start := "#include <call/report.h>\n"
	if r.language == C {
		return start + strictCalls
	}
	for _, name := range libraryTypesIn(calls) {
		start += "#include <" + name + ">\n"
	}
	return start
}

// These write the value of an expression down, with the help of report.h. In C a void call stands as a null pointer.
const (
	reportInC = `__extension__ ({ __auto_type playmark_value = __builtin_choose_expr(` +
		`__builtin_types_compatible_p(__typeof__(%[1]s), void), ((%[1]s), (void *)0), (%[1]s)); ` +
		`playmark_report(playmark_value, __typeof__(%[1]s)); });`
	reportInCXX   = `playmark::finish((__extension__ (%s), playmark::ending()));`
	reportNothing = `playmark_word("null");`
)

// sourceOfCall is a function that makes one call. Its lines have a file name of their own, which tells errors apart.
func (r recipe) sourceOfCall(number int, files map[string]string) string {
	call := r.toolchain.Calls[number]
	before, after := macrosAround(call, files)
	line := fmt.Sprintf("#line 1 \"playmark-call-%d\"\n", number)
	heading := fmt.Sprintf("void %s%d(void)", callSymbol, number)
	function := fmt.Sprintf("%[1]s; %[1]s { %[2]s }\n", heading, r.bodyOf(call))
	return before + line + r.withCLinkage(function) + after
}

// macrosAround gives a call the library's helpers, and keeps a student's macros from the names of its variables.
func macrosAround(call string, files map[string]string) (before, after string) {
	for _, name := range namesIn(call, assignedName) {
		before += fmt.Sprintf("#pragma push_macro(\"%[1]s\")\n#undef %[1]s\n", name)
		after += fmt.Sprintf("#pragma pop_macro(\"%s\")\n", name)
	}

	names := calledNames(call)
	for _, name := range helpers {
		isOnlyHelper := slices.Contains(names, name) && len(withoutHelpers(names)) > 0
		if isOnlyHelper && definerOf(name, files) == "" {
			before += fmt.Sprintf("#undef %[1]s\n#define %[1]s __builtin_%[1]s\n", name)
			after += fmt.Sprintf("#undef %s\n", name)
		}
	}
	return before, after
}

// bodyOf reports the value in the scope of the call's variables, since it may point into one.
func (r recipe) bodyOf(call string) string {
	var body strings.Builder
	statements, value := splitCall(call)
	if len(calledNames(call)) > 1 || statements != "" {
		body.WriteString("playmark_ignore_leaks(); ") // the call itself may drop what a function has allocated
	}
	if r.language == CXX {
		for _, name := range libraryTypesIn(call) {
			fmt.Fprintf(&body, "using std::%s; ", name)
		}
	}

	body.WriteString(statements + "\n")
	switch {
	case value == "":
		body.WriteString(reportNothing)
	case r.language == CXX:
		fmt.Fprintf(&body, reportInCXX, value)
	default:
		fmt.Fprintf(&body, reportInC, value)
	}
	return body.String()
}

func (r recipe) withCLinkage(code string) string {
	if r.language == C {
		return code
	}
	return "extern \"C\" { " + code + "}\n"
}
