package beam

import (
	"slices"

	"playmark/games/swap/internal/geometry"
)

// rowByRow brings the numbers home one at a time. It always succeeds, and so bounds the search.
func rowByRow(homes Arrangement) []geometry.Pair {
	var swaps []geometry.Pair
	for home := range geometry.Cells {
		cell := slices.Index(homes[:], uint8(home))
		for cell != home {
			next := stepTowards(cell, home)
			swaps = append(swaps, geometry.Pair{From: min(cell, next), To: max(cell, next)})
			homes[cell], homes[next] = homes[next], homes[cell]
			cell = next
		}
	}
	return swaps
}

// stepTowards goes sideways first and then up, which passes no cell before home.
func stepTowards(cell, home int) int {
	column, homeColumn := cell%geometry.Side, home%geometry.Side
	switch {
	case column < homeColumn:
		return cell + 1
	case column > homeColumn:
		return cell - 1
	}
	return cell - geometry.Side
}
