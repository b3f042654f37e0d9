package toolchain

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// clang writes no call graph, so its calls are read from its intermediate code, which has lines such as these:
//
//	define dso_local i32 @main() #0 !dbg !10 {
//	  %2 = call i32 @step(i32 noundef 1), !dbg !15
//	!10 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 9)
//	!15 = !DILocation(line: 11, column: 3, scope: !10)
//	!1 = !DIFile(filename: "walk.c", directory: "/work")

var (
	llvmFunction = games.LazyPattern(`(?ms)^define [^@\n]*@([\w.$]+)\([^\n]*?(?:!dbg (!\d+))? \{$(.*?)^\}`)
	llvmCall     = games.LazyPattern(`(?m)^\s+(?:\S+ = )?(?:tail )?(?:call|invoke) ` +
		`(?:[^@\n]*?bitcast \([^@\n]*(@[\w.$]+)` +
		`|[^@\n]*?([@%][\w.$]+)\()[^\n]*?(?:\n\s+to label[^\n]*?)?(?:!dbg (!\d+)[^\n]*)?$`)
	llvmNote  = games.LazyPattern(`(?m)^(!\d+) = (?:distinct )?!DI(?:Location|Subprogram|File)\((.*)\)$`)
	llvmField = games.LazyPattern(`(\w+): (?:"([^"]*)"|([^,]*))`)
)

// callsByClang returns what readCalls does for gcc, or nil if clang does not tell.
func (r recipe) callsByClang(shell Shell) map[string][]games.CallSite {
	const listingName = "playmark-code"
	calls := map[string][]games.CallSite{}
	for _, unit := range r.units() {
		command := slices.Concat(
			[]string{r.compiler().Path, "-S", "-emit-llvm", "-w", unit, "-o", listingName},
			r.includeFlags(shell.SharedPath()),
			r.codeFlags(),
			r.keepCallFlags(),
		)
		outcome, err := shell.Run(r.allFiles(), command...)
		listings, _ := shell.Products(listingName)
		if err != nil || !outcome.OK || len(listings) == 0 {
			return nil
		}
		addLLVMCalls(calls, string(listings[0]))
	}

	graph := callGraph{calls: calls}
	for _, sites := range calls {
		for i, site := range sites {
			sites[i].Symbol = graph.bodyOf(site.Symbol)
		}
	}
	return calls
}

func addLLVMCalls(calls map[string][]games.CallSite, code string) {
	notes := map[string]map[string]string{}
	for _, note := range llvmNote().FindAllStringSubmatch(code, -1) {
		notes[note[1]] = map[string]string{}
		for _, field := range llvmField().FindAllStringSubmatch(note[2], -1) {
			notes[note[1]][field[1]] = field[2] + field[3]
		}
	}

	for _, function := range llvmFunction().FindAllStringSubmatch(code, -1) {
		file := path.Clean(notes[notes[function[2]]["file"]]["filename"])
		for _, call := range llvmCall().FindAllStringSubmatch(function[3], -1) {
			symbol, isDirect := strings.CutPrefix(cmp.Or(call[1], call[2]), "@")
			if strings.HasPrefix(symbol, "llvm.") {
				continue
			}
			if !isDirect {
				symbol = indirectCall
			}
			line, _ := strconv.Atoi(notes[call[3]]["line"])
			site := games.CallSite{Symbol: symbol, Name: spelling(symbol, plainName(symbol))}
			site.At = games.Place{File: file, Line: line}
			calls[function[1]] = append(calls[function[1]], site)
		}
	}
}

var (
	// libraryPrefix is how the C library renames scanf and its kin for each standard.
	libraryPrefix = games.LazyPattern(`^__isoc\d+_`)
	mangledStart  = games.LazyPattern(`^_ZN?[KL]?(?:S[tsa])?`)
	// lastOfTemplate passes the arguments that stand between the parts of a name such as vector<int>::push_back.
	lastOfTemplate = games.LazyPattern(`^I\w*E(\d+[a-z_]+)E`)
	leadingNumber  = games.LazyPattern(`^\d+`)
)

// plainName returns the name that the source has for a symbol, such as sort for _ZSt4sortIPiEvT_S1_.
func plainName(symbol string) string {
	if !strings.HasPrefix(symbol, "_Z") {
		return libraryPrefix().ReplaceAllString(symbol, "")
	}

	rest := mangledStart().ReplaceAllString(symbol, "")
	isQualified := strings.HasPrefix(symbol, "_ZN")
	name := symbol
	for {
		digits := leadingNumber().FindString(rest)
		length, _ := strconv.Atoi(digits)
		if digits == "" || length > len(rest)-len(digits) {
			return name
		}
		name, rest = rest[len(digits):][:length], rest[len(digits)+length:]
		if !isQualified {
			return name
		}
		if member := lastOfTemplate().FindStringSubmatch(rest); member != nil {
			rest = member[1]
		}
	}
}
