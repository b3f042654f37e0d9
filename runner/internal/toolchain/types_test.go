package toolchain

import (
	"testing"

	"playmark/games"
)

func TestTypeIsSpelledFromTheOutsideIn(t *testing.T) {
	var grid typeShape
	grid.addIndirection("*")
	grid.addTypedef("Row")
	grid.addTypedef("Cells")
	grid.addArray([]int{10})
	want := games.Type{Spelling: "Row *", Resolved: "char (*)[10]", Indirections: 1, Row: 10}
	if got := grid.around("char"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	var variable typeShape
	variable.addIndirection("*")
	variable.addArray([]int{3, variableLength})
	want = games.Type{Spelling: "int (*)[3][]", Resolved: "int (*)[3][]", Indirections: 1, Row: -1}
	if got := variable.around("int"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	var text typeShape
	text.addIndirection("&")
	want = games.Type{Spelling: "string &", Resolved: "string &", Indirections: 1}
	if got := text.around("basic_string<char, std::allocator<char> >"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
