package store

import (
	"errors"
	"fmt"
	"io/fs"

	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
)

// Overrides returns those that were applied earlier.
func (f *Folder) Overrides() ([]scoring.Override, error) {
	saved, err := load[[]format1.Override](f.saved(overridesFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, ErrDamaged):
		// Unlike a record, people's decisions cannot be made again by running something.
		return nil, fmt.Errorf("%w; remove it, and apply the overrides again with report --overrides", err)
	}
	return convertSlice(saved, decodeOverride), err
}

// SaveOverrides keeps overrides for later runs.
func (f *Folder) SaveOverrides(overrides []scoring.Override) error {
	return save(f.saved(overridesFile), convertSlice(overrides, encodeOverride))
}
