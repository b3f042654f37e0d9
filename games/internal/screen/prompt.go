package screen

import (
	"regexp"
	"strings"
	"sync"
)

// Prompt returns the last line of output that is not blank, in lower case.
func Prompt(output string) string {
	lines := Lines(output[max(len(output)-2000, 0):])
	for i := len(lines) - 1; i >= 0; i-- {
		if line := strings.TrimSpace(lines[i]); line != "" {
			return strings.ToLower(line)
		}
	}
	return ""
}

var prompts = sync.OnceValue(func() (p struct{ pause, question, yesNo *regexp.Regexp }) {
	p.pause = regexp.MustCompile(`(press|hit|push|tap)\W+(any|a key|the enter|enter|return|space)|any key|(enter|return)\W+to (continue|exit|start|begin|quit|close|go|play|try)`)
	p.question = regexp.MustCompile(`(and|then) (press|hit)|when (you.{1,4})?(done|finished)|seed|y\s*/\s*n`)
	p.yesNo = regexp.MustCompile(`\by(es)?\W{0,3}(/|or|,)\W{0,3}no?\b`)
	return p
})

// IsPause says whether a prompt only waits for a key.
func IsPause(prompt string) bool {
	return prompts().pause.MatchString(prompt) && !prompts().question.MatchString(prompt)
}

// IsYesNo says whether a prompt offers y and n.
func IsYesNo(prompt string) bool { return prompts().yesNo.MatchString(prompt) }
