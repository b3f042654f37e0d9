package intake

import (
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

func isArchive(name string) bool {
	return slices.ContainsFunc([]string{".zip", ".tar", ".tar.gz", ".tgz"}, func(suffix string) bool { _, ok := cutSuffixFold(name, suffix); return ok })
}

func (c *Class) archiveFile(name string) ([]entry, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	c.closers = append(c.closers, f)
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	return archiveEntries(io.NewSectionReader(f, 0, size), maxTarBytes, 1_000_000)
}

// archiveEntries goes by the content, since students rename archives freely.
func archiveEntries(archive *io.SectionReader, byteLimit int64, entryLimit int) (entries []entry, err error) {
	head := make([]byte, 2)
	archive.ReadAt(head, 0) // a short file is neither
	switch string(head) {
	case "PK":
		entries, err = zipEntries(archive)
	case "\x1f\x8b":
		var unpacked io.Reader
		if unpacked, err = gzip.NewReader(archive); err == nil {
			entries, err = tarEntries(unpacked, byteLimit, entryLimit)
		}
	default:
		entries, err = tarEntries(archive, byteLimit, entryLimit)
	}
	if _, isLimit := errors.AsType[overLimit](err); err != nil && !isLimit {
		err = fmt.Errorf("it is damaged, or no zip or tar archive (%w)", err)
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.path == "" || e.path == "." }), err
}

type overLimit string

func (o overLimit) Error() string { return string(o) }

func tooLarge(limit int64) error {
	return overLimit(fmt.Sprintf("it unpacks to more than the limit of %d MiB", limit>>20))
}

func tooMany(limit int) error {
	return overLimit(fmt.Sprintf("it holds more than the limit of %d files", limit))
}

func packedEntry(name string, mode fs.FileMode, size int64, open func() (io.ReadCloser, error)) entry {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the zip format's default
	}
	name = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./"), "/")
	return entry{path: name, mode: mode, size: size, packed: true, open: open}
}

func zipEntries(archive *io.SectionReader) (entries []entry, err error) {
	reader, err := zip.NewReader(archive, archive.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	for _, file := range reader.File {
		entries = append(entries, packedEntry(file.Name, file.Mode(), file.FileInfo().Size(), file.Open))
	}
	return entries, nil
}
