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

// score returns the marks, and the overrides that the folder must remember.
// Those come from three places: the folders that are merged in, what this one remembers, and the files given now.
func (e *edition) score(class []scoring.Work) (*reports.Results, []scoring.Override, error) {
	overrider, err := scoring.NewOverrider(e.run.Scheme, class, e.earlier.Rubric, e.observer.Say)
	if err != nil {
		return nil, nil, err
	}
	rows, err := e.overrides(overrider)
	if err != nil {
		return nil, nil, err
	}
	return overrider.Apply(rows), rows, nil
}

func (e *edition) overrides(overrider *scoring.Overrider) ([]scoring.Override, error) {
	remembered, err := e.folder.Overrides()
	if err != nil {
		return nil, err
	}
	others, err := e.overridesOfOthers(overrider)
	if err != nil {
		return nil, err
	}
	remembered, err = overrider.Import(remembered, others)
	if err != nil {
		return nil, err
	}
	return overrider.Merge(remembered, e.readOverrides(e.folder.Path, e.overridesFiles))
}

// overridesOfOthers returns the rows that are in force in each folder that is merged in, by its path from this one.
func (e *edition) overridesOfOthers(overrider *scoring.Overrider) (map[string][]scoring.Override, error) {
	others := map[string][]scoring.Override{}
	for _, dir := range slices.Sorted(maps.Keys(e.importedOverrides)) {
		rows, err := overrider.Merge(e.importedOverrides[dir], e.readOverrides(dir, nil))
		if err != nil {
			return nil, err
		}
		others[safefile.RelativeTo(e.folder.Path, dir)] = rows
	}
	return others, nil
}

// readOverrides reads a folder's own file, if it has one, and then each of the others once.
func (e *edition) readOverrides(dir string, paths []string) []scoring.OverridesFile {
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
		rows, err := e.readOverridesFile(path)
		files = append(files, scoring.OverridesFile{Origin: origin, Rows: rows, Err: err})
	}
	return files
}

func (e *edition) readOverridesFile(path string) ([]scoring.Override, error) {
	data, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return nil, games.Place{File: path}.Mistakef("%v", err)
	}
	read, err := sheet.ReadOverrides(path, data, e.encoding)
	if read.IsGuessed {
		sayf(e.observer, "warning: %s: %s", path, textfile.LatinWarning)
	}
	return read.Rows, err
}
