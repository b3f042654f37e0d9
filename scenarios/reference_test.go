package scenarios

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/games/all"
)

// This file makes docs/keys.md from the tables of fields.

// A documentedKey is a field, or a key of a game.
type documentedKey struct {
	name, help string
	shape      *schema
	role       role
}

// A section of the page lists the keys of one place.
type section struct {
	title string
	// path stands before the keys' names in tests.
	path string
	keys []documentedKey
}

func sections() []section {
	list := []section{
		{"In a case", "", documentFields(slices.Concat(caseFields, seedFields))},
		{"In a case, or at the top for all cases", "", documentFields(sharedFields)},
		{"At the top, for more cases", "", documentFields(testsFields)},
		{"Under `expect`", "expect.", documentFields(underExpect)},
	}
	for _, game := range all.Games() {
		list = append(list, gameSection(game))
	}
	return append(list, []section{
		{"At the top, for marking", "", documentFields(markingFields)},
		{"In a criterion of `rubric`", "rubric.", documentFields(underRubric)},
		{"Under a deduction", "rubric.deductions.", documentFields(underPrice)},
		{"Under `late`", "late.", documentFields(underLate)},
		{"Under `compiler`", "compiler.", documentFields(underCompiler)},
		{"Under `limits`", "limits.", documentFields(underLimits)},
		{"Under `source`", "source.", documentFields(underSource)},
		{"In an entry of `source.functions`", "source.functions.", documentFields(underFunctions)},
	}...)
}

func gameSection(game *games.Game) section {
	facts := documentGameKeys(game.Facts...)
	for i := range facts {
		facts[i].name = "expect." + facts[i].name
	}
	return section{
		title: "With `game: " + game.Name + "`",
		path:  game.Name + ".",
		keys:  slices.Concat(documentMoves(game), documentGameKeys(game.Settings...), facts),
	}
}

// documentedKeys returns the path of each key on the page, such as echo, limits.memory_mib or walk.libc.
func documentedKeys() []string {
	var paths []string
	for _, section := range sections() {
		for _, key := range section.keys {
			paths = append(paths, section.path+key.name)
		}
	}
	return paths
}

func documentFields[T any](table fields[T]) []documentedKey {
	var keys []documentedKey
	for _, f := range table {
		keys = append(keys, documentedKey{name: f.name, help: f.help, shape: ref(f.shape), role: f.role})
	}
	return keys
}

var shapeOfKind = map[games.Kind]string{
	games.Text:   "text",
	games.File:   "text",
	games.List:   "list",
	games.Flag:   "flag",
	games.Number: "count",
}

func documentGameKeys(declared ...games.Key) []documentedKey {
	var keys []documentedKey
	for _, key := range declared {
		shape := ref(shapeOfKind[key.Kind])
		if key.Choices != nil {
			shape = &schema{Enum: key.Choices}
		}
		keys = append(keys, documentedKey{name: key.Name, help: key.Help, shape: shape})
	}
	return keys
}

func documentMoves(game *games.Game) []documentedKey {
	if game.Moves.Name == "" {
		return nil
	}
	return documentGameKeys(game.Moves, games.Key{
		Name: movesFileKey(game),
		Help: "A file with one a line; blank lines and # comments are skipped.",
	})
}

func keyReference() []byte {
	var page bytes.Buffer
	page.WriteString("# Scenario keys\n\n")
	page.WriteString("This page is generated from the loader's own tables. ")
	page.WriteString("[Scenario files](scenarios.md) explains the format.\n")

	for _, section := range sections() {
		fmt.Fprintf(&page, "\n## %s\n\n| key | meaning |\n|---|---|\n", section.title)
		for _, key := range section.keys {
			help := key.help
			if key.shape.Enum != nil {
				help += " One of: " + strings.Join(key.shape.Enum, ", ") + "."
			}
			fmt.Fprintf(&page, "| `%s` | %s |\n", key.name, strings.ReplaceAll(help, "*", `\*`))
		}
	}
	return page.Bytes()
}

func TestPublishedKeysAreCurrent(t *testing.T) {
	checkPublished(t, "../docs/keys.md", keyReference())
}

func checkPublished(t *testing.T, path string, want []byte) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		must(t, os.WriteFile(path, want, 0o666))
	}

	got, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Equal(got, want) {
		t.Errorf("%s is stale; run this test with UPDATE_GOLDEN=1", path)
	}
}

// A table that only the schema knows would escape both the page and TestEveryDocumentedKeyHasATest.
func TestEveryMappingOfTheSchemaIsOnThePage(t *testing.T) {
	var names []string
	for _, section := range sections() {
		for _, key := range section.keys {
			names = append(names, key.name)
		}
	}

	for shape, definition := range definitions() {
		if definition.Items != nil {
			definition = definition.Items
		}
		for name := range definition.Properties {
			if !slices.Contains(names, name) {
				t.Errorf("the key %s of %s is in no section", name, shape)
			}
		}
	}
}
