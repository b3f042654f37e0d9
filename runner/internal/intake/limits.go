package intake

import "fmt"

// The limits of one submission.
const (
	maxBytes        = 64 << 20
	maxEntries      = 5000
	maxArchiveDepth = 3
	maxSourceBytes  = 1 << 20
)

// tarLimits bound a tar archive, which has to be held in memory.
type tarLimits struct {
	bytes   int64
	entries int
}

var (
	submissionLimits = tarLimits{bytes: maxBytes, entries: maxEntries}
	downloadLimits   = tarLimits{bytes: 1 << 30, entries: 1_000_000}
)

// overLimit is the error of an archive that is sound, but too big.
type overLimit string

func (o overLimit) Error() string { return string(o) }

func tooLarge(limit int64) error {
	return overLimit(fmt.Sprintf("it unpacks to more than the limit of %d MiB", limit>>20))
}

func tooMany(limit int) error {
	return overLimit(fmt.Sprintf("it holds more than the limit of %d files", limit))
}
