package hosts

import (
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

const gradescopeRun = `#!/bin/sh
set -u
cd "${AUTOGRADER:-/autograder}" || exit 1

# Students see this if anything below goes wrong.
mkdir -p results
failed='The grader failed. This is not your mark: please tell your teacher.'
printf '{"score": 0, "output_format": "text", "output": "%s"}\n' "$failed" >results/results.json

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

// A Gradescope autograder is a zip of playmark, a suite, and the two scripts that Gradescope runs.
type Gradescope struct {
	Suite *scenarios.File
	// SuiteName is what the teacher called the suite.
	SuiteName string
	// Binary is a playmark for Linux; by default the running one.
	Binary string
	// Warn hears of a binary that may not start in Gradescope's container.
	Warn func(string)
}

// Pack writes the autograder.
func (g Gradescope) Pack(output string) error {
	playmark, err := readBinary(g.Binary)
	if err != nil {
		return err
	}
	suiteFiles, operand, err := g.packSuite()
	if err != nil {
		return err
	}
	if safefile.Same(output, g.Suite.Path) || safefile.Same(output, playmark.path) {
		return games.Place{File: output}.Mistakef("this is one of the inputs, so it will not be overwritten")
	}
	if warning := playmark.warning(); warning != "" {
		g.Warn(warning)
	}

	run := strings.Replace(gradescopeRun, "@SUITE@", games.ShellWords(operand), 1)
	files := append([]reports.ArchiveFile{
		{Name: "setup.sh", Content: []byte(setupScript(g.Suite)), Executable: true},
		{Name: "run_autograder", Content: []byte(run), Executable: true},
		{Name: "playmark", Content: playmark.content, Executable: true},
	}, suiteFiles...)
	return safefile.Fill(output, func(w io.Writer) error { return reports.WriteZip(w, files) })
}

// packSuite returns the suite with the files that it names, and what grade has to call it in the container.
func (g Gradescope) packSuite() (files []reports.ArchiveFile, operand string, err error) {
	text, contents, err := g.Suite.Portable()
	if err != nil {
		return nil, "", err
	}
	operand = g.SuiteName
	if !g.Suite.IsBundled() {
		name := filepath.Base(g.Suite.Path)
		contents[name] = text
		operand = path.Join("source", "suite", name)
	}

	for _, name := range slices.Sorted(maps.Keys(contents)) {
		// Any of them may be a checker.
		file := reports.ArchiveFile{Name: path.Join("suite", name), Content: contents[name], Executable: true}
		files = append(files, file)
	}
	return files, operand, nil
}
