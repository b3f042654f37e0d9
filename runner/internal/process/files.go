package process

import (
	"fmt"
	"maps"
	"path"

	"playmark/runner/internal/process/folders"
)

// overlay returns the files of both sets. Where they share a name, the upper one wins.
func overlay(lower, upper map[string]string) map[string]string {
	if len(lower) == 0 {
		return upper
	}
	both := maps.Clone(lower)
	maps.Copy(both, upper)
	return both
}

func totalSize(files map[string]string) int64 {
	var size int64
	for _, content := range files {
		size += int64(len(content))
	}
	return size
}

// changedFiles returns those of the paths that lie at the top of the working folder, and are not as they were given.
// It returns nil if there are none.
func changedFiles(work *folders.Working, paths []string, given map[string]string) (map[string]string, error) {
	var changed map[string]string
	for _, name := range paths {
		if path.Dir(name) != "." {
			continue
		}
		content, err := work.Read(name)
		if err != nil {
			return nil, fmt.Errorf("cannot read the program's file %q: %w", name, err)
		}

		before, wasGiven := given[name]
		if wasGiven && before == string(content) {
			continue
		}
		if changed == nil {
			changed = map[string]string{}
		}
		changed[name] = string(content)
	}
	return changed, nil
}
