package sheet

import (
	"slices"
	"strings"
)

// An edit gives one cell a new value.
type edit struct {
	cell  cell
	value string
}

// edited returns the file with those cells changed, and no other byte.
func (t *table) edited(edits []edit) ([]byte, error) {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.cell.from - b.cell.from })

	var text []byte
	copied := 0
	for _, e := range edits {
		text = append(text, t.text[copied:e.cell.from]...)
		text = append(text, t.written(e)...)
		copied = e.cell.to
	}
	text = append(text, t.text[copied:]...)
	return t.encoding.Encode(text)
}

// written keeps a cell's quotes, and adds them where the value needs them.
func (t *table) written(e edit) string {
	wasQuoted := strings.HasPrefix(t.text[e.cell.from:e.cell.to], `"`)
	needsQuotes := strings.ContainsAny(e.value, "\"\r\n"+string(t.separator))
	if !wasQuoted && !needsQuotes {
		return e.value
	}
	return `"` + strings.ReplaceAll(e.value, `"`, `""`) + `"`
}
