// Package starters holds what the init command writes: a suite and a small class for each game.
//
// A game's folder has a model solution and a class.tsv. Each line of that is a student: an id, the solution's
// file name and, unless the student's program is correct, a text of the solution and what replaces it.
// A game without a bundled suite has its suite.yaml there too, and the scripts that it names.
package starters

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"strings"

	"playmark/games/all"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

//go:embed custom generated guess jumble swap walk
var folders embed.FS

const suiteFile = "suite.yaml"

// Names returns the games, and the starters that show a kind of custom suite.
func Names() []string { return append(all.Names(), "generated", "guess") }

// Write puts a starter into dir, and overwrites nothing.
func Write(name, dir string) error {
	files, err := Files(name)
	if err != nil {
		return err
	}
	return safefile.WriteNew(dir, files)
}

// Files returns a game's starter, by the names that its files get.
func Files(game string) (map[string][]byte, error) {
	files := map[string][]byte{}
	if bundled, err := scenarios.BundledSuite(game); err == nil {
		files[suiteFile] = bundled.Saved
	}
	ownSuite, _ := fs.ReadFile(folders, path.Join(game, suiteFile))
	scripts, _ := fs.Glob(folders, path.Join(game, "*.star"))
	for _, script := range scripts {
		files[path.Base(script)], _ = fs.ReadFile(folders, script)
	}
	class, _ := fs.ReadFile(folders, path.Join(game, "class.tsv")) // a game may come without a class

	for line := range strings.Lines(string(class)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		id, name, change := fields[0], fields[1], fields[2:]
		solution, err := fs.ReadFile(folders, path.Join(game, name))
		if err != nil {
			return nil, err
		}
		files[path.Join("class", id, name)] = changed(solution, change)
		if ownSuite != nil {
			files[suiteFile] = ownSuite
			files["solution"+path.Ext(name)] = solution
		}
	}
	return files, nil
}

func changed(solution []byte, change []string) []byte {
	if len(change) != 2 {
		return solution
	}
	return bytes.Replace(solution, []byte(change[0]), []byte(change[1]), 1)
}
