package scoring

import (
	"errors"
	"maps"
	"slices"
)

// Import replaces what a folder took from other folders before with the rows that they hold now.
// The folder's own marks stand, and the other folders must agree among themselves.
// Others are keyed by their path from this folder.
func (v *Overrider) Import(remembered []Override, others map[string][]Override) ([]Override, error) {
	rows := slices.DeleteFunc(slices.Clone(remembered), func(old Override) bool {
		_, isImportedAgain := others[old.Via]
		return isImportedAgain
	})
	groups := byTarget(rows)

	var mistakes []error
	for _, folder := range slices.Sorted(maps.Keys(others)) {
		for _, row := range others[folder] {
			standing, isMarked := firstWithMarks(groups[row.target()])
			contradicts := isMarked && row.givesMarks() && !standing.agrees(row)
			switch {
			case !contradicts:
				row.Via = folder
				rows = append(rows, row)
				groups[row.target()] = append(groups[row.target()], row)
			case standing.Via == "":
				v.sayReplaced(row, standing)
			default:
				mistakes = append(mistakes, row.conflictWith(standing))
			}
		}
	}
	return rows, errors.Join(mistakes...)
}
