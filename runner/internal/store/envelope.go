package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/store/format1"
)

// ErrDamaged is the error for a saved file that is not as it was written.
var ErrDamaged = errors.New("it is damaged")

// IsLost says whether an error means that a saved file has to be made again.
func IsLost(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) }

// An envelope wraps the content of each saved file, so that a damaged one can be told from a good one.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

// seal returns the bytes of a saved file.
func seal[T format1.Content](value T) ([]byte, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(envelope{Format: format1.Number, Checksum: Checksum(content), Content: content})
}

// save leaves a file alone if it already holds the value.
func save[T format1.Content](path string, value T) error {
	data, err := seal(value)
	if err != nil {
		return err
	}
	present, _ := os.ReadFile(path)
	if bytes.Equal(present, data) {
		return nil
	}
	return safefile.Write(path, data)
}

func load[T format1.Content](path string) (T, error) {
	var value, none T
	content, err := unseal(path)
	if err != nil {
		return none, err
	}
	if err := json.Unmarshal(content, &value); err != nil {
		return none, readFailure(path, ErrDamaged)
	}
	return value, nil
}

// unseal returns the content of a saved file, if it is whole and of a format that we know.
func unseal(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, readFailure(path, textfile.Cause(err))
	}

	var sealed envelope
	err = json.Unmarshal(data, &sealed)
	if err != nil || sealed.Checksum != Checksum(sealed.Content) {
		return nil, readFailure(path, ErrDamaged)
	}
	if sealed.Format > format1.Number {
		return nil, games.Place{File: path}.Mistakef("a newer playmark wrote this, in format %d", sealed.Format)
	}
	return sealed.Content, nil
}

func readFailure(path string, cause error) error {
	return fmt.Errorf("cannot read %s: %w", path, cause)
}

// savedAlike says whether two values would be the same on the disk.
func savedAlike[T format1.Outcome | []format1.Criterion](a, b T) bool {
	// These types hold nothing that JSON could refuse.
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
