package intake

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"io/fs"
)

// tarEntries reads the whole archive into memory, because a compressed one can only be read from its start.
func tarEntries(archive io.Reader, limits tarLimits) ([]entry, error) {
	// The stream has a limit of its own for the headers, which no entry's size counts.
	stream := &io.LimitedReader{R: archive, N: limits.bytes + 1}
	entries, err := readTar(tar.NewReader(stream), limits)
	if stream.N == 0 {
		return nil, tooLarge(limits.bytes)
	}
	return entries, err
}

func readTar(archive *tar.Reader, limits tarLimits) ([]entry, error) {
	var entries []entry
	bytesLeft := limits.bytes
	for {
		header, err := archive.Next()
		switch {
		case err == io.EOF:
			return entries, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath): // such a path is refused later, for its owner alone
			return nil, err
		case header.Typeflag == tar.TypeXGlobalHeader: // git archive puts the commit there
			continue
		case header.Size > bytesLeft:
			return nil, tooLarge(limits.bytes)
		case len(entries) == limits.entries:
			return nil, tooMany(limits.entries)
		}

		data, err := io.ReadAll(archive)
		if err != nil {
			return nil, err
		}
		bytesLeft -= int64(len(data))
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		entries = append(entries, packedEntry(header.Name, tarMode(header), int64(len(data)), open))
	}
}

// tarMode is stricter than the header's own FileInfo, which takes a hard link for a file.
func tarMode(header *tar.Header) fs.FileMode {
	switch header.Typeflag {
	case tar.TypeReg, tar.TypeCont:
		return 0
	case tar.TypeDir:
		return fs.ModeDir
	}
	return fs.ModeIrregular
}
