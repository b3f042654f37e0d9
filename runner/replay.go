package runner

import (
	"context"

	"playmark/reports"
	"playmark/runner/internal/replay"
)

// A Replay plays scenarios through the engines, or through a real program.
type Replay struct {
	// Paths are scenario files and folders. Without any, the bundled scenarios are played.
	Paths []string
	Only  []string
	// Out is where screens and files are saved, if anywhere.
	Out string
	// Show adds every transcript to the result; ShowShort only the short ones of which nothing was expected.
	Show, ShowShort bool
	Update          bool
	Jobs            int
	// Program is a binary or a source file to play in place of the engines.
	Program   string
	NoSandbox bool
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	Observer Observer
}

// Run plays the cases and hands the result to report, outside which its screens cannot be read.
// Nothing is played if there is a mistake in any file.
func (r Replay) Run(ctx context.Context, report func(reports.Replay) error) error {
	encoding, err := namedEncoding(r.Encoding)
	if err != nil {
		return err
	}
	options := replay.Options{
		Paths:     r.Paths,
		Only:      r.Only,
		Out:       r.Out,
		Show:      r.Show,
		ShowShort: r.ShowShort,
		Update:    r.Update,
		Jobs:      r.Jobs,
		Program:   r.Program,
		NoSandbox: r.NoSandbox,
		Encoding:  encoding,
		Observer:  r.Observer,
	}
	return replay.Run(ctx, options, report)
}
