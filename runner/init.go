package runner

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

//go:embed starters
var starters embed.FS

// Init writes a suite and a small class for a game into dir, and overwrites nothing.
// Each student of the class is the model solution with the one change that class.tsv gives.
func Init(game *games.Game, dir string) error {
	files := map[string][]byte{}
	if suite, err := scenarios.BundledSuite(game.Name); err == nil {
		files["suite.yaml"] = suite.Saved
	}
	starter, _ := fs.Sub(starters, path.Join("starters", game.Name))
	changes, _ := fs.ReadFile(starter, "class.tsv") // a game may come without a class
	for line := range strings.Lines(string(changes)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		id, name := fields[0], fields[1]
		model, err := fs.ReadFile(starter, name)
		if err != nil {
			return err
		}
		if suite, err := fs.ReadFile(starter, "suite.yaml"); err == nil {
			files["suite.yaml"], files["solution"+path.Ext(name)] = suite, model
		}
		if len(fields) == 4 {
			model = bytes.Replace(model, []byte(fields[2]), []byte(fields[3]), 1)
		}
		files[path.Join("class", id, name)] = model
	}
	return writeNew(dir, files)
}

// writeNew writes all the files, or none if a different one is in the way.
func writeNew(dir string, files map[string][]byte) (err error) {
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		target := filepath.Join(dir, name)
		if present, _ := os.ReadFile(target); exists(target) && !bytes.Equal(present, files[name]) {
			err = errors.Join(err, games.Place{File: target}.Mistakef("this file is already there, and will not be overwritten; remove it, or choose another folder"))
		}
	}
	for _, name := range names {
		if err == nil {
			err = safefile.Write(filepath.Join(dir, name), files[name])
		}
	}
	return err
}
