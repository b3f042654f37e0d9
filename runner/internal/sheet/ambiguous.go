package sheet

import (
	"cmp"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

var (
	wholeNumber = games.LazyPattern(`^[-+−–]?\d+$`)
	decimals    = games.LazyPattern(`^\d\d?\s?%?$`)
	plainID     = games.LazyPattern(`^[\pL\pN][\pL\pN ._@'-]*$`)
	criterionID = games.LazyPattern(`^\pL[\pL\pN ._:/-]*$`)
	someMarks   = games.LazyPattern(`^(?i:[-+−–]?[\d.,]+ ?%?|pass|fail|withdrawn|waived)$`)
)

// checkOverrideRow refuses a row of an overrides file that is malformed, or can be read in two ways.
func (t *table) checkOverrideRow(header, r row) error {
	isOverride := func(line row) bool { return looksLikeOverride(header, line) }
	if err := cmp.Or(t.checkSwallowed(r, isOverride), t.checkSplitNumber(header, r)); err != nil {
		return err
	}
	if r.overflows(header) {
		return t.tooManyCells(r)
	}
	return t.checkSplitComment(header, r)
}

func looksLikeOverride(header, r row) bool {
	criterion := r.at(header.find("criterion"))
	if !plainID().MatchString(r.at(header.find("id"))) || !criterionID().MatchString(criterion) {
		return false
	}
	marks := r.at(header.find("marks"))
	isCommentAlone := marks == "" && r.at(header.find("comment")) != ""
	return someMarks().MatchString(marks) || isCommentAlone || strings.EqualFold(criterion, scenarios.Excused)
}

// checkSplitNumber refuses ann,style,1,5. That is 1.5 marks, or 1 mark with the comment "5".
func (t *table) checkSplitNumber(header, r row) error {
	marks := header.find("marks")
	next := marks + 1
	if t.separator != ',' || next >= len(r.cells) || next == header.find("id") {
		return nil
	}
	whole, fraction := t.written(r.cells[marks]), strings.TrimSpace(t.written(r.cells[next]))
	touches := r.cells[next].from == r.cells[marks].to+1
	if !touches || !wholeNumber().MatchString(whole) || !decimals().MatchString(fraction) {
		return nil
	}

	// A column of the teacher's own, such as a maximum, may well hold a number.
	holdsText := next >= len(header.cells) || next == header.find("comment") || next == header.find("marker")
	if !holdsText && len(r.cells) <= len(header.cells) {
		return nil
	}
	const twoWays = `%[1]s,%[2]s can be read in two ways; write %[1]s.%[2]s for one number, or %[1]s,"%[2]s" for two`
	return t.mistake(r, twoWays, whole, fraction)
}

// checkSplitComment refuses ann,style,1,Good, but long, whose last words would land in the next column.
// The blank gives it away, in a row that has none after its other separators.
func (t *table) checkSplitComment(header, r row) error {
	comment := header.find("comment")
	if comment < 1 || r.at(comment) == "" || r.at(comment+1) == "" || t.isQuoted(r.cells[comment]) {
		return nil
	}
	followsBlank := func(column int) bool { return r.cells[column].from > r.cells[column-1].to+1 }
	if !followsBlank(comment+1) || followsBlank(comment) || t.isQuoted(r.cells[comment+1]) {
		return nil
	}
	return t.mistake(r, "%q may be part of the comment, or the %s; put quotes round the comment",
		r.at(comment+1), header.at(comment+1))
}
