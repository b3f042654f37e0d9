// Package format1 spells out what a results folder holds under saved/.
//
// Every later playmark must open these files, so the types here use no type of any other package: nothing that is
// changed elsewhere can change the bytes on disk. Package store converts between them and the types that the rest of
// playmark works with, where the fields are explained.
//
// To store something new, add a field with omitempty whose zero value means what older folders meant.
// Never rename, retype or reorder a field: the names of files under replaced/ come from these bytes.
package format1

import (
	"math"
	"strconv"
)

// Number is the format's number, which each file carries.
const Number = 1

// Content is what one saved file can hold.
type Content interface {
	Record | Run | []Override | Ledger | Team | Colours
}

// Colours is colours.json, which only saves time.
type Colours map[string]string

// A Team is team.json.
type Team struct {
	Folder  string            `json:"folder"`
	Markers []string          `json:"markers,omitempty"`
	Shares  map[string]string `json:"shares,omitempty"`
}

// A Ledger is written.json. For each report that playmark wrote, it lists the checksums of its own versions.
type Ledger map[string][]string

// An Override is an entry of overrides.json.
type Override struct {
	ID        string      `json:"id"`
	Criterion string      `json:"criterion"`
	Marks     *Hundredths `json:"marks"`
	Percent   bool        `json:"percent,omitempty"`
	Comment   string      `json:"comment,omitempty"`
	Marker    string      `json:"marker,omitempty"`
	SHA256    string      `json:"sha256,omitempty"`
	At        Place       `json:"at"`
	Origin    string      `json:"origin"`
	Via       string      `json:"via,omitempty"`

	Verdict     bool       `json:"verdict,omitempty"`
	Withdraws   bool       `json:"withdraws,omitempty"`
	Source      Place      `json:"source,omitzero"`
	OutOf       Hundredths `json:"out_of,omitempty"`
	Edit        string     `json:"edit,omitempty"`
	Replaces    []string   `json:"replaces,omitempty"`
	Retired     bool       `json:"retired,omitempty"`
	EditsBefore int        `json:"edits_before,omitempty"`
}

// A Place is a position in a file.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// Hundredths of a mark are written as a decimal number of marks: 750 is 7.5.
type Hundredths int64

// MarshalJSON implements json.Marshaler.
func (h Hundredths) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(h)/100, 'f', -1, 64), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (h *Hundredths) UnmarshalJSON(data []byte) error {
	marks, err := strconv.ParseFloat(string(data), 64)
	if err != nil {
		return err
	}
	*h = Hundredths(math.Round(marks * 100))
	return nil
}
