package toolchain

import (
	"path"
	"strconv"
	"strings"

	"playmark/games"
)

// readCalls reads gcc's -fcallgraph-info files. It returns nil if there are none.
func readCalls(graphs [][]byte) map[string][]games.CallSite {
	if len(graphs) == 0 {
		return nil
	}
	calls, names := map[string][]games.CallSite{}, map[string]string{}
	for _, graph := range graphs {
		for line := range strings.Lines(string(graph)) {
			// Every second part of a line is one of its quoted values.
			switch parts := strings.Split(line, `"`); {
			case len(parts) < 5:
			case strings.HasPrefix(line, "node:"):
				names[symbolOf(parts[1])] = spelling(symbolOf(parts[1]), parts[3])
			case strings.HasPrefix(line, "edge:"):
				site := games.CallSite{Symbol: symbolOf(parts[3])}
				if len(parts) > 5 {
					site.At = parsePlace(parts[5])
				}
				calls[symbolOf(parts[1])] = append(calls[symbolOf(parts[1])], site)
			}
		}
	}
	for _, sites := range calls {
		for i, site := range sites {
			sites[i].Name = names[site.Symbol]
			// A call names a constructor's C1 alias, while its body is recorded under C2.
			if body := strings.NewReplacer("C1E", "C2E", "C1I", "C2I", "D1E", "D2E").Replace(site.Symbol); calls[site.Symbol] == nil && calls[body] != nil {
				sites[i].Symbol = body
			}
		}
	}
	return calls
}

// symbolOf drops the file that gcc puts before a local symbol.
func symbolOf(title string) string { return title[strings.LastIndexByte(title, ':')+1:] }

var templateArguments = games.LazyPattern(`<[^<>]*>`)

// spelling gets a bare name out of a label such as "void std::sort(I, I) [with ...]\nfile:1:2".
func spelling(symbol, label string) string {
	switch {
	case symbol == "__indirect_call":
		return ""
	case strings.HasPrefix(symbol, "_Znw"), strings.HasPrefix(symbol, "_Zna"):
		return "new"
	case strings.HasPrefix(symbol, "_Zdl"), strings.HasPrefix(symbol, "_Zda"):
		return "delete"
	}
	name, _, _ := strings.Cut(label, `\n`)
	for shorter := ""; shorter != name; {
		shorter, name = name, templateArguments().ReplaceAllString(name, "")
	}
	name, _, _ = strings.Cut(name, "(")
	name = strings.TrimPrefix(name[strings.LastIndexAny(name, " :*&")+1:], "__builtin_")
	if name == "" {
		return symbol
	}
	return name
}

// parsePlace reads file:line or file:line:column.
func parsePlace(text string) games.Place {
	var at games.Place
	for range 2 {
		colon := strings.LastIndexByte(text, ':')
		if n, err := strconv.Atoi(text[colon+1:]); err == nil && colon > 0 {
			text, at.Line = text[:colon], n
		}
	}
	at.File = path.Clean(text)
	return at
}
