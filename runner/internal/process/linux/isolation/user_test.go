//go:build linux

package isolation

import "testing"

func TestWhetherAContainerHasTheUserNobody(t *testing.T) {
	tests := map[string]bool{
		"         0          0 4294967295\n": true,
		"0 1000 1\n1 100000 65536\n":         true,
		"0 100000 65534\n":                   false,
		"0 1000 1\n":                         false,
		"":                                   false,
	}
	for idMap, want := range tests {
		if got := mapsID(idMap, nobodyID); got != want {
			t.Errorf("%q: got %t", idMap, got)
		}
	}
}
