package grading

import (
	"path"

	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

// writeSources gives each student a folder with the files as they were handed in, for a tool that compares them.
func writeSources(dir string, class []scoring.Work) error {
	files := map[string][]byte{}
	for _, work := range class {
		for name, content := range work.Files {
			files[path.Join(store.StudentsFolder(work.ID), name)] = content
		}
	}
	return safefile.WriteNew(dir, files)
}
