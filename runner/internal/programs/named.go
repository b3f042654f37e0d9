package programs

import (
	"bytes"
	"os"
	"path/filepath"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/process"
)

// ReadNamed reads what --program names: an executable, a source file with the headers beside it, or a folder.
func ReadNamed(path string, want intake.Wanted) (process.Files, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return readSources([]string{path}, want)
	}
	data, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return process.Files{}, games.Place{File: path}.Mistakef("%v", err)
	}

	isBinary := bytes.HasPrefix(data, []byte("\x7fELF"))
	startsItself := bytes.HasPrefix(data, []byte("#!")) && want.Commands == ""
	if isBinary || startsItself {
		return process.Files{Content: map[string][]byte{"program": data}, Main: "program", Executable: true}, nil
	}
	return readSources(append([]string{path}, headersIn(filepath.Dir(path))...), want)
}

func headersIn(dir string) []string {
	var headers []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		if (extension == ".h" || extension == ".hpp") && entry.Type().IsRegular() {
			headers = append(headers, filepath.Join(dir, entry.Name()))
		}
	}
	return headers
}

func readSources(paths []string, want intake.Wanted) (process.Files, error) {
	submission, err := intake.Single(paths)
	if err != nil {
		return process.Files{}, err
	}
	found, err := submission.Load(want)
	if err != nil {
		return process.Files{}, err
	}
	if found.Problem != "" {
		return process.Files{}, games.Place{File: paths[0]}.Mistakef("%s", found.Problem)
	}
	return Files(found), nil
}
