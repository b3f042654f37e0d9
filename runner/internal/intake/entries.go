package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
)

// The limits of one submission, and of a download that has to be held in memory.
const (
	maxBytes        = 64 << 20
	maxEntries      = 5000
	maxArchiveDepth = 3
	maxSourceBytes  = 1 << 20
	maxTarBytes     = 1 << 30
)

// An entry is a file, folder or link, on disk or in an archive.
type entry struct {
	// path has slashes, and may be anything that an archive claims.
	path string
	mode fs.FileMode
	size int64
	// packed is set for what came out of an archive.
	packed bool
	open   func() (io.ReadCloser, error)
}

func (e entry) read(limit int64) ([]byte, error) {
	r, err := e.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		err = fmt.Errorf("it is larger than the limit of %d MiB", max(limit>>20, 1))
	}
	return data, err
}

// under returns the entry with a new path.
func (e entry) under(name string) entry {
	e.path = name
	return e
}

func (e entry) climbs() bool {
	return path.IsAbs(e.path) || slices.Contains(strings.Split(e.path, "/"), "..") || len(e.path) > 2 && e.path[1:3] == ":/"
}

func fileEntry(name, location string, info fs.FileInfo) entry {
	return entry{path: string(textfile.ToUTF8([]byte(name))), mode: info.Mode(), size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(location) }}
}

// isLitter is true of what operating systems, editors and build tools leave behind.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != ".." && part != "." || strings.HasPrefix(part, "cmake-build-") || strings.HasPrefix(part, "tempCodeRunnerFile") ||
			slices.Contains([]string{"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "Thumbs.db", "desktop.ini"}, part)
	})
}

func folderEntries(dir string, own []string) (entries []entry, err error) {
	var teachers []fs.FileInfo
	for _, name := range own {
		if info, err := os.Stat(name); err == nil && !safefile.Same(name, dir) {
			teachers = append(teachers, info)
		}
	}
	dir = filepath.Clean(dir) + string(filepath.Separator) // so that the teacher's own link to the folder is followed
	err = filepath.WalkDir(dir, func(location string, d fs.DirEntry, failure error) error {
		name := filepath.ToSlash(strings.TrimPrefix(location, dir))
		if location == dir {
			return failure
		}
		info, err := d.Info()
		if err = errors.Join(failure, err); err != nil {
			entries = append(entries, entry{path: name + "/unreadable.c", open: func() (io.ReadCloser, error) { return nil, failure }})
			return nil
		}
		if isLitter(name) || slices.ContainsFunc(teachers, func(t fs.FileInfo) bool { return os.SameFile(t, info) }) {
			if d.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		entries = append(entries, fileEntry(name, location, info))
		return nil
	})
	return entries, err
}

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

func packedEntry(name string, info fs.FileInfo, open func() (io.ReadCloser, error)) entry {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the zip format's default
	}
	name = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./"), "/")
	return entry{path: name, mode: info.Mode(), size: info.Size(), packed: true, open: open}
}

func zipEntries(archive *io.SectionReader) (entries []entry, err error) {
	reader, err := zip.NewReader(archive, archive.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	for _, file := range reader.File {
		entries = append(entries, packedEntry(file.Name, file.FileInfo(), file.Open))
	}
	return entries, nil
}

func tarEntries(archive io.Reader, byteLimit int64, entryLimit int) (entries []entry, err error) {
	for reader, left := tar.NewReader(archive), byteLimit; ; {
		header, err := reader.Next()
		switch {
		case err == io.EOF:
			return entries, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return nil, err
		case header.Size > left:
			return nil, tooLarge(byteLimit)
		case len(entries) == entryLimit:
			return nil, tooMany(entryLimit)
		}
		data, err := io.ReadAll(reader)
		if left -= int64(len(data)) + 512; err != nil {
			return nil, err
		}
		e := packedEntry(header.Name, header.FileInfo(), func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil })
		if header.Typeflag == tar.TypeLink {
			e.mode |= fs.ModeSymlink
		}
		if header.Typeflag != tar.TypeXGlobalHeader {
			entries = append(entries, e)
		}
	}
}

// An unpacker opens a submission's archives within its limits.
type unpacker struct {
	files []entry
	notes []string
	bytes int64
	count int
}

// A refusal says why a submission was not opened.
type refusal struct{ error }

func (u *unpacker) add(entries []entry, prefix string, depth int) error {
	for _, e := range entries {
		name := prefix + e.path
		if e.packed {
			u.bytes, u.count = u.bytes+min(max(e.size, 0), maxBytes+1), u.count+1
		}
		var err error
		switch {
		case e.climbs():
			err = errors.New("its path leads out of the submission's folder")
		case u.bytes > maxBytes:
			err = tooLarge(maxBytes)
		case u.count > maxEntries:
			err = tooMany(maxEntries)
		case e.mode.IsDir() || isLitter(e.path):
		case !e.mode.IsRegular() && e.packed:
			err = errors.New("it is a link, which an archive must not hold")
		case !e.mode.IsRegular():
			u.notes = append(u.notes, fmt.Sprintf("%.100q is a link or a device, and was not read.", name))
		case isArchive(name):
			err = u.addArchive(e, name, depth)
		default:
			u.files = append(u.files, e.under(path.Clean(name)))
		}
		if _, done := errors.AsType[refusal](err); err != nil && !done {
			err = refusal{fmt.Errorf("%.100q was refused: %w", name, err)}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) addArchive(e entry, name string, depth int) error {
	if depth == maxArchiveDepth {
		return fmt.Errorf("archives are nested deeper than the limit of %d", maxArchiveDepth)
	}
	data, err := e.read(maxBytes)
	if err != nil {
		return textfile.Cause(err)
	}
	inner, err := archiveEntries(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), maxBytes, maxEntries)
	if err != nil {
		return err
	}
	return u.add(inner, name+"/", depth+1)
}
