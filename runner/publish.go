package runner

import (
	"context"

	"playmark/runner/internal/publish"
)

// A Publish writes the copy of a suite that students may have.
type Publish struct {
	Suite, Out string
	NoSandbox  bool
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	Observer Observer
}

// Run returns the path of the copy.
func (p Publish) Run(ctx context.Context) (string, error) {
	encoding, err := namedEncoding(p.Encoding)
	if err != nil {
		return "", err
	}
	options := publish.Options{
		Suite:     p.Suite,
		Out:       p.Out,
		NoSandbox: p.NoSandbox,
		Encoding:  encoding,
		Observer:  p.Observer,
	}
	return publish.Run(ctx, options)
}
