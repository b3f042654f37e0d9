package scenarios

import (
	"bytes"

	"playmark/games"
	"playmark/scenarios/internal/splice"
)

// maxRewriteRounds bounds the rounds of editing. It takes more than one to unfold a case that is on one line, and
// when a change to an anchored value also reaches its aliases, which must then be written out.
const maxRewriteRounds = 8

// Rewrite returns the file with the given cases' expectations changed, and every other byte as it was.
// A wanted expectation must have at least the keys of the present one.
//
// The new text is spliced in, and checked by loading it.
func (f *File) Rewrite(wanted map[*Case]Expectation) ([]byte, error) {
	at := games.Place{File: f.Path}
	if !f.encodesAsSaved() {
		return nil, at.Mistakef("the file mixes encodings; save it as UTF-8 and update it again")
	}

	goal := f.expectationsWith(wanted)
	for _, style := range f.styles() {
		if saved, ok := rewriteUntil(goal, f, style); ok {
			return saved, nil
		}
	}
	return nil, at.Mistakef(
		"the expectations could not be rewritten in place; write out the cases that are aliases of others")
}

// styles returns the ways to write into the file, the most readable first. Escapes fit any encoding.
func (f *File) styles() []splice.Style {
	escaped := []splice.Style{{ASCIIOnly: true}, {ASCIIOnly: true, NoBlocks: true}}
	if f.encoding.IsGuessed() {
		return escaped
	}
	return append([]splice.Style{{}, {NoBlocks: true}}, escaped...)
}

func (f *File) encodesAsSaved() bool {
	encoded, err := f.encoding.Encode(f.text)
	return err == nil && bytes.Equal(encoded, f.Saved)
}

// expectationsWith returns an expectation for each case in order: the wanted one, or else its own.
func (f *File) expectationsWith(wanted map[*Case]Expectation) []Expectation {
	var all []Expectation
	for _, c := range f.Cases() {
		expect, changes := wanted[c]
		if !changes {
			expect = c.Expect
		}
		all = append(all, expect)
	}
	return all
}

// rewriteUntil edits and loads the file until its cases have the expectations of the goal.
func rewriteUntil(goal []Expectation, f *File, style splice.Style) (saved []byte, ok bool) {
	for range maxRewriteRounds {
		text, edited := f.editTowards(goal, style)
		if !edited {
			return f.Saved, true
		}

		next, err := f.reloadWith(text)
		if err != nil || len(next.Cases()) != len(goal) {
			break
		}
		f = next
	}
	return nil, false
}

func (f *File) editTowards(goal []Expectation, style splice.Style) (text []byte, edited bool) {
	editor := splice.NewEditor(f.text, style)
	for i, c := range f.Cases() {
		wanted := goal[i].entry()
		changes := splice.Changes(wanted.Children, c.Expect.entries())
		if len(changes) > 0 {
			editor.Set(c.node, wanted, changes)
			edited = true
		}
	}
	if !edited {
		return f.text, false
	}
	return editor.Apply(), true
}

// reloadWith returns the file as it would load if it were saved with another text.
func (f *File) reloadWith(text []byte) (*File, error) {
	saved, err := f.encoding.Encode(text)
	if err != nil {
		return nil, err
	}
	return Parse(f.Path, saved, Options{Updating: true, RubricOnly: true, Encoding: f.unmarked})
}
