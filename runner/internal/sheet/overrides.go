package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/scoring"
	"playmark/scenarios"
)

var overrideColumns = []string{
	"id", "criterion", "marks", "comment", "marker", "sha256", "source", "out_of", "edit", "replaces",
}

// Overrides is what a file of overrides holds.
type Overrides struct {
	Rows []scoring.Override
	// IsGuessed is set if the file was taken for Latin-1.
	IsGuessed bool
}

// ReadOverrides returns a file's good rows, and an error with a mistake for each bad one.
func ReadOverrides(name string, data []byte, unmarked textfile.Encoding) (Overrides, error) {
	t, err := readTable(name, data, unmarked)
	if err != nil {
		return Overrides{}, err
	}
	top := slices.IndexFunc(t.rows, isOverridesHeader)
	if top < 0 {
		return Overrides{}, t.mistake(t.rows[0], "no row names the columns id, criterion and marks")
	}
	header := t.rows[top]

	read := Overrides{IsGuessed: t.source.encoding.IsGuessed()}
	mistakes := t.repeatedColumns(header)
	for _, r := range t.rows[top+1:] {
		if slices.Equal(r.values(), header.values()) {
			continue // files that were pasted together repeat their header
		}
		override, err := t.readOverride(header, r)
		if err != nil {
			mistakes = append(mistakes, err)
		} else if saysSomething(override) {
			read.Rows = append(read.Rows, override)
		}
	}
	return read, errors.Join(mistakes...)
}

func isOverridesHeader(r row) bool {
	return r.find("id") >= 0 && r.find("criterion") >= 0 && r.find("marks") >= 0
}

// saysSomething is true of an empty edit too, which clears a comment.
func saysSomething(o scoring.Override) bool {
	return o.Marks != nil || o.Withdraws || o.Comment != "" || o.Edit != ""
}

func (t *table) repeatedColumns(header row) []error {
	var mistakes []error
	for i, title := range header.values() {
		isOurs := slices.Contains(overrideColumns, strings.ToLower(title))
		if isOurs && header.find(title) != i {
			mistakes = append(mistakes, t.mistake(header, "there are two columns %q", title))
		}
	}
	return mistakes
}

func (t *table) readOverride(header, r row) (scoring.Override, error) {
	isFromPage := editID().MatchString(r.at(header.find("edit"))) && !r.overflows(header)
	if !isFromPage { // whose last cells show that all before them are in their places
		if err := t.checkOverrideRow(header, r); err != nil {
			return scoring.Override{}, err
		}
	}

	field := func(column string) string { return reports.FromCSVText(r.at(header.find(column))) }
	o := scoring.Override{
		ID:        field("id"),
		Criterion: field("criterion"),
		Comment:   field("comment"),
		Marker:    field("marker"),
		SHA256:    strings.ToLower(field("sha256")),
		At:        games.Place{File: t.name, Line: r.line},
	}
	if isFromPage {
		o.Edit = field("edit")
		o.Replaces = strings.Fields(field("replaces"))
	}

	err := cmp.Or(readMarks(&o, field("marks")), readSource(&o, field("source")), readOutOf(&o, field("out_of")))
	if err != nil {
		return o, t.mistake(r, "%v", err)
	}
	return o, nil
}

var (
	// editID tells the page's column from one of the teacher's own that has its name.
	editID      = games.LazyPattern(`^e[0-9a-z]{9}-[0-9a-z]+$`)
	sourcePlace = games.LazyPattern(`^(.+?) *: *([1-9]\d{0,8})$`)
)

func readMarks(o *scoring.Override, text string) (err error) {
	word := strings.ToLower(text)
	switch {
	case word == scoring.Withdrawn:
		o.Withdraws = true
	case text == "" && o.Edit != "":
	case strings.EqualFold(o.Criterion, scenarios.Excused):
		o.Marks, err = parseExcused(text)
	case text == "":
	case word == "pass":
		o.Marks, o.Verdict = new(games.OneMark), true
	case word == "fail":
		o.Marks, o.Verdict = new(games.Marks(0)), true
	case word == "waived" && strings.EqualFold(o.Criterion, "late"):
		o.Marks = new(games.Marks(0))
	default:
		o.Marks, o.Percent, err = parseAmount(text)
	}
	return err
}

func parseAmount(text string) (marks *games.Marks, percent bool, err error) {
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

// readSource passes over a text without a colon, since format 1 let a column of that name be the teacher's own.
func readSource(o *scoring.Override, text string) error {
	parts := sourcePlace().FindStringSubmatch(text)
	if parts != nil {
		line, _ := strconv.Atoi(parts[2]) // the pattern allows only numbers that fit
		o.Source = games.Place{File: strings.ReplaceAll(parts[1], `\`, "/"), Line: line}
		return nil
	}
	if strings.Contains(text, ":") || o.Criterion == "" && text != "" {
		return fmt.Errorf("source takes a file and a line, such as main.c:12, not %q", text)
	}
	return nil
}

func readOutOf(o *scoring.Override, text string) (err error) {
	if text == "" {
		return nil
	}
	o.OutOf, err = parseMarks(text)
	if err != nil {
		return fmt.Errorf("out_of %q is %w", text, err)
	}
	return nil
}
