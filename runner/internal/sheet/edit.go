package sheet

import (
	"slices"
	"strings"
)

// An edit gives one cell a new value.
type edit struct {
	cell cell
	// bytes is the value in the file's encoding.
	bytes string
}

// edited returns the file with those cells changed, and no other byte.
func (t *table) edited(edits []edit) ([]byte, error) {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.cell.from - b.cell.from })

	var text strings.Builder
	copied := 0
	for _, e := range edits {
		text.WriteString(t.source.text[copied:e.cell.from])
		text.WriteString(t.quoted(e))
		copied = e.cell.to
	}
	text.WriteString(t.source.text[copied:])
	return t.source.file(text.String())
}

// quoted keeps a cell's quotes, and adds them where the value needs them.
func (t *table) quoted(e edit) string {
	needsQuotes := strings.ContainsAny(e.bytes, "\"\r\n"+string(t.separator))
	if !t.isQuoted(e.cell) && !needsQuotes {
		return e.bytes
	}
	return `"` + strings.ReplaceAll(e.bytes, `"`, `""`) + `"`
}
