package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

// An Override is a person's word on one criterion of one submission.
type Override struct {
	ID        string `json:"id"`
	Criterion string `json:"criterion"`
	// Marks is nil for a comment alone. For excused it is 1 or 0.
	Marks   *games.Marks `json:"marks"`
	Percent bool         `json:"percent,omitempty"`
	Comment string       `json:"comment,omitempty"`
	Marker  string       `json:"marker,omitempty"`
	// SHA256 is that of the submission which the person saw, or its beginning.
	SHA256 string      `json:"sha256,omitempty"`
	At     games.Place `json:"at"`
	// Origin is the file's path from the results folder, which tells it from others of the same name.
	Origin string `json:"origin"`
	// Via is the path from this results folder to the one that it was merged in from, if any.
	Via string `json:"via,omitempty"`
}

// Agrees says whether two overrides give the same marks.
func (o Override) Agrees(other Override) bool {
	return o.Percent == other.Percent && (o.Marks == nil) == (other.Marks == nil) && (o.Marks == nil || *o.Marks == *other.Marks)
}

var overrideColumns = []string{"id", "criterion", "marks", "comment", "marker", "sha256"}

// ReadOverrides reads a file of overrides. Its error joins a mistake for each bad line.
func ReadOverrides(name string, data []byte) ([]Override, error) {
	t, err := readTable(name, data)
	if err != nil {
		return nil, err
	}
	top := slices.IndexFunc(t.rows, func(r row) bool { return r.find("id") >= 0 && r.find("criterion") >= 0 && r.find("marks") >= 0 })
	if top < 0 {
		return nil, games.Place{File: name, Line: t.rows[0].line}.Mistakef("no row names the columns id, criterion and marks")
	}
	header := t.rows[top]
	var overrides []Override
	var mistakes []error
	for i, title := range header.values() {
		if slices.Contains(overrideColumns, strings.ToLower(title)) && header.find(title) != i {
			mistakes = append(mistakes, games.Place{File: name, Line: header.line}.Mistakef("there are two columns %q", title))
		}
	}
	for _, r := range t.rows[top+1:] {
		field := func(column string) string { return reports.FromCSVText(r.at(header.find(column))) }
		o := Override{
			ID: field("id"), Criterion: field("criterion"), Comment: field("comment"), Marker: field("marker"),
			SHA256: strings.ToLower(field("sha256")), At: games.Place{File: name, Line: r.line},
		}
		switch err := o.setMarks(field("marks")); {
		case slices.Equal(r.values(), header.values()):
		case !(row{cells: r.cells[min(len(header.cells), len(r.cells)):]}).isBlank():
			mistakes = append(mistakes, o.At.Mistakef("the row has more cells than the header; put quotes round a value that holds %q", t.separator))
		case err != nil:
			mistakes = append(mistakes, o.At.Mistakef("%v", err))
		case o.Marks != nil || o.Comment != "":
			overrides = append(overrides, o)
		}
	}
	return overrides, errors.Join(mistakes...)
}

func (o *Override) setMarks(text string) error {
	if strings.EqualFold(o.Criterion, scenarios.Excused) {
		switch strings.ToLower(text) {
		case "", "yes", "y", "true", "1", "x", "ex":
			o.Marks = new(games.OneMark)
		case "no", "n", "false":
			o.Marks = new(games.Marks(0))
		default:
			return fmt.Errorf("excused takes yes, no or nothing, not %q", text)
		}
		return nil
	}
	if text == "" {
		return nil
	}
	number, percent := strings.CutSuffix(text, "%")
	marks, err := parseMarks(number)
	if o.Marks, o.Percent = &marks, percent; err != nil {
		return fmt.Errorf("the marks %q are %w", text, err)
	}
	return nil
}
