package scenarios

import (
	"bytes"
	"fmt"
	"strconv"
)

// A Recording is a game that was played, to be saved as a scenario.
type Recording struct {
	Game string
	// Keys are the case's seed and settings.
	Keys   []Named[string]
	Input  []string
	Expect Expectation
}

// YAML returns the recording as a scenario file with one case.
func (r Recording) YAML() []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "game: %s\ncases:\n  - name: recorded\n", r.Game)
	for _, key := range r.Keys {
		fmt.Fprintf(&text, "    %s: %s\n", key.Name, numberOrWord(key.Value))
	}

	if len(r.Input) == 0 {
		text.WriteString("    input: []\n")
	} else {
		text.WriteString("    input:\n")
	}
	for _, line := range r.Input {
		fmt.Fprintf(&text, "      - %s\n", readable.Quote(line))
	}

	if r.Expect.Empty() {
		text.WriteString("    expect:\n")
	} else {
		text.WriteString(readable.Block(r.Expect.entry(), caseIndent))
	}
	return text.Bytes()
}

func numberOrWord(value string) string {
	if _, err := strconv.Atoi(value); err == nil {
		return value
	}
	return readable.Word(value)
}
