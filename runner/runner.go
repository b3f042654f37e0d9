// Package runner replays scenarios and marks programs.
//
// It has a type or a function for each command. Fill in the type's fields and call its Run method:
// [Replay] is the run command, and [Grade], [Check], [Report], [Publish] and [Play] are those of their names.
// An error that is a [playmark/games.Mistake] lies in what the user gave; any other is a failure of playmark
// or of the machine.
//
// The work is done in the packages under internal, which docs/architecture.md describes.
package runner

import (
	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/replay"
	"playmark/scenarios"
)

// DefaultOut is the folder for results unless another is named.
const DefaultOut = replay.DefaultOut

// An Observer is told how work is going. Its methods may be called from several goroutines.
type Observer interface {
	Progress(done, total int)
	// Say passes on a warning or a remark.
	Say(message string)
}

func namedEncoding(name string) (textfile.Encoding, error) {
	encoding, err := textfile.Named(name)
	if err != nil {
		return encoding, games.Mistakef("--encoding: %v", err)
	}
	return encoding, nil
}

func loadSuite(name, encodingName string, observer Observer) (*scenarios.Suite, error) {
	encoding, err := namedEncoding(encodingName)
	if err != nil {
		return nil, err
	}
	return marking.LoadSuite(name, encoding, observer)
}
