package jumble

import (
	"slices"

	"playmark/games"
)

// maxShrinkRuns bounds the work on a large dictionary, or a program that hangs.
const maxShrinkRuns = 60

// shrink drops puzzles and then words, in ever smaller chunks, as long as the finding stays.
func shrink(q quiz, f games.Finding, probe func(quiz) ([]games.Finding, error)) (games.Finding, error) {
	runs := 0
	for shrunk := true; shrunk; {
		shrunk = false
		for _, list := range []*[]string{&q.puzzles, &q.words} {
			for chunk := len(*list) / 2; chunk > 0; chunk /= 2 {
				for at := 0; at < len(*list) && chunk < len(*list) && runs < maxShrinkRuns; runs++ {
					whole := *list
					*list = slices.Concat(whole[:at], whole[min(at+chunk, len(whole)):])
					found, err := probe(q)
					if err != nil {
						return f, err
					}
					if i := slices.IndexFunc(found, func(g games.Finding) bool { return g.Code == f.Code }); i >= 0 {
						f, shrunk = found[i], true
					} else {
						*list, at = whole, at+chunk
					}
				}
			}
		}
	}
	return f, nil
}
