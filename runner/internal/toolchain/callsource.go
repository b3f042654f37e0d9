package toolchain

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"playmark/games"
)

var (
	identifier = games.LazyPattern(`[A-Za-z_]\w*`)
	calledName = games.LazyPattern(`([A-Za-z_]\w*)\s*(?:<[\w:, ]*>)?\s*\(`)
	keywords   = []string{"sizeof", "if", "for", "while", "switch", "int", "char", "double", "static_cast"}
)

// calledNames returns the names that stand before a parenthesis in a call, outermost first.
func calledNames(call string) []string {
	var names []string
	for _, match := range calledName().FindAllStringSubmatch(commentOrLiteral().ReplaceAllString(call, `""`), -1) {
		if !slices.Contains(keywords, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}

// helpers are the library's functions that a call may use, whether or not the student's file includes their headers.
var helpers = []string{
	"abs", "fabs", "malloc", "calloc", "free", "memcmp", "strlen", "strcmp", "strcpy", "strdup", "printf", "puts", "putchar",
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

// reportInC picks the function that writes a value down. A void call stands as a null pointer.
const reportInC = `__extension__ ({ __auto_type playmark_value = __builtin_choose_expr(` +
	`__builtin_types_compatible_p(__typeof__(%[1]s), void), (%[1]s, (void *)0), %[1]s); _Generic(playmark_value, ` +
	`_Bool: playmark_bool, char: playmark_char, signed char: playmark_signed, short: playmark_signed, ` +
	`int: playmark_signed, long: playmark_signed, long long: playmark_signed, unsigned char: playmark_unsigned, ` +
	`unsigned short: playmark_unsigned, unsigned: playmark_unsigned, unsigned long: playmark_unsigned, ` +
	`unsigned long long: playmark_unsigned, float: playmark_float, double: playmark_double, ` +
	`long double: playmark_double, char *: playmark_string, const char *: playmark_string, ` +
	`default: playmark_pointer)(playmark_value); });`

const reportInCXX = `playmark::finish((__extension__ %s, playmark::ending()));`

// sourceOfCall is a function that makes one call. Its lines have a file name of their own, by which errors are told apart.
func (r recipe) sourceOfCall(number int, files map[string]string) string {
	call := strings.TrimRight(r.toolchain.Calls[number], "; \t\n")
	names := calledNames(call)

	var before, body, after strings.Builder
	for _, name := range helpers {
		isOnlyHelper := slices.Contains(names, name) && len(withoutHelpers(names)) > 0
		if isOnlyHelper && definerOf(name, files) == "" {
			fmt.Fprintf(&before, "#undef %[1]s\n#define %[1]s __builtin_%[1]s\n", name)
			fmt.Fprintf(&after, "#undef %s\n", name)
		}
	}
	if len(names) > 1 || strings.Contains(call, ";") {
		body.WriteString("playmark_ignore_leaks(); ") // the call itself may drop what a function has allocated
	}

	report := reportInC
	if r.language == CXX {
		report = reportInCXX
		for _, name := range libraryTypesIn(call) {
			fmt.Fprintf(&body, "using std::%s; ", name)
		}
	}
	fmt.Fprintf(&body, report, "({ "+call+"\n; })")

	function := fmt.Sprintf("void %[1]s%[2]d(void); void %[1]s%[2]d(void) { %[3]s }\n", callSymbol, number, body.String())
	line := fmt.Sprintf("#line 1 \"playmark-call-%d\"\n", number)
	return before.String() + line + r.withCLinkage(function) + after.String()
}

func (r recipe) withCLinkage(code string) string {
	if r.language == C {
		return code
	}
	return "extern \"C\" { " + code + "}\n"
}
