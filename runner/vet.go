package runner

import (
	"context"

	"playmark/reports"
	"playmark/runner/internal/vet"
)

// A Vet tests a suite: whether it is sound, and which slips in its reference solution it does not notice.
type Vet struct {
	Suite string
	// Changes is how many slips are tried at most, and Jobs how many at once. Both are 0 for the usual number.
	Changes, Jobs int
	NoSandbox     bool
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	Observer Observer
}

// Run reports an unsound suite in its result, and not as an error.
func (v Vet) Run(ctx context.Context) (*reports.Vetting, error) {
	encoding, err := namedEncoding(v.Encoding)
	if err != nil {
		return nil, err
	}
	return vet.Run(ctx, vet.Options{
		Suite:     v.Suite,
		Changes:   v.Changes,
		Jobs:      v.Jobs,
		NoSandbox: v.NoSandbox,
		Encoding:  encoding,
		Observer:  v.Observer,
	})
}
