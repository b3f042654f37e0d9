package playback

import (
	"slices"
	"testing"
)

func TestWhichSeedsAreToBlame(t *testing.T) {
	for name, test := range map[string]struct {
		alone []string
		want  []uint32
	}{
		"the same complaint":       {[]string{"not random", "never won", "not random"}, []uint32{1}},
		"a complaint of its own":   {[]string{"", "game 1 is lost", ""}, []uint32{1}},
		"no seed will do alone":    {[]string{"too few games", "too few games"}, nil},
		"only together they fail":  {[]string{"", ""}, nil},
		"the checker cannot do it": {nil, nil},
	} {
		var verdicts []SeedVerdict
		for seed, complaint := range test.alone {
			verdict := SeedVerdict{Seed: uint32(seed)}
			if complaint != "" {
				verdict.Problems = []string{complaint}
			}
			verdicts = append(verdicts, verdict)
		}
		if got := ToBlame(verdicts, []string{"never won"}); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
