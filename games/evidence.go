package games

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games/internal/screen"
)

var endingCodes = map[Ending]string{Crashed: Crash, Hung: Hang, Flooded: Flood, OutOfMemory: MemoryLimit}

// IsExhaustion says whether a finding code is that of a run that was stopped at a limit.
func IsExhaustion(code string) bool { return code == Hang || code == Flood || code == MemoryLimit }

// RunFindings returns what is wrong with the way a run ended. The context starts
// the message, as in "With seed 3". A sanitized run is judged only on its memory.
func RunFindings(t Transcript, context string, sanitized bool) []Finding {
	if t.Memory != nil {
		return []Finding{memoryFinding(t, context)}
	}
	if t.Returned.Refusal != "" && !sanitized {
		return []Finding{{Code: t.Returned.Refusal, Message: fmt.Sprintf("%s %s.", context, t.Returned.Reason)}}
	}
	code, endedBadly := endingCodes[t.Ending]
	if !endedBadly || sanitized {
		return nil
	}
	return []Finding{{Code: code, Message: fmt.Sprintf("%s the program %s.", context, t.Cause), Shown: Excerpt(t)}}
}

func memoryFinding(t Transcript, context string) Finding {
	var f Finding
	fault := t.Memory
	if fault.At.File != "" {
		f.Source = &fault.At
	}
	if fault.Leak {
		f.Code = MemoryLeak
		f.Message = fmt.Sprintf("%s the program never frees %s.", context, fault.Description)
		return f
	}

	if fault.Unset {
		f.Code = MemoryUnset
		f.Message = fmt.Sprintf("%s what the program does depends on %s", context, fault.Description)
		if fault.IsAlsoError {
			f.PricedAs = MemoryError
		}
		return f
	}

	f.Code = MemoryError
	f.Message = fmt.Sprintf("%s the sanitizers found: %s.", context, fault.Description)
	if len(t.Typed) > 1 {
		f.Shown = Excerpt(t)
	}
	return f
}

// The size of an excerpt. Lines and bytes are those of one turn.
const (
	excerptTurns   = 8
	excerptLines   = 24
	excerptColumns = 160
	excerptBytes   = 16 << 10
)

// Excerpt returns the last turns of a run as plain text, each cut to its first lines,
// which are the same however long the program went on.
func Excerpt(t Transcript) string {
	var out strings.Builder
	responses := t.Responses()
	first := max(len(responses)-excerptTurns, 0)
	if first > 0 {
		out.WriteString("«earlier turns left out»\n")
	}
	for turn := first; turn < len(responses); turn++ {
		response := responses[turn]
		lines := screen.Lines(response[:min(len(response), excerptBytes)])
		isAnswered := turn < len(t.Typed)
		out.WriteString(clipTurn(lines, isAnswered))
		if isAnswered {
			fmt.Fprintf(&out, "%.*s\n", excerptColumns, t.Typed[turn].Line)
		}
	}
	return strings.TrimRight(out.String(), "\n")
}

// Clip returns the first lines of a text, for evidence.
func Clip(text string) string {
	return Excerpt(Transcript{Screen: text})
}

func clipTurn(lines []string, endsInPrompt bool) string {
	const promptLines = 2
	if len(lines) > excerptLines+1+promptLines {
		kept := append(slices.Clone(lines[:excerptLines]), "«more lines left out»")
		if endsInPrompt {
			kept = append(kept, lines[len(lines)-promptLines:]...)
		}
		lines = kept
	}
	for i, line := range lines {
		lines[i] = clipLine(line)
	}
	return strings.Join(lines, "\n")
}

func clipLine(line string) string {
	head := fmt.Sprintf("%.*s", excerptColumns, line)
	if head == line {
		return line
	}
	return head + "«more left out»"
}
