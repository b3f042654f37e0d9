package toolchain

import (
	"maps"
	"slices"

	"playmark/games"
)

var (
	voidMain       = games.LazyPattern(`\bvoid(\s+main\s*\()`)
	windowsHeader  = games.LazyPattern(`(?i)#\s*include\s*[<"]((?:conio|windows|dos|process|io|stdafx|pch|tchar)\.h)`)
	windowsCall    = games.LazyPattern(`\b(_?getche?|_?kbhit|clrscr|gotoxy|Sleep|_?stricmp|strcmpi|strupr|strlwr)\s*\(`)
	secureCall     = games.LazyPattern(`\b((?:[fs]?scanf|f?printf|fopen|strcpy|strcat)_s)\s*\(`)
	consoleCommand = games.LazyPattern(`(?i)\bsystem\s*\(\s*"(pause|cls|color)`)
)

// habits is what a program takes from other compilers, and what its build needs for that.
type habits struct {
	// names lists them as the source spells them.
	names       []string
	hasVoidMain bool
	// needsLibrary is set if it uses the headers or functions of a Windows compiler.
	needsLibrary bool
	// needsSecureHeader is set if it calls scanf_s or one of its kin.
	needsSecureHeader bool
}

func findHabits(files map[string]string) habits {
	var found habits
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if IsSource(name) || IsHeader(name) {
			found.lookIn(WithoutComments(files[name]))
		}
	}
	return found
}

func (h *habits) lookIn(code string) {
	if voidMain().MatchString(code) {
		h.addName("void main")
		h.hasVoidMain = true
	}

	for _, match := range secureCall().FindAllStringSubmatch(code, -1) {
		h.addName(match[1])
		h.needsSecureHeader = true
		h.needsLibrary = true
	}

	for _, match := range windowsHeader().FindAllStringSubmatch(code, -1) {
		h.addName(match[1])
		h.needsLibrary = true
	}

	// Such a call is not named as a habit, because the function may be the student's own.
	h.needsLibrary = h.needsLibrary || windowsCall().MatchString(code)

	// These need nothing of the build: the runtime stands in for them.
	for _, match := range consoleCommand().FindAllStringSubmatch(code, -1) {
		h.addName(`system("` + match[1] + `")`)
	}
}

func (h *habits) addName(name string) {
	if !slices.Contains(h.names, name) {
		h.names = append(h.names, name)
	}
}

// withIntMain rewrites void main, which C++ refuses. It keeps every column where it was.
func withIntMain(text string) string {
	return replaceInCode(text, voidMain(), " int$1")
}
