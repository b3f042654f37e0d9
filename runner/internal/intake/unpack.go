package intake

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"

	"playmark/games/textfile"
)

// An unpacker lists the files of one submission, and of the archives in it, within the submission's limits.
type unpacker struct {
	files []entry
	notes []string

	// What has come out of archives so far.
	packedBytes   int64
	packedEntries int
}

// unpack returns the plain files among the entries, and notes on what it left out.
// Its error says why the submission is refused.
func unpack(entries []entry) (files []entry, notes []string, err error) {
	var u unpacker
	err = u.addAll(entries, "", 0)
	return u.files, u.notes, err
}

// addAll takes entries that lie inside depth archives, whose path is prefix.
func (u *unpacker) addAll(entries []entry, prefix string, depth int) error {
	for _, e := range entries {
		name := prefix + e.path
		inner, err := u.add(e, name, depth)
		if err != nil {
			return fmt.Errorf("%.100q was refused: %w", name, err)
		}
		if err := u.addAll(inner, name+"/", depth+1); err != nil {
			return err
		}
	}
	return nil
}

// add takes one entry. If that is an archive, it returns what the archive holds.
func (u *unpacker) add(e entry, name string, depth int) (inner []entry, err error) {
	if e.leadsOut() {
		return nil, errors.New("its path leads out of the submission's folder")
	}
	if err := u.count(e); err != nil {
		return nil, err
	}

	isLink := !e.mode.IsRegular()
	switch {
	case e.mode.IsDir() || isLitter(e.path):
	case isLink && e.packed:
		return nil, errors.New("it is a link, which an archive must not hold")
	case isLink:
		u.notes = append(u.notes, fmt.Sprintf("%.100q is a link or a device, and was not read.", name))
	case isArchive(name):
		return nestedEntries(e, depth)
	default:
		u.files = append(u.files, e.renamed(path.Clean(name)))
	}
	return nil, nil
}

// count charges the entry to the limits.
func (u *unpacker) count(e entry) error {
	if !e.packed {
		return nil
	}
	u.packedBytes += min(max(e.size, 0), maxBytes+1) // an archive can claim any size
	u.packedEntries++

	switch {
	case u.packedBytes > maxBytes:
		return tooLarge(maxBytes)
	case u.packedEntries > maxEntries:
		return tooMany(maxEntries)
	}
	return nil
}

func nestedEntries(archive entry, depth int) ([]entry, error) {
	if depth == maxArchiveDepth {
		return nil, fmt.Errorf("archives are nested deeper than the limit of %d", maxArchiveDepth)
	}
	data, err := archive.read(maxBytes)
	if err != nil {
		return nil, textfile.Cause(err)
	}
	return archiveEntries(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), submissionLimits)
}
