package cli

import (
	"fmt"
	"io/fs"
	"os"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
)

// refuseOverwrite refuses an output that is a folder or one of the inputs.
func refuseOverwrite(output string, inputs ...string) error {
	existing, err := os.Stat(output)
	if err != nil {
		return nil // there is nothing to lose, and the write will report any fault
	}

	place := games.Place{File: output}
	if existing.IsDir() {
		return place.Mistakef("this is a folder; --output needs a file")
	}
	if !existing.Mode().IsRegular() {
		return nil
	}
	for _, input := range inputs {
		source, err := statInput(input)
		if err == nil && os.SameFile(source, existing) {
			return place.Mistakef("this is one of the inputs, so it will not be overwritten; choose another --output")
		}
	}
	return nil
}

// statInput also looks at standard input, which a shell may have opened from a file.
func statInput(path string) (fs.FileInfo, error) {
	if path == standardInput {
		return os.Stdin.Stat()
	}
	return os.Stat(path)
}

// replace calls write, which replaces the file at path. Unless the old file is an earlier output of the same
// kind, it may be the only copy of someone's work, and so is kept beside the new one.
func (s *session) replace(path string, isOutput func(*os.File) bool, write func() error) error {
	if !holdsOtherWork(path, isOutput) {
		return write()
	}
	old, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return mistakeIn(path, err)
	}

	kept := path + ".old"
	for number := 2; safefile.Exists(kept); number++ {
		kept = fmt.Sprintf("%s.old%d", path, number)
	}
	if err := safefile.Write(kept, old); err != nil {
		return err
	}

	err = write()
	if safefile.Holds(path, old) {
		os.Remove(kept)
	} else {
		s.Say("warning: " + path + " was already there; what it held is now in " + kept)
	}
	return err
}

func holdsOtherWork(path string, isOutput func(*os.File) bool) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	return !isOutput(file)
}
