package intake

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
)

var looksLikeCXX = games.LazyPattern(`#\s*include\s*<[a-z_/+]+>|using\s+namespace`)

// arrange lays the files out for building: without the folders round the program, and under names that tools know.
func (w Wanted) arrange(main string, files map[string][]byte) Program {
	program := Program{Files: map[string][]byte{}, Names: map[string]string{}}
	root := w.rootFolder(main, files)
	for _, original := range slices.Sorted(maps.Keys(files)) {
		if !isInside(root, original) {
			continue
		}
		name := nameForTools(strings.TrimPrefix(original, root+"/"), files[original])

		if original == main {
			if !w.isC() {
				name = cmp.Or(w.mainName(), name) // the suite's commands know it by no other
			}
			program.Main = name
		} else if _, isTaken := program.Files[name]; isTaken {
			continue
		}

		program.Files[name] = files[original]
		if path.Base(name) != path.Base(original) {
			program.Names[path.Base(name)] = path.Base(original)
		}
	}
	return program
}

// rootFolder is that of the main file. For C it widens until it holds every file, as with src/ and include/.
func (w Wanted) rootFolder(main string, files map[string][]byte) string {
	root := path.Dir(main)
	if !w.isC() {
		return root
	}
	for name := range files {
		for !isInside(root, name) {
			root = path.Dir(root)
		}
	}
	return root
}

func isInside(folder, name string) bool {
	return folder == "." || strings.HasPrefix(name, folder+"/")
}

// nameForTools mends a name. The ending .C means C++ to a compiler, but is mostly a slip for .c.
func nameForTools(name string, content []byte) string {
	if path.Ext(name) == ".C" && looksLikeCXX().Match(content) {
		return strings.TrimSuffix(name, ".C") + ".cpp"
	}
	return mended(name)
}
