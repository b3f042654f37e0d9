package reports

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// Table draws text in a table that fits the terminal, wrapping the widest columns if it must.
func (t Terminal) Table(header []string, rows [][]string) string {
	return t.fit(table{header: header, rows: rows})
}

// A table is text in rows and columns.
type table struct {
	header []string
	rows   [][]string
	// colors gives the colour of each cell that holds just one of its keys.
	colors map[string]color
}

func (tab *table) add(row ...string) {
	tab.rows = append(tab.rows, row)
}

func (tab *table) dropColumn(column int) {
	tab.header = slices.Delete(tab.header, column, column+1)
	for i, row := range tab.rows {
		tab.rows[i] = slices.Delete(row, column, column+1)
	}
}

// mapCells returns a copy in which every cell, the header's too, has been rewritten.
func (tab table) mapCells(rewrite func(column int, text string) string) table {
	mapRow := func(row []string) []string {
		cells := make([]string, len(row))
		for column, text := range row {
			cells[column] = rewrite(column, text)
		}
		return cells
	}

	mapped := table{header: mapRow(tab.header), colors: tab.colors}
	for _, row := range tab.rows {
		mapped.add(mapRow(row)...)
	}
	return mapped
}

// fit draws a table of anybody's text within the terminal's width.
func (t Terminal) fit(tab table) string {
	tab = tab.mapCells(func(_ int, text string) string { return SafeLine(text) })

	widths := tab.columnWidths()
	narrowWidest(widths, t.width()-frameWidth(len(widths)))

	tab = tab.mapCells(func(column int, text string) string {
		text = wrap(text, widths[column])
		if c, ok := tab.colors[text]; ok {
			return t.paint(c, text)
		}
		return text
	})
	return tab.draw()
}

func (tab table) columnWidths() []int {
	widths := make([]int, len(tab.header))
	for _, row := range append([][]string{tab.header}, tab.rows...) {
		for column, text := range row {
			widths[column] = max(widths[column], narrow.StringWidth(text))
		}
	}
	return widths
}

// frameWidth is what the rules and the padding take, as in "│ a │ b │".
func frameWidth(columns int) int {
	return 3*columns + 1
}

const minColumnWidth = 3

// narrowWidest takes from the widest column again and again, until all fit in the room or none can give more.
func narrowWidest(widths []int, room int) {
	total := 0
	for _, width := range widths {
		total += width
	}

	for ; total > room; total-- {
		widest := slices.Index(widths, slices.Max(widths))
		if widths[widest] <= minColumnWidth {
			return
		}
		widths[widest]--
	}
}

// draw takes cells that are safe and that fit. The library's own rewriting of cells is turned off.
func (tab table) draw() string {
	var out strings.Builder
	writer := tablewriter.NewTable(&out,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{Symbols: tw.NewSymbols(tw.StyleLight)})),
		tablewriter.WithEastAsian(tw.Off),
		tablewriter.WithTrimSpace(tw.Off),
		tablewriter.WithTrimTab(tw.Off),
		tablewriter.WithTrimLine(tw.Off),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
	)

	// These fail only on cells that are not strings or on a writer that fails.
	writer.Header(tab.header)
	writer.Bulk(tab.rows)
	writer.Render()
	return out.String()
}
