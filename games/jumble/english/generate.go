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

func main() {
	words := regexp.MustCompile(`(?m)^[a-z]{1,19}\n`).FindAll(read("/usr/share/dict/american-english"), -1)
	slices.SortFunc(words, bytes.Compare)
	write("english/words.txt", bytes.ToUpper(bytes.Join(slices.CompactFunc(words, bytes.Equal), nil)))
	write("english/NOTICE", append([]byte(preface), read("/usr/share/doc/wamerican/copyright")...))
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
