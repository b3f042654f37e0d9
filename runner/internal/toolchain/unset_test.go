package toolchain

import (
	"slices"
	"testing"

	"playmark/games"
)

func TestUnsetUsesHaveTheNamesOfTheSource(t *testing.T) {
	const warnings = `./a.c:3:9: warning: 'total' may be used uninitialized [-Wmaybe-uninitialized]
a.c:4:9: warning: variable 'total' is uninitialized when used here [-Wuninitialized]
a.c:5:1: warning: use of uninitialized value '*cells_13(D) + _3' [CWE-457]
a.c:6:1: warning: use of uninitialized value '*_3.next' [CWE-457]
a.c:7:1: warning: use of uninitialized value 'row_2[<unknown>]' [CWE-457]
driver.c:8:1: warning: 'ours' is used uninitialized [-Wuninitialized]
`
	want := []UnsetUse{
		{Name: "total", At: games.Place{File: "a.c", Line: 3}},
		{Name: "cells", At: games.Place{File: "a.c", Line: 5}, IsPointer: true},
		{Name: "row_2", At: games.Place{File: "a.c", Line: 7}},
	}
	if got := ReadUnsetUses(warnings, []string{"a.c"}); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
