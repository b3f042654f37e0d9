package scenarios

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

// Digest identifies all that can change what a program is found to do: the scenario
// and its companions, but not comments, layout, or how findings are priced and shown.
//
// Results folders hold it, so every byte that goes into the hash is part of their format.
func (f *File) Digest(companions map[string][]byte) string {
	hash := sha256.New()
	for _, s := range f.Suites {
		digestSuite(hash, s)
	}
	for _, path := range sortedKeys(companions) {
		fmt.Fprintf(hash, "%q %x\n", path, sha256.Sum256(companions[path]))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func digestSuite(hash io.Writer, s *Suite) {
	for i := 0; i < len(s.node.Content); i += 2 {
		key := s.node.Content[i]
		value := s.node.Content[i+1]
		if roleAtTop(key.Value) != pricesOrShows {
			digestNode(hash, key)
			digestNode(hash, value)
		}
	}

	// This much of the rubric decides what is run.
	fmt.Fprintln(hash, "has a rubric:", len(s.Rubric) > 0, "is examined:", s.Examiner() != nil)
}

func digestNode(hash io.Writer, n *yaml.Node) {
	n = syntax.Resolve(n)
	fmt.Fprintf(hash, "%d %d %q\n", n.Kind, len(n.Content), n.Value)
	for _, child := range n.Content {
		digestNode(hash, child)
	}
}
