//go:build ignore

// Generate makes the bundled word list and its notice from Debian's wamerican package.
package main

import (
	"bytes"
	"log"
	"os"
	"regexp"
	"slices"
)

const preface = `words.txt holds the lower-case A-Z words of Debian's wamerican package, in upper
case and sorted. The package's copyright file follows.

`

var lowerCaseLine = regexp.MustCompile(`(?m)^[a-z]{1,19}\n`)

func main() {
	lines := lowerCaseLine.FindAll(read("/usr/share/dict/american-english"), -1)
	slices.SortFunc(lines, bytes.Compare)
	lines = slices.CompactFunc(lines, bytes.Equal)
	write("english/words.txt", bytes.ToUpper(bytes.Join(lines, nil)))

	copyright := read("/usr/share/doc/wamerican/copyright")
	write("english/NOTICE", append([]byte(preface), copyright...))
}

func read(path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatalf("%v (install Debian's wamerican package)", err)
	}
	return data
}

func write(path string, data []byte) {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		log.Fatal(err)
	}
}
