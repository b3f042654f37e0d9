package grading

import (
	"maps"
	"path/filepath"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/sheet"
)

// ownOverridesFile is applied by itself if it lies in a results folder.
const ownOverridesFile = "overrides.csv"

// applyOverrides changes the results, and returns the rows that the folder must remember.
// They come from three places: the folders that are merged in, what this one remembers, and the files given now.
func (e edition) applyOverrides(results *reports.Results) ([]scoring.Override, error) {
	remembered, err := e.folder.Overrides()
	if err != nil {
		return nil, err
	}
	overrider := scoring.NewOverrider(results, e.observer.Say)

	others, err := e.overridesOfOthers(overrider)
	if err != nil {
		return nil, err
	}
	remembered, err = overrider.Import(remembered, others)
	if err != nil {
		return nil, err
	}
	inForce, err := overrider.Merge(remembered, readOverrides(e.folder.Path, e.overridesFiles))
	if err != nil {
		return nil, err
	}

	overrider.Apply(inForce)
	return inForce, nil
}

// overridesOfOthers returns the rows that are in force in each folder that is merged in, by its path from this one.
func (e edition) overridesOfOthers(overrider *scoring.Overrider) (map[string][]scoring.Override, error) {
	others := map[string][]scoring.Override{}
	for _, dir := range slices.Sorted(maps.Keys(e.importedOverrides)) {
		rows, err := overrider.Merge(e.importedOverrides[dir], readOverrides(dir, nil))
		if err != nil {
			return nil, err
		}
		others[safefile.RelativeTo(e.folder.Path, dir)] = rows
	}
	return others, nil
}

// readOverrides reads a folder's own file, if it has one, and then each of the others once.
func readOverrides(dir string, paths []string) []scoring.OverridesFile {
	own := filepath.Join(dir, ownOverridesFile)
	if safefile.Exists(own) {
		paths = append([]string{own}, paths...)
	}

	var files []scoring.OverridesFile
	isRead := map[string]bool{}
	for _, path := range paths {
		origin := safefile.RelativeTo(dir, path)
		if isRead[origin] {
			continue
		}
		isRead[origin] = true
		rows, err := readOverridesFile(path)
		files = append(files, scoring.OverridesFile{Origin: origin, Rows: rows, Err: err})
	}
	return files
}

func readOverridesFile(path string) ([]scoring.Override, error) {
	data, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return nil, games.Place{File: path}.Mistakef("%v", err)
	}
	return sheet.ReadOverrides(path, data)
}
