package cli_test

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

// files holds contents by path.
type files map[string]string

// zipOf makes a link of each entry whose name ends in @.
func zipOf(t *testing.T, entries files) string {
	t.Helper()
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		name, isLink := strings.CutSuffix(key, "@")
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}

		entry, err := archive.CreateHeader(header)
		must(t, err)
		_, err = io.WriteString(entry, entries[key])
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

// tarGzOf packs one file.
func tarGzOf(t *testing.T, name, content string) string {
	t.Helper()
	var out strings.Builder
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	must(t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o644}))
	_, err := io.WriteString(archive, content)
	must(t, err)

	must(t, archive.Close())
	must(t, compressed.Close())
	return out.String()
}
