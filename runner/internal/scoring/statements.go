package scoring

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// A statement is one half of a row: its marks, or its comment. They are replaced apart, so that one person's
// comment never touches another's marks.
type statement struct {
	Override
	isComment bool
}

func statementsOf(row Override) []statement {
	var statements []statement
	if row.givesMarks() {
		statements = append(statements, statement{Override: row})
	}
	clearsComment := row.isEdit() && !row.givesMarks()
	if row.Comment != "" || clearsComment {
		statements = append(statements, statement{Override: row, isComment: true})
	}
	return statements
}

// target returns what the statement is about.
func (s statement) target() target {
	t := s.Override.target()
	if s.isComment {
		t.source = s.Source
	}
	return t
}

func (s statement) value() string {
	if s.isComment {
		return s.Comment
	}
	return s.writtenMarks()
}

// version is the name by which an edit says what it replaces. A written row has none, so it is known by what it says.
func (s statement) version() string {
	if s.isEdit() {
		return s.Edit
	}
	said := s.value()
	if !s.isComment {
		said += fmt.Sprint(" after ", s.EditsBefore)
	}
	sum := sha256.Sum256([]byte(said))
	return fmt.Sprintf("w%x", sum[:6])
}

// A register holds all that was ever said of one target's marks, or of its comment.
type register struct {
	target
	isComment bool
}

func (s statement) register() register { return register{s.target(), s.isComment} }

// standing returns the statements that nothing has replaced. It does not depend on the order in which edits came.
func standing(rows []Override) []statement {
	var all []statement
	for _, row := range rows {
		all = append(all, statementsOf(row)...)
	}
	registers := groupBy(all, statement.register)

	return slices.DeleteFunc(all, func(s statement) bool {
		others := registers[s.register()]
		return s.Retired || slices.ContainsFunc(others, s.wasSeenBy) || slices.ContainsFunc(others, s.isRevisedBy)
	})
}

func (s statement) wasSeenBy(other statement) bool {
	return slices.Contains(other.Replaces, s.version())
}

// isRevisedBy is true of the same person's later edit, even if it was made in a page that did not show this one.
func (s statement) isRevisedBy(other statement) bool {
	return s.isEdit() && other.Marker == s.Marker && other.Edit > s.Edit && !other.wasSeenBy(s)
}
