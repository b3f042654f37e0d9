package scoring

import (
	"errors"
	"maps"
	"slices"
)

// Import replaces what a folder took from other folders before with the rows that they hold now.
// The folder's own marks stand, and the other folders must agree among themselves. Edits are only ever added.
// Others are keyed by their path from this folder.
func (v *Overrider) Import(remembered []Override, others map[string][]Override) ([]Override, error) {
	rows, edits := byKind(remembered)
	rows = slices.DeleteFunc(rows, func(old Override) bool {
		_, isImportedAgain := others[old.Via]
		return isImportedAgain
	})
	groups := byTarget(rows)

	var mistakes []error
	for _, folder := range slices.Sorted(maps.Keys(others)) {
		theirRows, theirEdits := byKind(others[folder])
		edits = v.addEdits(edits, theirEdits)
		for _, row := range theirRows {
			held, isMarked := firstWithMarks(groups[row.target()])
			contradicts := isMarked && row.givesMarks() && !held.agrees(row)
			switch {
			case !contradicts:
				row.Via = folder
				rows = append(rows, row)
				groups[row.target()] = append(groups[row.target()], row)
			case held.Via == "":
				v.sayReplaced(row, held)
			default:
				mistakes = append(mistakes, row.conflictWith(held))
			}
		}
	}
	return append(rows, edits...), errors.Join(mistakes...)
}
