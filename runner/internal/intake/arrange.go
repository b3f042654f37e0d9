package intake

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

var looksLikeCXX = games.LazyPattern(`#\s*include\s*<[a-z_/+]+>|using\s+namespace`)

// arrange lays the files out for building: without the folders round the project, and under names that tools know.
func (w Wanted) arrange(main string, files map[string][]byte) Program {
	program := Program{Files: map[string][]byte{}, Names: map[string]string{}}
	outermost := commonFolder(slices.Collect(maps.Keys(files)))
	root := w.rootFolder(main, outermost, files)

	// The project's own files come first, and so keep their names against those from round it.
	names := slices.Sorted(maps.Keys(files))
	isInProject := func(name string) bool { return isInside(root, name) }
	for _, original := range slices.Concat(only(names, isInProject), without(names, isInProject)) {
		name := strings.TrimPrefix(original, outermost+"/")
		if isInProject(original) {
			name = strings.TrimPrefix(original, root+"/")
		}
		name = nameForTools(name, files[original])

		if original == main {
			name = w.mainPath(name, root, files)
			program.Main = name
		} else if program.clashes(name) || w.isStaleProduct(original, files) {
			continue
		}

		program.Files[name] = files[original]
		if path.Base(name) != path.Base(original) {
			program.Names[path.Base(name)] = path.Base(original)
		}
	}
	w.renameJavaClass(&program)
	return program
}

// clashes says whether a path is taken, or leads through a file, or is a folder.
func (p Program) clashes(name string) bool {
	for other := range p.Files {
		if other == name || isInside(other, name) || isInside(name, other) {
			return true
		}
	}
	return false
}

// rootFolder is where the project is built and run.
func (w Wanted) rootFolder(main, outermost string, files map[string][]byte) string {
	if w.isC() {
		return outermost
	}
	if folder, found := w.folderOfBuildScript(main, files); found {
		return folder
	}

	root := path.Dir(main)
	if named := w.pathInCommands(); named != "" {
		// The main file will have that path, and its neighbours stay beside it if the student has those folders.
		for folder := path.Dir(named); folder != "." && path.Base(folder) == path.Base(root); folder = path.Dir(folder) {
			root = path.Dir(root)
		}
		return root
	}
	for folder := root; folder != path.Dir(folder); folder = path.Dir(folder) {
		if w.expectsFolder(path.Base(folder)) {
			root = path.Dir(folder)
		}
	}
	return root
}

// folderOfBuildScript returns the outermost folder round the main file that has a Makefile, if the commands use one.
func (w Wanted) folderOfBuildScript(main string, files map[string][]byte) (string, bool) {
	if !w.runsMake() {
		return "", false
	}
	var folders []string
	for name := range files {
		if toolchain.IsBuildScript(name) && isInside(path.Dir(name), main) {
			folders = append(folders, path.Dir(name))
		}
	}
	return commonFolderOf(folders), folders != nil
}

// expectsFolder says whether the teacher's commands or Makefile look for files in a folder of that name.
func (w Wanted) expectsFolder(folder string) bool {
	isItsPath := func(word string) bool { return strings.Contains("/"+word, "/"+folder+"/") && !path.IsAbs(word) }
	if slices.ContainsFunc(strings.Fields(w.Commands), isItsPath) {
		return true
	}
	for name, content := range w.Support {
		if toolchain.IsBuildScript(name) && slices.Contains(namesIn(string(content)), folder) {
			return slices.Contains(sourceFolders, folder) || bytes.Contains(content, []byte(folder+"/"))
		}
	}
	return false
}

// sourceFolders may stand in a Makefile without a slash, as in SRCDIR = src. Other names are as likely a target's.
var sourceFolders = []string{"src", "source", "sources", "lib"}

// pathInCommands returns the path by which the commands know the main file, if they name it.
func (w Wanted) pathInCommands() string {
	for _, named := range w.codeInCommands() {
		if path.Base(named) == w.mainName() && !isOutside(strings.Split(named, "/")[0]) {
			return named
		}
	}
	return ""
}

// mainPath gives the main file the name by which the suite's commands know it.
func (w Wanted) mainPath(name, root string, files map[string][]byte) string {
	if w.isC() {
		if w.wantsHeader() && toolchain.IsHeader(name) && w.FileName != "" {
			return path.Join(path.Dir(name), w.FileName) // the teacher's driver includes it
		}
		return name
	}

	_, hasOwnScript := w.folderOfBuildScript(path.Join(root, name), files)
	if hasOwnScript && !slices.ContainsFunc(slices.Collect(maps.Keys(w.Support)), toolchain.IsBuildScript) {
		return name // the student's Makefile knows it by this one
	}
	return cmp.Or(w.pathInCommands(), path.Join(path.Dir(name), cmp.Or(w.mainName(), path.Base(name))))
}

// isStaleProduct is true of what the student's own build left behind, which make might take for up to date.
func (w Wanted) isStaleProduct(name string, files map[string][]byte) bool {
	if !w.runsMake() {
		return false
	}
	if path.Ext(name) != ".o" && path.Ext(name) != ".d" {
		return isProgramOfAnySystem(files[name])
	}
	for other := range files {
		if toolchain.IsSource(other) && stem(path.Base(other)) == stem(path.Base(name)) {
			return true
		}
	}
	return false
}

func isProgramOfAnySystem(content []byte) bool {
	const machO, windows = "\xcf\xfa\xed\xfe", "MZ\x90\x00"
	isForeign := bytes.HasPrefix(content, []byte(machO)) || bytes.HasPrefix(content, []byte(windows))
	return isForeign || toolchain.IsExecutable(content)
}

// commonFolder returns the innermost folder that holds all of these files.
func commonFolder(files []string) string {
	var folders []string
	for _, name := range files {
		folders = append(folders, path.Dir(name))
	}
	return commonFolderOf(folders)
}

func commonFolderOf(folders []string) string {
	if len(folders) == 0 {
		return "."
	}
	common := folders[0]
	for _, folder := range folders {
		for folder != common && !isInside(common, folder) && common != path.Dir(common) {
			common = path.Dir(common)
		}
	}
	return common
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
