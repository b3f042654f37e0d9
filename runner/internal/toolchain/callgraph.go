package toolchain

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"playmark/games"
)

// With -fcallgraph-info, gcc writes a file for each unit, with lines such as these:
//
//	node: { title: "main" label: "main\nwalk.c:9:5" }
//	edge: { sourcename: "main" targetname: "walk.c:step" label: "walk.c:11:3" }
const callGraphSuffix = ".ci"

// indirectCall is the symbol of whatever is called through a pointer.
const indirectCall = "__indirect_call"

// A callGraph gathers those lines. Both of its maps go by a function's symbol.
type callGraph struct {
	calls     map[string][]games.CallSite
	spellings map[string]string
}

// readCalls returns the calls that each function makes, or nil if the compiler wrote no call graph.
func readCalls(files [][]byte) map[string][]games.CallSite {
	if len(files) == 0 {
		return nil
	}

	graph := callGraph{calls: map[string][]games.CallSite{}, spellings: map[string]string{}}
	for _, file := range files {
		for line := range strings.Lines(string(file)) {
			graph.addLine(line)
		}
	}

	for _, sites := range graph.calls {
		for i, site := range sites {
			sites[i].Name = graph.spellings[site.Symbol]
			sites[i].Symbol = graph.bodyOf(site.Symbol)
		}
	}
	return graph.calls
}

func (g callGraph) addLine(line string) {
	values := quotedValues(line)
	if len(values) < 2 {
		return
	}
	function := symbolOf(values[0])

	switch {
	case strings.HasPrefix(line, "node:"):
		g.spellings[function] = spelling(function, values[1])
	case strings.HasPrefix(line, "edge:"):
		site := games.CallSite{Symbol: symbolOf(values[1])}
		if len(values) > 2 {
			site.At = parsePlace(values[2])
		}
		g.calls[function] = append(g.calls[function], site)
	}
}

func quotedValues(line string) []string {
	parts := strings.Split(line, `"`)
	values := make([]string, 0, len(parts)/2)
	for i := 1; i < len(parts); i += 2 {
		values = append(values, parts[i])
	}
	return values
}

// A call names the C1 alias of a constructor, or D1 of a destructor, while the body is recorded under C2 or D2.
var aliasToBody = strings.NewReplacer("C1E", "C2E", "C1I", "C2I", "D1E", "D2E")

// bodyOf returns the symbol under which a callee's own calls are found.
func (g callGraph) bodyOf(symbol string) string {
	if g.calls[symbol] != nil {
		return symbol
	}
	body := aliasToBody.Replace(symbol)
	if g.calls[body] == nil {
		return symbol
	}
	return body
}

// symbolOf drops the file that gcc puts before a local symbol.
func symbolOf(title string) string {
	return title[strings.LastIndexByte(title, ':')+1:]
}

// spelling returns the name by which the source calls a function. It is empty for a call through a pointer.
func spelling(symbol, label string) string {
	switch {
	case symbol == indirectCall:
		return ""
	case strings.HasPrefix(symbol, "_Znw"), strings.HasPrefix(symbol, "_Zna"):
		return "new"
	case strings.HasPrefix(symbol, "_Zdl"), strings.HasPrefix(symbol, "_Zda"):
		return "delete"
	default:
		return cmp.Or(bareName(label), symbol)
	}
}

// bareName gets "sort" out of a label such as "void std::sort(I, I) [with ...]\nfile:1:2".
func bareName(label string) string {
	declaration, _, _ := strings.Cut(label, `\n`)
	beforeParameters, _, _ := strings.Cut(withoutTemplateArguments(declaration), "(")
	name := beforeParameters[strings.LastIndexAny(beforeParameters, " :*&")+1:]
	return strings.TrimPrefix(name, "__builtin_")
}

var innermostTemplateArguments = games.LazyPattern(`<[^<>]*>`)

func withoutTemplateArguments(declaration string) string {
	for {
		shorter := innermostTemplateArguments().ReplaceAllString(declaration, "")
		if shorter == declaration {
			return declaration
		}
		declaration = shorter
	}
}

// parsePlace reads file:line or file:line:column.
func parsePlace(text string) games.Place {
	file, line, _ := cutLastNumber(text)
	if shorter, number, found := cutLastNumber(file); found {
		// The last number was the column.
		file = shorter
		line = number
	}
	return games.Place{File: path.Clean(file), Line: line}
}

// cutLastNumber splits "a:1" into "a" and 1.
func cutLastNumber(text string) (before string, number int, found bool) {
	colon := strings.LastIndexByte(text, ':')
	number, err := strconv.Atoi(text[colon+1:])
	if err != nil || colon <= 0 {
		return text, 0, false
	}
	return text[:colon], number, true
}
