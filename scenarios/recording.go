package scenarios

import (
	"fmt"
	"strconv"
	"strings"

	"playmark/scenarios/internal/splice"
)

// A Recording is a game that was played, to be saved as a scenario.
type Recording struct {
	Game string
	// Keys are the case's seed and settings.
	Keys   []Named[string]
	Input  []string
	Expect Expectation
}

const recordedName = "recorded"

// YAML returns the recording as a scenario file with one case.
func (r Recording) YAML() []byte {
	return []byte(r.document(r.listItem(recordedName, readable)))
}

func (r Recording) document(item string) string {
	return fmt.Sprintf("game: %s\ncases:\n%s", r.Game, splice.Indent(item, len("  ")))
}

// listItem returns the case, with its dash at the start of the line.
func (r Recording) listItem(name string, style splice.Style) string {
	var text strings.Builder
	fmt.Fprintf(&text, "- name: %s\n", name)
	for _, key := range r.Keys {
		fmt.Fprintf(&text, "  %s: %s\n", key.Name, numberOrWord(key.Value))
	}

	if len(r.Input) == 0 {
		text.WriteString("  input: []\n")
	} else {
		text.WriteString("  input:\n")
	}
	for _, line := range r.Input {
		fmt.Fprintf(&text, "    - %s\n", style.Quote(line))
	}

	if r.Expect.Empty() {
		text.WriteString("  expect:\n")
	} else {
		text.WriteString(style.Block(r.Expect.entry(), len("- ")))
	}
	return text.String()
}

func numberOrWord(value string) string {
	if _, err := strconv.Atoi(value); err == nil {
		return value
	}
	return readable.Word(value)
}
