package runner

import (
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/safefile"
)

const gradescopeSetup = `#!/bin/sh
set -eu
command -v g++ >/dev/null || { apt-get update -qq && apt-get install -y -qq gcc g++; }
`

const gradescopeRun = `#!/bin/sh
set -u
cd "${AUTOGRADER:-/autograder}" || exit 1

# Students see this if anything below goes wrong.
mkdir -p results
echo '{"score": 0, "output_format": "text", "output": "The grader failed. This is not your mark: please tell your teacher."}' >results/results.json

# Programs run as another user, so this keeps them out even where the container gives no isolation.
chmod 700 source results submission
chmod +x source/playmark
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
mkdir "$work/class" && cp -R submission "$work/class/submission" || exit 1

isolation=
source/playmark doctor >/dev/null 2>&1 || isolation=--no-sandbox
source/playmark grade @SUITE@ "$work/class" --out "$work/out" $isolation >&2 &&
  source/playmark report "$work/out" --format gradescope >"$work/results.json" &&
  cp "$work/results.json" results/results.json
`

// PackGradescope writes a Gradescope autograder that marks with the suite.
// Binary is a playmark for Linux; by default the running one.
func PackGradescope(suiteName, binary, output string, observer Observer) error {
	suite, err := marking.LoadSuite(suiteName, observer)
	if err != nil {
		return err
	}
	if binary == "" && runtime.GOOS != "linux" {
		return games.Mistakef("Gradescope runs Linux; name a playmark built for it with --binary")
	} else if binary == "" {
		if binary, err = os.Executable(); err != nil {
			return err
		}
	}
	program, err := textfile.Read(binary, textfile.MaxListMiB)
	if err != nil {
		return games.Place{File: binary}.Mistakef("%v", err)
	}
	text, companions, err := suite.File.Portable()
	if err != nil {
		return err
	}
	operand := suiteName
	if name := filepath.Base(suite.File.Path); !suite.File.IsBundled() {
		companions[name], operand = text, path.Join("source", "suite", name)
	}
	files := []reports.ArchiveFile{
		{Name: "setup.sh", Content: []byte(gradescopeSetup), Executable: true},
		{Name: "run_autograder", Content: []byte(strings.Replace(gradescopeRun, "@SUITE@", games.ShellWords(operand), 1)), Executable: true},
		{Name: "playmark", Content: program, Executable: true},
	}
	for _, name := range slices.Sorted(maps.Keys(companions)) {
		files = append(files, reports.ArchiveFile{Name: path.Join("suite", name), Content: companions[name], Executable: true})
	}
	if safefile.Same(output, suite.File.Path) || safefile.Same(output, binary) {
		return games.Place{File: output}.Mistakef("this is one of the inputs, so it will not be overwritten")
	}
	return safefile.Fill(output, func(w io.Writer) error { return reports.WriteZip(w, files) })
}
