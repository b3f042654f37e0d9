package intake

import (
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The first bytes of each kind of file. A plain tar archive has none of its own.
const (
	zipMagic  = "PK"
	gzipMagic = "\x1f\x8b"
)

// archiveEntries lists a zip or tar archive. Its errors are fit to follow the archive's name.
func archiveEntries(archive *io.SectionReader, limits tarLimits) ([]entry, error) {
	entries, err := entriesByContent(archive, limits)
	if _, isOverLimit := errors.AsType[overLimit](err); isOverLimit {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or no zip or tar archive (%w)", err)
	}
	isRoot := func(e entry) bool { return e.path == "" || e.path == "." }
	return without(entries, isRoot), nil
}

// entriesByContent ignores the extension, since students rename archives freely.
func entriesByContent(archive *io.SectionReader, limits tarLimits) ([]entry, error) {
	magic := make([]byte, 2)
	archive.ReadAt(magic, 0) // a shorter file matches neither
	switch string(magic) {
	case zipMagic:
		return zipEntries(archive)
	case gzipMagic:
		unzipped, err := gzip.NewReader(archive)
		if err != nil {
			return nil, err
		}
		return tarEntries(unzipped, limits)
	}
	return tarEntries(archive, limits)
}

func zipEntries(archive *io.SectionReader) ([]entry, error) {
	reader, err := zip.NewReader(archive, archive.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // such a path is refused later, for its owner alone
		return nil, err
	}
	var entries []entry
	for _, file := range reader.File {
		entries = append(entries, packedEntry(file.Name, file.Mode(), file.FileInfo().Size(), file.Open))
	}
	return entries, nil
}

func packedEntry(name string, mode fs.FileMode, size int64, open func() (io.ReadCloser, error)) entry {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the zip format's default, which has every byte
	}
	name = strings.TrimPrefix(withSlashes(name), "./")
	name = strings.TrimSuffix(name, "/")
	return entry{path: name, mode: mode, size: size, packed: true, open: open}
}
