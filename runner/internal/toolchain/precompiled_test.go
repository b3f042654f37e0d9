package toolchain

import (
	"errors"
	"slices"
	"testing"
)

func TestAHeaderIsPrecompiledOnceFromTheSecondRequest(t *testing.T) {
	var headers precompiledHeaders
	made := 0
	works := func() error {
		made++
		return nil
	}
	fails := func() error { return errors.New("no") }

	var good, bad []bool
	for range 3 {
		good = append(good, headers.ready("good", works))
		bad = append(bad, headers.ready("bad", fails))
	}
	if made != 1 || !slices.Equal(good, []bool{false, true, true}) || slices.Contains(bad, true) {
		t.Errorf("made %d times; ready %v, and after a failure %v", made, good, bad)
	}
}
