package reports

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
)

// WriteJSON writes results.json.
func (r *Results) WriteJSON(w io.Writer) error {
	return writeJSON(w, r)
}

// ReadResults reads results.json.
func ReadResults(data []byte) (*Results, error) {
	const byteOrderMark = "\ufeff"

	var r Results
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte(byteOrderMark)), &r)
	r.Submissions = slices.DeleteFunc(r.Submissions, func(s *Submission) bool { return s == nil })
	return &r, err
}

const replayFormat = 1

type jsonReplay struct {
	Format int        `json:"format"`
	Cases  []jsonCase `json:"cases"`
}

type jsonCase struct {
	CaseResult
	ScreenText string `json:"screen,omitempty"`
}

// WriteJSON writes the replay for other programs.
func (r Replay) WriteJSON(w io.Writer) error {
	cases := make([]jsonCase, len(r))
	for i, c := range r {
		screen, err := c.screenText()
		if err != nil {
			return err
		}
		cases[i] = jsonCase{CaseResult: c, ScreenText: screen}
	}
	return writeJSON(w, jsonReplay{Format: replayFormat, Cases: cases})
}

// writeJSON writes JSON that a person can read as well.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
