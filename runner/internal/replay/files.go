package replay

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// DefaultOut is the folder for results unless another is named. It is never searched for scenarios.
const DefaultOut = "playmark-out"

// loadScenarios loads files and folders, or the bundled scenarios if there are none.
func loadScenarios(paths []string, out string, options scenarios.Options) ([]*scenarios.File, error) {
	if len(paths) == 0 {
		return scenarios.Bundled()
	}
	l := loader{out: out, options: options, seen: map[string]bool{}}
	var mistakes []error
	for _, operand := range paths {
		mistakes = append(mistakes, l.loadOperand(operand))
	}
	return l.files, errors.Join(mistakes...)
}

// A loader loads each file once, however often it is named.
type loader struct {
	out     string
	options scenarios.Options
	seen    map[string]bool
	files   []*scenarios.File
}

func (l *loader) loadOperand(operand string) error {
	names, err := l.scenarioFiles(operand)
	mistakes := []error{err}
	hasCases := false
	for _, name := range names {
		key := safefile.Canonical(name)
		if l.seen[key] {
			hasCases = true
			continue
		}
		l.seen[key] = true

		file, err := scenarios.Load(name, l.options)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		l.files = append(l.files, file)
		hasCases = hasCases || len(file.Cases()) > 0
	}
	if err := errors.Join(mistakes...); err != nil || hasCases {
		return err
	}
	return games.Place{File: operand}.Mistakef(
		"no case to replay here (scenario files end in .yaml or .yml and have cases)")
}

func (l *loader) scenarioFiles(operand string) ([]string, error) {
	if info, err := os.Stat(operand); err != nil || !info.IsDir() {
		return []string{operand}, nil
	}
	var names []string
	err := fs.WalkDir(os.DirFS(operand), ".", func(name string, entry fs.DirEntry, err error) error {
		full := filepath.Join(operand, name)
		switch {
		case err != nil:
			return games.Place{File: full}.Mistakef("%v", textfile.Cause(err))
		case name == ".":
		case entry.IsDir() && (isHidden(name) || l.isOutput(full)):
			return fs.SkipDir
		case !entry.IsDir() && !isHidden(name) && isYAML(name):
			names = append(names, full)
		}
		return nil
	})
	return names, err
}

func (l *loader) isOutput(dir string) bool {
	return filepath.Base(dir) == DefaultOut || safefile.Canonical(dir) == safefile.Canonical(l.out)
}

func isHidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }

func isYAML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}
