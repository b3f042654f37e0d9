package scoring

import "slices"

// The review page saves edits: what one person changed, and what they saw in its place. A folder keeps every edit that
// it was ever given. So neither the names nor the order of those files matter, and a second giving changes nothing.

// addEdits returns the known edits together with the given ones.
func (v *Overrider) addEdits(known, given []Override) []Override {
	edits := slices.Clone(known)
	copiesOf := map[string][]int{}
	for i, edit := range edits {
		copiesOf[edit.Edit] = append(copiesOf[edit.Edit], i)
	}

	for _, edit := range given {
		copies := copiesOf[edit.Edit]
		same := slices.IndexFunc(copies, func(i int) bool { return edits[i].saysTheSameAs(edit) })
		if same >= 0 {
			kept := &edits[copies[same]]
			kept.Retired = kept.Retired || edit.Retired
			continue
		}

		// Somebody has corrected the page's file by hand, or copied one of its rows.
		for _, i := range copies {
			if edits[i].target() == edit.target() && !edit.Retired {
				v.retire(&edits[i], edit)
			}
		}
		copiesOf[edit.Edit] = append(copies, len(edits))
		edits = append(edits, edit)
	}
	return edits
}

func (o Override) saysTheSameAs(other Override) bool {
	return o.target() == other.target() && o.agrees(other) && o.Comment == other.Comment
}

func (v *Overrider) retire(edit *Override, by Override) {
	if !edit.Retired && !edit.agrees(by) {
		v.sayReplaced(*edit, by)
	}
	edit.Retired = true
}

// placeAfterEdits lets each written row with new marks replace the edits that stand, as it would a written mark.
// A row that is given again keeps its place, so it does not undo an edit that was made since.
func (v *Overrider) placeAfterEdits(given, written, edits []Override) {
	before := byTarget(written)
	editsOf := byTarget(edits)
	stands := map[string]bool{}
	for _, s := range standing(edits) {
		stands[s.Edit] = !s.isComment
	}

	newMarks := map[target]Override{}
	for i, row := range given {
		t := row.target()
		old := slices.IndexFunc(before[t], func(old Override) bool { return old.Origin == row.Origin && old.agrees(row) })
		if old >= 0 {
			given[i].EditsBefore = before[t][old].EditsBefore
			v.sayIfEditedSince(given[i], editsOf[t])
		} else if row.givesMarks() {
			given[i].EditsBefore = len(editsOf[t])
			newMarks[t] = row
		}
	}

	for i, edit := range edits {
		row, isMarkedAnew := newMarks[edit.target()]
		if isMarkedAnew && stands[edit.Edit] && edit.givesMarks() {
			v.retire(&edits[i], row)
		}
	}
}

func (v *Overrider) sayIfEditedSince(row Override, edits []Override) {
	version := statement{Override: row}.version()
	for _, edit := range edits {
		if row.givesMarks() && slices.Contains(edit.Replaces, version) {
			v.sayf("%s: %s has changed the %s in the page since, and that stands", row.At, edit.Marker, row.target())
			return
		}
	}
}

// warnOfDeletedEdits speaks up if a file of the page comes again with nothing new, and without one of its rows.
func (v *Overrider) warnOfDeletedEdits(files []OverridesFile, known []Override) {
	isKnown := map[string]bool{}
	for _, edit := range known {
		isKnown[edit.Edit] = true
	}
	standingFrom := groupBy(standing(known), func(s statement) string { return s.Origin })

	for _, file := range files {
		_, edits := byKind(file.Rows)
		if slices.ContainsFunc(edits, func(edit Override) bool { return !isKnown[edit.Edit] }) {
			continue
		}
		present := groupBy(edits, func(edit Override) string { return edit.Edit })
		for _, s := range standingFrom[file.Origin] {
			if present[s.Edit] == nil && s.Marks != nil && !s.isComment {
				v.sayf("%s lacks the %s (%s), which still counts; to take it back, clear it in the page",
					s.At.File, s.target(), s.value())
			}
		}
	}
}
