package intake

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"

	"playmark/games/textfile"
)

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
