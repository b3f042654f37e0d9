package swap

import (
	"strconv"
	"strings"
)

// draw shows each number in a box, with the numbers of the rows and columns beside them.
func (b Board) draw() string {
	var texts [cells]string
	width := 4
	for cell, number := range b {
		texts[cell] = strconv.Itoa(number)
		width = max(width, len(texts[cell]))
	}
	blanks := strings.Repeat(" ", width+2)
	rule := "  +" + strings.Repeat(strings.Repeat("-", width+2)+"+", side) + "\n"

	var out strings.Builder
	out.WriteString(" ")
	for column := range side {
		out.WriteString(blanks + strconv.Itoa(column+1))
	}
	out.WriteString("\n" + rule)

	for row := range side {
		out.WriteString(strconv.Itoa(row+1) + " |")
		for _, text := range texts[row*side : (row+1)*side] {
			padding := blanks[:width+1-len(text)]
			out.WriteString(padding + text + " |")
		}
		out.WriteString("\n" + rule)
	}
	return out.String()
}
