package toolchain

import (
	"slices"
	"strings"

	"playmark/games"
)

// Students write the C that their own compiler takes. That may be older than ours, with functions that are never
// declared, or newer, with the keywords of C23. No one standard takes both, so each has its recipe.

const c23Header = "playmark-c23.h"

// dialectFlags make every compiler, on every processor, read a program in the same way.
func (r recipe) dialectFlags() []string {
	compiler := r.compiler()
	flags := []string{"-fsigned-char"} // on arm64 it is not, and a char never equals EOF
	if !r.assisted {
		return flags
	}
	if compiler.isClang {
		flags = append(flags, clangLeniency[r.language]...)
	}
	if r.language == CXX {
		if compiler.isClang && !compiler.isClangSince(16) {
			flags = append(flags, "-std=gnu++17") // as gcc has it
		}
		return flags
	}

	if r.isC23 {
		flags = append(flags, "-std=gnu2x")
	} else {
		flags = append(flags, "-std=gnu17")
	}
	if r.cautious {
		// This is for a global that a header defines. It is not the default because ASan does not guard such variables.
		flags = append(flags, "-fcommon")
	}
	if r.cautious && compiler.isClang {
		for _, name := range namesOfGlobals(r.files) {
			flags = append(flags, "-fno-builtin-"+name) // gcc lets a global be called index or round
		}
	}
	if compiler.isGCCSince(14) {
		flags = append(flags, "-fpermissive") // gcc 14 turned implicit declarations into errors
	}
	return flags
}

var globalDeclaration = games.LazyPattern(`(?m)^\w[^;(){}]*[;{]`)

// namesOfGlobals returns the words of each declaration that starts a line, and is not a function's.
func namesOfGlobals(files map[string]string) []string {
	declarations := globalDeclaration().FindAllString(codeOf(files), -1)
	names := identifier().FindAllString(strings.Join(declarations, " "), -1)
	slices.Sort(names)
	return slices.Compact(names)
}

// clangLeniency turns back into warnings what gcc 12 only warns of.
var clangLeniency = map[Language][]string{
	C: {
		"-Wno-unknown-warning-option",
		"-Wno-error=implicit-function-declaration",
		"-Wno-error=implicit-int",
		"-Wno-error=int-conversion",
		"-Wno-error=incompatible-pointer-types",
		"-Wno-error=incompatible-function-pointer-types",
		"-Wno-error=return-type",
		"-Wno-error=return-mismatch",
	},
	CXX: {"-Wno-error=c++11-narrowing", "-Wno-error=register", "-Wno-error=return-type"},
}

// knownFlag spells -std=c23 and -std=c++23 as compilers did before those were final. Newer ones still take it.
var knownFlag = strings.NewReplacer("-std=c23", "-std=c2x", "-std=gnu23", "-std=gnu2x", "++23", "++2b")

// suiteStandard returns the last -std that the suite gives for C, or "".
func (t *Toolchain) suiteStandard() string {
	for _, flag := range slices.Backward(t.suiteFlags(C)) {
		if strings.HasPrefix(flag, "-std=") {
			return flag
		}
	}
	return ""
}

// inEachStandard returns a recipe for each standard that the suite allows, the likelier one first.
func (r recipe) inEachStandard() []recipe {
	standard := r.toolchain.suiteStandard()
	asksForC23 := strings.HasSuffix(standard, "2x")
	if r.language != C || standard != "" && !asksForC23 {
		return []recipe{r}
	}

	modern := r
	modern.isC23 = true
	modern.files = convertEach(r.files, r.compiler().withoutUnknownC23)
	switch {
	case asksForC23:
		return []recipe{modern}
	case usesC23(r.files):
		return []recipe{modern, r}
	default:
		return []recipe{r, modern}
	}
}

var (
	c23Syntax = games.LazyPattern(`\b(?:nullptr|constexpr|typeof_unqual)\b|` + inferredType().String())
	usesBool  = games.LazyPattern(`\bbool\s+\**\w+\s*[=;,()\[]|(?:=|\breturn|\bwhile\s*\()\s*(?:true|false)\s*[;)]`)
	makesBool = games.LazyPattern(`stdbool\.h|cs50\.h|\btypedef\b[^;]*\bbool\b` +
		`|\bdefine\s+(?:bool|true)\b|\benum\b[^;]*\btrue\b`)

	inferredType = games.LazyPattern(`\bauto(\s+\w+\s*=)`)
	integerConst = games.LazyPattern(`(?:\bstatic[ \t]+)?\bconstexpr[ \t]+(?:static[ \t]+)?` +
		`(?:int|short|char)\s([^;\[{*]*=[^;]*);`)
	sizeConst = games.LazyPattern(`(?m)^(?:static )?constexpr[ \t]+(?:size_t|unsigned(?: int)?|long)` +
		`\s(\s*\w+\s*=\s*\d{1,4}\s*);`)
	enumWithType = games.LazyPattern(`(\benum(?:\s+\w+)?\s*):[ \t\w]+(\s*\{)`)

	labelledDeclaration = games.LazyPattern(`(\bcase\s[^:;?\n]+:|\bdefault:)(\s*\w+[\s*]+\w+\s*[=;,\[])`)
)

// usesC23 matters most where older C would take the program too, and give it another meaning, as with auto.
func usesC23(files map[string]string) bool {
	code := codeOf(files)
	bare := masked(code)
	return c23Syntax().MatchString(bare) || usesBool().MatchString(bare) && !makesBool().MatchString(code)
}

// withoutUnknownC23 rewrites what an older compiler lacks, and no macro can give it. It keeps the lines.
func (c Compiler) withoutUnknownC23(text string) string {
	if !c.isGCCSince(13) && !c.isClangSince(18) {
		text = replaceInCode(text, inferredType(), "__auto_type$1")
		text = replaceInCode(text, labelledDeclaration(), "$1;$2")
	}
	if !c.isGCCSince(13) && !c.isClangSince(19) {
		// Unlike a const variable, an enumerator can be the length of a global array.
		text = replaceInCode(text, integerConst(), "enum { $1 };")
		text = replaceInCode(text, sizeConst(), "enum { $1 };")
	}
	if !c.isGCCSince(13) && !c.isClang {
		text = replaceInCode(text, enumWithType(), "$1$2")
	}
	return text
}
