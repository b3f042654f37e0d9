package grading

import (
	"os"
	"path/filepath"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/scoring"
)

const maxResultsMiB = 1024

// ReadResults reads a results.json, given either that file or its folder.
func ReadResults(path string) (*reports.Results, error) {
	info, err := os.Stat(path)
	isFile := err == nil && !info.IsDir()
	if !isFile {
		path = filepath.Join(path, resultsFile)
	}

	at := games.Place{File: path}
	data, err := textfile.Read(path, maxResultsMiB)
	if err != nil {
		return nil, at.Mistakef("%v", err)
	}
	results, err := reports.ReadResults(data)
	if err != nil {
		return nil, at.Mistakef("%v", err)
	}
	if results.Format != scoring.ResultsFormat {
		return nil, at.Mistakef("these are no results of format %d", scoring.ResultsFormat)
	}
	return results, nil
}
