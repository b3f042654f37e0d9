package scenarios

import (
	"embed"
	"io/fs"
	"path"
)

//go:embed *.yaml suites/*.yaml
var bundle embed.FS

// Bundled returns the scenarios that come with playmark.
func Bundled() ([]*File, error) {
	names, err := fs.Glob(bundle, "*.yaml")
	if err != nil {
		return nil, err
	}

	var files []*File
	for _, name := range names {
		file, err := loadBundled(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// BundledSuite returns the suite that comes with a game, or an error that is [fs.ErrNotExist].
func BundledSuite(game string) (*File, error) {
	return loadBundled("suites/" + game + ".yaml")
}

// IsBundled says whether the file is part of playmark rather than on disk.
func (f *File) IsBundled() bool {
	return f.bundled
}

func loadBundled(name string) (*File, error) {
	data, err := bundle.ReadFile(name)
	if err != nil {
		return nil, err
	}
	file, err := Parse(path.Base(name), data, Options{})
	if err != nil {
		return nil, err
	}
	file.bundled = true
	return file, nil
}
