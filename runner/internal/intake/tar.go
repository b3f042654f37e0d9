package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"
)

// The standard library's tar package imports os/user, and so cgo, which
// would tie a playmark from go install to the C library of one machine.

const tarBlock = 512

type tarHeader [tarBlock]byte

func (h *tarHeader) text(from, to int) string {
	text, _, _ := strings.Cut(string(h[from:to]), "\x00")
	return text
}

func (h *tarHeader) number(from, to int) (int64, error) {
	return strconv.ParseInt(strings.TrimSpace(h.text(from, to)), 8, 64)
}

func (h *tarHeader) size() (int64, error) {
	var sum int64
	for i, b := range h {
		if i >= 148 && i < 156 { // the checksum counts its own field as blanks
			b = ' '
		}
		sum += int64(b)
	}
	checksum, _ := h.number(148, 156)
	size, err := h.number(124, 136)
	if checksum != sum || err != nil || size < 0 {
		return 0, errors.New("a header is not valid")
	}
	return size, nil
}

func (h *tarHeader) name() string {
	if prefix := h.text(345, 500); prefix != "" && h.text(257, 263) == "ustar" {
		return prefix + "/" + h.text(0, 100)
	}
	return h.text(0, 100)
}

func tarEntries(archive io.Reader, byteLimit int64, entryLimit int) (entries []entry, err error) {
	longName := ""
	for left := byteLimit; ; {
		var h tarHeader
		if _, err := io.ReadFull(archive, h[:]); err == io.EOF || err == nil && h == (tarHeader{}) {
			return entries, nil
		} else if err != nil {
			return nil, err
		}
		size, err := h.size()
		switch left -= size + tarBlock; {
		case err != nil:
			return nil, err
		case left < 0:
			return nil, tooLarge(byteLimit)
		case len(entries) == entryLimit:
			return nil, tooMany(entryLimit)
		}
		data := make([]byte, (size+tarBlock-1)/tarBlock*tarBlock)
		if _, err := io.ReadFull(archive, data); err != nil {
			return nil, err
		}
		data = data[:size]
		mode := fs.ModeSymlink // as good as any other kind that is refused
		switch h[156] {
		case 'L': // GNU's name for the next entry
			longName = strings.TrimRight(string(data), "\x00")
			continue
		case 'x': // pax records for the next entry
			_, rest, _ := strings.Cut(string(data), " path=")
			longName, _, _ = strings.Cut(rest, "\n")
			continue
		case 'g', 'K':
			continue
		case '0', 0, '7':
			mode = 0
		case '5':
			mode = fs.ModeDir
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		entries, longName = append(entries, packedEntry(cmp.Or(longName, h.name()), mode, size, open)), ""
	}
}
