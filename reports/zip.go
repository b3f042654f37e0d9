package reports

import (
	"archive/zip"
	"io"
	"time"
)

// An ArchiveFile is an entry for [WriteZip].
type ArchiveFile struct {
	Name       string
	Content    []byte
	Executable bool
}

// WriteZip writes an archive whose bytes depend only on the files.
func WriteZip(w io.Writer, files []ArchiveFile) error {
	archive := zip.NewWriter(w)
	for _, file := range files {
		entry, err := archive.CreateHeader(file.header())
		if err != nil {
			return err
		}
		if _, err := entry.Write(file.Content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (f ArchiveFile) header() *zip.FileHeader {
	fixedTime := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: fixedTime}
	if f.Executable {
		header.SetMode(0o755)
	} else {
		header.SetMode(0o644)
	}
	return header
}
