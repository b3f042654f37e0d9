package answers

import (
	"maps"
	"slices"
	"strings"
)

// isSameGrid says whether two pictures have the same numbers in the same columns, as two calendars do that differ
// only in how wide a day is.
func isSameGrid(want, got []stretch) bool {
	hasColumns := func(row stretch) bool { return len(row.all()) > 1 }
	if len(want) != len(got) || !slices.ContainsFunc(want, hasColumns) {
		return false
	}
	isSameNumber := func(a, b token) bool { return a.kind == number && a.key == b.key }
	for i := range want {
		if !slices.EqualFunc(want[i].all(), got[i].all(), isSameNumber) {
			return false
		}
	}
	for _, edge := range edges {
		for _, ownEdge := range edges {
			if columnsCorrespond(columnsOf(want, edge), columnsOf(got, ownEdge)) {
				return true
			}
		}
	}
	return false
}

// edges are the two sides that a column may be aligned on.
var edges = []func(token) int32{
	func(t token) int32 { return t.start },
	func(t token) int32 { return t.end },
}

// columnsOf returns where a terminal shows each token.
func columnsOf(rows []stretch, edge func(token) int32) []int {
	const tabStop = 8
	var columns []int
	for _, row := range rows {
		for _, t := range row.all() {
			column := 0
			for part := range strings.SplitAfterSeq(row.text[:edge(t)], "\t") {
				column += len(part)
				if strings.HasSuffix(part, "\t") {
					column = (column + tabStop - 1) / tabStop * tabStop
				}
			}
			columns = append(columns, column)
		}
	}
	return columns
}

// columnsCorrespond says whether each column of one picture is one of the other, in the same order.
func columnsCorrespond(want, got []int) bool {
	own := map[int]int{}
	for i, column := range want {
		if known, isKnown := own[column]; isKnown && known != got[i] {
			return false
		}
		own[column] = got[i]
	}
	previous := -1
	for _, column := range slices.Sorted(maps.Keys(own)) {
		if own[column] <= previous {
			return false
		}
		previous = own[column]
	}
	return true
}
