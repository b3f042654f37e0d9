package games

import (
	"fmt"
	"strings"

	"playmark/games/internal/screen"
)

// RunFindings returns what is wrong with the way a run ended. The context starts
// the message, as in "With seed 3". A sanitized run is judged only on its memory.
func RunFindings(t Transcript, context string, sanitized bool) []Finding {
	if fault := t.Memory; fault != nil {
		f := Finding{Code: MemoryError, Message: fmt.Sprintf("%s the sanitizers found: %s.", context, fault.Description)}
		if fault.Leak {
			f.Code, f.Message = MemoryLeak, fmt.Sprintf("%s the program never frees %s.", context, fault.Description)
		} else if len(t.Typed) > 1 {
			f.Shown = Excerpt(t)
		}
		if fault.At.File != "" {
			f.Source = &fault.At
		}
		return []Finding{f}
	}
	code := map[Ending]string{Crashed: Crash, Hung: Hang, Flooded: Flood, OutOfMemory: MemoryLimit}[t.Ending]
	if code == "" || sanitized {
		return nil
	}
	return []Finding{{Code: code, Message: fmt.Sprintf("%s the program %s.", context, t.Cause), Shown: Excerpt(t)}}
}

const excerptTurns, excerptLines, excerptColumns = 8, 24, 160

// Excerpt returns the last turns of a run as plain text, each cut to its first lines,
// which are the same however long the program went on.
func Excerpt(t Transcript) string {
	var out strings.Builder
	responses := t.Responses()
	for i, response := range responses {
		if i < len(responses)-excerptTurns {
			if i == 0 {
				out.WriteString("«earlier turns left out»\n")
			}
			continue
		}
		out.WriteString(clip(screen.Lines(response[:min(len(response), 16<<10)]), i < len(t.Typed)))
		if i < len(t.Typed) {
			fmt.Fprintf(&out, "%.*s\n", excerptColumns, t.Typed[i].Line)
		}
	}
	return strings.TrimRight(out.String(), "\n")
}

// Clip returns the first lines of a text, for evidence.
func Clip(text string) string {
	return Excerpt(Transcript{Screen: text})
}

func clip(lines []string, endsInPrompt bool) string {
	if len(lines) > excerptLines+3 {
		kept := append(lines[:excerptLines:excerptLines], "«more lines left out»")
		if endsInPrompt {
			kept = append(kept, lines[len(lines)-2:]...)
		}
		lines = kept
	}
	for i, line := range lines {
		if lines[i] = fmt.Sprintf("%.*s", excerptColumns, line); lines[i] != line {
			lines[i] += "«more left out»"
		}
	}
	return strings.Join(lines, "\n")
}
