package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/scoring"
	"playmark/scenarios"
)

var overrideColumns = []string{"id", "criterion", "marks", "comment", "marker", "sha256"}

// ReadOverrides reads a file of overrides. It returns the good rows, and an error with a mistake for each bad one.
func ReadOverrides(name string, data []byte) ([]scoring.Override, error) {
	t, err := readTable(name, data)
	if err != nil {
		return nil, err
	}
	top := slices.IndexFunc(t.rows, isOverridesHeader)
	if top < 0 {
		at := games.Place{File: name, Line: t.rows[0].line}
		return nil, at.Mistakef("no row names the columns id, criterion and marks")
	}
	file := overridesTable{name: name, separator: t.separator, header: t.rows[top]}

	var overrides []scoring.Override
	mistakes := file.repeatedColumns()
	for _, r := range t.rows[top+1:] {
		if slices.Equal(r.values(), file.header.values()) {
			continue // files that were pasted together repeat their header
		}
		override, err := file.read(r)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		if override.Marks != nil || override.Comment != "" {
			overrides = append(overrides, override)
		}
	}
	return overrides, errors.Join(mistakes...)
}

func isOverridesHeader(r row) bool {
	return r.find("id") >= 0 && r.find("criterion") >= 0 && r.find("marks") >= 0
}

// An overridesTable reads the rows below a header.
type overridesTable struct {
	name      string
	separator rune
	header    row
}

func (t overridesTable) place(r row) games.Place { return games.Place{File: t.name, Line: r.line} }

func (t overridesTable) repeatedColumns() []error {
	var mistakes []error
	for i, title := range t.header.values() {
		isOurs := slices.Contains(overrideColumns, strings.ToLower(title))
		if isOurs && t.header.find(title) != i {
			mistakes = append(mistakes, t.place(t.header).Mistakef("there are two columns %q", title))
		}
	}
	return mistakes
}

func (t overridesTable) read(r row) (scoring.Override, error) {
	at := t.place(r)
	if t.overflows(r) {
		return scoring.Override{}, at.Mistakef(
			"the row has more cells than the header; put quotes round a value that holds %q", t.separator)
	}

	field := func(column string) string { return reports.FromCSVText(r.at(t.header.find(column))) }
	marks, percent, err := parseOverrideMarks(field("criterion"), field("marks"))
	if err != nil {
		return scoring.Override{}, at.Mistakef("%v", err)
	}
	return scoring.Override{
		ID:        field("id"),
		Criterion: field("criterion"),
		Marks:     marks,
		Percent:   percent,
		Comment:   field("comment"),
		Marker:    field("marker"),
		SHA256:    strings.ToLower(field("sha256")),
		At:        at,
	}, nil
}

// overflows says whether a row has text to the right of the last column.
func (t overridesTable) overflows(r row) bool {
	for column := len(t.header.cells); column < len(r.cells); column++ {
		if r.at(column) != "" {
			return true
		}
	}
	return false
}

// parseOverrideMarks returns nil for a row that gives no marks.
func parseOverrideMarks(criterion, text string) (marks *games.Marks, percent bool, err error) {
	if strings.EqualFold(criterion, scenarios.Excused) {
		marks, err = parseExcused(text)
		return marks, false, err
	}
	if text == "" {
		return nil, false, nil
	}

	digits, percent := strings.CutSuffix(text, "%")
	number, err := parseMarks(digits)
	if err != nil {
		return nil, false, fmt.Errorf("the marks %q are %w", text, err)
	}
	return &number, percent, nil
}

func parseExcused(text string) (*games.Marks, error) {
	switch strings.ToLower(text) {
	case "", "yes", "y", "true", "1", "x", "ex":
		return new(games.OneMark), nil
	case "no", "n", "false":
		return new(games.Marks(0)), nil
	}
	return nil, fmt.Errorf("excused takes yes, no or nothing, not %q", text)
}
