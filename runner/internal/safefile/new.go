package safefile

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"playmark/games"
)

// WriteNew writes all the files into a folder, or none if a different one is in the way.
func WriteNew(dir string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	var obstacles []error
	for _, name := range names {
		obstacles = append(obstacles, checkFree(filepath.Join(dir, name), files[name]))
	}
	if err := errors.Join(obstacles...); err != nil {
		return err
	}

	for _, name := range names {
		if err := Write(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func checkFree(path string, content []byte) error {
	if !Exists(path) || Holds(path, content) {
		return nil
	}
	return games.Place{File: path}.Mistakef(
		"this file is already there, and will not be overwritten; remove it, or choose another folder")
}

// Holds says whether a file has exactly this content.
func Holds(path string, content []byte) bool {
	present, _ := os.ReadFile(path)
	return bytes.Equal(present, content)
}
