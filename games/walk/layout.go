package walk

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

func (s session) layoutFindings() []games.Finding {
	var found []games.Finding
	note := func(code, message string) {
		found = append(found, games.Finding{Code: code, Message: message})
	}

	if len(s.grids) > 1 && s.Ending == games.Exited {
		note(extraGrids, fmt.Sprintf("The program prints %d grids, not only the final one.", len(s.grids)))
	}
	if s.grid.lowerCase {
		note(games.LayoutCase, "The walk is in lower-case letters.")
	}
	if s.grid.marker != empty {
		note(emptyCells, fmt.Sprintf("Unvisited cells hold %q.", s.grid.marker))
	}
	if strings.Count(s.Screen, "\t") >= size*(size-1) || slices.ContainsFunc(s.grid.lines, s.grid.isSpacedOddly) {
		note(games.LayoutSpacing, "The rows are not printed as cells with one blank between them.")
	}
	if s.hasExtraText() {
		note(games.LayoutExtraText, "The program prints more than the prompt and the array.")
	}
	return found
}

// hasExtraText allows a line for each prompt.
func (s session) hasExtraText() bool {
	lines := s.otherLines
	if s.askedForMore() && s.Ending == games.Exited {
		responses := s.Responses()
		lines += countWordy(readRows(strings.Split(responses[len(responses)-1], "\n")))
	}
	return lines > len(s.player.History)
}

func (g grid) isSpacedOddly(line string) bool {
	line = strings.TrimRight(line, " ")
	blanks := g.width() - 1
	return len([]rune(line)) != g.width()+blanks || strings.Count(line, " ") != blanks
}
