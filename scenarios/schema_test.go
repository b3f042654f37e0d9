package scenarios

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/all"
)

type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Minimum     *int64             `json:"minimum,omitempty"`
	Maximum     *int64             `json:"maximum,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Others      json.RawMessage    `json:"additionalProperties,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	AllOf       []*schema          `json:"allOf,omitempty"`
	If          *schema            `json:"if,omitempty"`
	Then        *schema            `json:"then,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

func ref(name string) *schema { return &schema{Ref: "#/definitions/" + name} }

func ofType(names ...string) *schema { return &schema{Type: names} }

func listOf(item *schema) *schema { return &schema{Type: []string{"array"}, Items: item} }

func mapOf(value *schema) *schema {
	raw, _ := json.Marshal(value)
	return &schema{Type: []string{"object"}, Others: raw}
}

// An entry is a documented key.
type entry struct {
	name, help string
	shape      *schema
}

func entriesOf[T any](fs fields[T]) (entries []entry) {
	for _, f := range fs {
		entries = append(entries, entry{f.name, f.help, ref(f.shape)})
	}
	return entries
}

func entriesOfKeys(keys ...games.Key) (entries []entry) {
	for _, key := range keys {
		shape := ref(map[games.Kind]string{games.Text: "text", games.File: "text", games.List: "list", games.Flag: "flag", games.Number: "count"}[key.Kind])
		if key.Choices != nil {
			shape = &schema{Enum: key.Choices}
		}
		entries = append(entries, entry{key.Name, key.Help, shape})
	}
	return entries
}

func movesEntries(game *games.Game) []entry {
	if game.Moves.Name == "" {
		return nil
	}
	return entriesOfKeys(game.Moves, games.Key{Name: game.Moves.Name + "_file", Help: "A file with one a line; blank lines and # comments are skipped."})
}

func object(required []string, groups ...[]entry) *schema {
	s := &schema{Type: []string{"object"}, Required: required, Properties: map[string]*schema{}, Others: json.RawMessage("false")}
	for _, e := range slices.Concat(groups...) {
		e.shape.Description = e.help
		s.Properties[e.name] = e.shape
	}
	return s
}

func scenarioSchema() *schema {
	root := &schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Description: "One document of a playmark scenario file.",
		Type: []string{"object"}, Required: []string{"game"}, Properties: map[string]*schema{"game": {Enum: all.Names()}},
		Definitions: map[string]*schema{
			"text":       ofType("string", "number", "boolean", "null"),
			"flag":       ofType("boolean"),
			"number":     {Type: []string{"number"}, Minimum: new(int64(0))},
			"count":      {Type: []string{"integer"}, Minimum: new(int64(0))},
			"seed":       {Type: []string{"integer"}, Minimum: new(int64(0)), Maximum: new(int64(1<<32 - 1))},
			"seeds":      {AnyOf: []*schema{ref("seed"), ofType("string"), listOf(ofType("integer", "string"))}},
			"list":       {AnyOf: []*schema{ref("text"), listOf(ref("list"))}},
			"level":      {Enum: []string{"exact", "trim", "words"}},
			"feedback":   {Enum: []string{"full", "output", "verdict"}},
			"files":      mapOf(&schema{AnyOf: []*schema{ref("text"), object([]string{"file"}, entriesOf(fileReferenceFields))}}),
			"deductions": mapOf(ref("number")),
			"rubric":     listOf(object([]string{"id", "marks"}, entriesOf(underRubric))),
			"compiler":   object(nil, entriesOf(underCompiler)),
			"limits":     object(nil, entriesOf(underLimits)),
			"source":     object(nil, entriesOf(underSource)),
			"functions":  listOf(object([]string{"name"}, entriesOf(underFunctions))),
		},
	}
	for _, game := range all.Games() {
		oneCase := object(nil, entriesOf(caseFields), entriesOf(sharedFields), entriesOfKeys(game.Settings...), movesEntries(game))
		if game.Seeded {
			maps.Copy(oneCase.Properties, object(nil, entriesOf(seedFields)).Properties)
		}
		oneCase.Properties["expect"] = object(nil, entriesOf(underExpect), entriesOfKeys(game.Facts...))
		frame := []entry{
			{"format", "The version of the file format.", &schema{Type: []string{"integer"}, Minimum: new(int64(1)), Maximum: new(int64(1))}},
			{"game", game.Summary, ref("text")},
			{"cases", "The games to play.", listOf(oneCase)},
		}
		root.AllOf = append(root.AllOf, &schema{
			If:   &schema{Properties: map[string]*schema{"game": {Enum: []string{game.Name}}}},
			Then: object(nil, frame, entriesOf(markingFields), entriesOf(sharedFields), entriesOfKeys(game.Settings...)),
		})
	}
	return root
}

func keyReference() []byte {
	var out bytes.Buffer
	out.WriteString("# Scenario keys\n\nThis page is generated from the loader's own tables. [Scenario files](scenarios.md) explains the format.\n")
	section := func(title string, groups ...[]entry) {
		fmt.Fprintf(&out, "\n## %s\n\n| key | meaning |\n|---|---|\n", title)
		for _, e := range slices.Concat(groups...) {
			help := e.help
			if e.shape.Enum != nil {
				help += " One of: " + strings.Join(e.shape.Enum, ", ") + "."
			}
			fmt.Fprintf(&out, "| `%s` | %s |\n", e.name, strings.ReplaceAll(help, "*", `\*`))
		}
	}
	section("In a case", entriesOf(caseFields), entriesOf(seedFields))
	section("In a case, or at the top for all cases", entriesOf(sharedFields))
	section("Under `expect`", entriesOf(underExpect))
	for _, game := range all.Games() {
		facts := entriesOfKeys(game.Facts...)
		for i := range facts {
			facts[i].name = "expect." + facts[i].name
		}
		section("With `game: "+game.Name+"`", movesEntries(game), entriesOfKeys(game.Settings...), facts)
	}
	section("At the top, for marking", entriesOf(markingFields))
	section("In a criterion of `rubric`", entriesOf(underRubric))
	section("Under `compiler`", entriesOf(underCompiler))
	section("Under `limits`", entriesOf(underLimits))
	section("Under `source`", entriesOf(underSource))
	section("In an entry of `source.functions`", entriesOf(underFunctions))
	return out.Bytes()
}

const schemaPath = "../docs/scenario.schema.json"

func TestPublishedSchemaAndKeysAreCurrent(t *testing.T) {
	text, _ := json.MarshalIndent(scenarioSchema(), "", " ")
	for path, want := range map[string][]byte{schemaPath: append(text, '\n'), "../docs/keys.md": keyReference()} {
		if os.Getenv("UPDATE_GOLDEN") != "" {
			os.WriteFile(path, want, 0o666)
		}
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale; run this test with UPDATE_GOLDEN=1", path)
		}
	}
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	sources := map[string]bool{
		"game: walk\ncases: [{seeds: 1..5, start: [2, 3], expect: {screen: x}}]":       true,
		"game: jumble\nwords: [CAT]\ncases: [{puzzles: [NULL, TRUE]}]":                 true,
		"game: custom\nlimits: {cpu_seconds: 0.5}\ncases: [{input_files: {a: b}}]":     true,
		"game: walk\ncases: [{seeed: 1}]":                                              false,
		"game: walk\ncases: [{seed: 1.9}]":                                             false,
		"game: walk\ncases: [{seed: 1, puzzles: [A]}]":                                 false,
		"game: walk\ncases: [{seed: 1, libc: bsd}]":                                    false,
		"game: jumble\ncases: [{seed: 1, puzzles: [A]}]":                               false,
		"game: swap\ncases: [{seed: 1, expect: {solved: 3}}]":                          false,
		"game: chess\ncases: [{seed: 1}]":                                              false,
		"format: 2\ngame: walk\ncases: [{seed: 1}]":                                    false,
		"game: walk\nrubric: [{id: a, manual: true}]":                                  false,
		"game: jumble\ncases: [{puzzles: [A], expect: {files: {out: {path: x.txt}}}}]": false,
	}
	bundled, _ := filepath.Glob("*.yaml")
	suites, _ := filepath.Glob("suites/*.yaml")
	for _, path := range append(bundled, suites...) {
		data, _ := os.ReadFile(path)
		sources[string(data)] = true
	}
	for source, valid := range sources {
		var document any // the validator takes untyped values
		if err := yaml.Unmarshal([]byte(source), &document); err != nil {
			t.Fatal(err)
		}
		_, loadErr := Parse("s.yaml", []byte(source), Options{})
		if schemaErr := compiled.Validate(document); (loadErr == nil) != valid || (schemaErr == nil) != valid {
			t.Errorf("%.200s\nloader: %v\nschema: %v", source, loadErr, schemaErr)
		}
	}
}
