//go:build linux

package isolation

import (
	"os"
	"testing"
	"time"
)

func TestParseStatIsNotMisledByTheName(t *testing.T) {
	const stat = "42 (a) S 9 (b) D 7 42 42 0 -1 0 100 0 0 0 1 2 3 4 20 0 5 0 1000 8192000 6 0 0\n"
	want := process{
		pid:      42,
		parent:   7,
		threads:  5,
		started:  1000,
		isActive: true,
		cpu:      100 * time.Millisecond,
		memory:   6 * int64(os.Getpagesize()),
	}
	if got, ok := parseStat(42, stat); !ok || got != want {
		t.Errorf("got %+v, %t, want %+v", got, ok, want)
	}

	for _, cut := range []string{"", "42 (a) S 9 42"} {
		if got, ok := parseStat(42, cut); ok {
			t.Errorf("%q: got %+v", cut, got)
		}
	}
}
