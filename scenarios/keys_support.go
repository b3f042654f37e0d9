package scenarios

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games/textfile"
)

// Every run starts with the support files, so they have to fit a working folder many times over.
const (
	maxSupportFiles = 500
	maxSupportMiB   = 64
)

var supportField = field[Marking]{
	name: "support_files",
	help: "Your headers, drivers, libraries, Makefiles and data, as files or folders. " +
		"They join every build, and win over a student's file of that name.",
	shape: "list",
	role:  changesFindings,
	read:  readSupportFiles,
}

// A supportEntry is one item of support_files: a file, or a folder of them.
type supportEntry struct {
	// name is its path in a program's folder, and the keys of files are such paths too.
	name  string
	files map[string][]byte
}

func readSupportFiles(l *loader, m *Marking, p pair) {
	items := []pair{p}
	if p.value.Kind == yaml.SequenceNode {
		items = l.sequence(p)
	}

	support := map[string][]byte{}
	for _, item := range items {
		entry := l.supportEntry(item)
		for name := range entry.files {
			if _, isTaken := support[name]; isTaken {
				l.wrong(item.value, "support_files has %s twice", name)
			}
		}
		maps.Copy(support, entry.files)
		l.file.supportEntries[item] = entry
	}

	if len(support) > maxSupportFiles || sizeOf(support) > maxSupportMiB<<20 {
		l.wrong(p.value, "support_files takes at most %d files and %d MiB", maxSupportFiles, maxSupportMiB)
	}
	m.Toolchain.Support = support
}

func (l *loader) supportEntry(item pair) supportEntry {
	written := l.text(item)
	entry := supportEntry{name: supportName(written), files: map[string][]byte{}}
	if written == "" || l.options.RubricOnly {
		return entry
	}
	if entry.name == "." || entry.name == ".." {
		l.wrong(item.value, "%s holds the suite itself, which students must not see; name the files in it", written)
		return entry
	}

	for _, below := range filesBelow(l.file.Resolve(written)) {
		source := path.Join(withSlashes(written), below)
		data, err := textfile.Read(l.file.Resolve(source), maxSupportMiB)
		if err != nil {
			l.wrong(item.value, "cannot read %s: %v", source, err)
			continue
		}
		l.file.Attachments[source] = data
		entry.files[path.Join(entry.name, below)] = data
		if sizeOf(entry.files) > maxSupportMiB<<20 {
			break
		}
	}
	return entry
}

// supportName keeps the folders of a path within the suite's folder. Of any other path it keeps the last name.
func supportName(written string) string {
	name := path.Clean(withSlashes(written))
	if filepath.IsLocal(name) {
		return name
	}
	return path.Base(name)
}

// filesBelow lists a folder without its hidden files, up to one past the limit. For anything else it returns just ".".
func filesBelow(folder string) []string {
	var names []string
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		isLitter := name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__pycache__")
		switch {
		case len(names) > maxSupportFiles:
			return fs.SkipAll
		case isLitter && entry.IsDir():
			return fs.SkipDir
		case err != nil, !isLitter && !entry.IsDir():
			names = append(names, name) // reading it will say what is wrong
		}
		return nil
	})
	if names == nil {
		return []string{"."}
	}
	return names
}

func sizeOf(files map[string][]byte) int {
	size := 0
	for _, content := range files {
		size += len(content)
	}
	return size
}

// checkSupportFiles refuses a support file that would stand in for the students' own work.
func (l *loader) checkSupportFiles(s *Suite) {
	for item, entry := range l.file.supportEntries {
		for name := range entry.files {
			if path.Base(name) == s.FileName {
				l.wrong(item.value, "%s would replace the file that students hand in (see file_name)", name)
			}
		}
	}
}
