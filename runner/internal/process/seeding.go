package process

import (
	"bytes"
	"slices"

	"playmark/games"
)

// generatorSymbols are parts of the names by which a binary seeds a generator of the C or the C++ library.
var generatorSymbols = []string{"srand", "rand_r", "_engineI"}

var seedingInSource = games.LazyPattern(`(?i)seed|srand|Random\([^)]`)

// seedsItself says whether the program may make a seed out of its pid or the fractions of a second. Even a natural run
// must not change those: with another seed it would be another run, and its passing would prove nothing.
func (p *program) seedsItself() bool {
	for _, source := range p.sources {
		if seedingInSource().MatchString(source) {
			return true
		}
	}
	return slices.ContainsFunc(generatorSymbols, func(name string) bool { return bytes.Contains(p.binary, []byte(name)) })
}
