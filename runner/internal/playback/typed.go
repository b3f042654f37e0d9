package playback

import (
	"math"
	"sort"
	"strings"
)

// seedAt returns the seed that printed a line of the screen.
func (p *Playback) seedAt(line int) uint32 {
	earlierRuns := sort.Search(len(p.linesAfter)-1, func(run int) bool { return int(p.linesAfter[run]) >= line })
	for seed := range p.Case.Seeds.All() {
		if earlierRuns == 0 {
			return seed
		}
		earlierRuns--
	}
	return 0
}

// typedUpTo returns the input that led to a line of the screen.
func (p *Playback) typedUpTo(line int) []string {
	if len(p.linesAfter) > 1 {
		return p.linesFor(p.seedAt(line))
	}
	var typed []string
	echoLine, counted := 1, 0
	for _, input := range p.Last.Typed {
		echoLine += strings.Count(p.Last.Screen[counted:input.Offset], "\n")
		counted = input.Offset
		if echoLine > line && !p.Case.NoEcho {
			break
		}
		typed = append(typed, input.Line)
	}
	return typed
}

// allTyped returns the input of the last run.
func (p *Playback) allTyped() []string { return p.typedUpTo(math.MaxInt32) }
