package scenarios

import (
	"bytes"
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/splice"
)

// Add returns the file with a recording as its last case, and that case's name. Every other byte stays as it was.
// The case starts a new document if the last one is of another game, or has keys that would change how it plays.
func (f *File) Add(r Recording) (saved []byte, name string, err error) {
	if !f.encodesAsSaved() {
		return nil, "", games.Place{File: f.Path}.Mistakef("the file mixes encodings; save it as UTF-8")
	}

	name = f.freeCaseName(recordedName)
	for _, style := range f.styles() {
		for _, text := range f.textsWith(r, r.listItem(name, style)) {
			next, err := f.reloadWith(text)
			if err == nil && next.extends(f, r.Expect) {
				return next.Saved, name, nil
			}
		}
	}
	return nil, "", games.Place{File: f.Path}.Mistakef("a case cannot be added to this file")
}

func (f *File) freeCaseName(stem string) string {
	taken := map[string]bool{}
	for _, c := range f.Cases() {
		taken[FolderKey(c.Name)] = true
	}

	name := stem
	for number := 2; taken[FolderKey(name)]; number++ {
		name = fmt.Sprintf("%s-%d", stem, number)
	}
	return name
}

// textsWith returns the ways to add a recording's item to the text, the better one first.
func (f *File) textsWith(r Recording, item string) (texts [][]byte) {
	last := f.Suites[len(f.Suites)-1]
	if list := last.listOfCasesFor(r); list != nil {
		editor := splice.NewEditor(f.text, readable)
		editor.AppendItem(list, item)
		texts = append(texts, editor.Apply())
	}

	editor := splice.NewEditor(f.text, readable)
	editor.AppendDocument(r.document(item))
	return append(texts, editor.Apply())
}

// listOfCasesFor returns nil if the document has no list in which the recording would play as it was played.
func (s *Suite) listOfCasesFor(r Recording) (list *yaml.Node) {
	if s.Game.Name != r.Game {
		return nil
	}
	for i := 0; i < len(s.node.Content); i += 2 {
		key, value := s.node.Content[i].Value, s.node.Content[i+1]
		_, isReplaced := findNamed(r.Keys, key)
		if !leavesPlayAlone(key) && !isReplaced {
			return nil
		}
		isBlockList := value.Kind == yaml.SequenceNode && value.Style&yaml.FlowStyle == 0
		if key == "cases" && isBlockList {
			list = value
		}
	}
	return list
}

func leavesPlayAlone(topKey string) bool {
	return slices.Contains(slices.Concat(frameKeys, markingFields.names(), comparisonFields.names()), topKey)
}

// extends says whether the file expects what an earlier one did, and one thing more.
func (f *File) extends(earlier *File, added Expectation) bool {
	goal := append(earlier.expectationsWith(nil), added)
	if len(f.Cases()) != len(goal) {
		return false
	}
	text, _ := f.editTowards(goal, readable)
	return bytes.Equal(text, f.text)
}
