package scenarios

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/all"
)

// This file makes the JSON Schema from the tables of fields.

const schemaPath = "../docs/scenario.schema.json"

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

// definitions holds each shape that a field may name.
func definitions() map[string]*schema {
	fileReference := object(documentFields(fileReferenceFields), "file")
	return map[string]*schema{
		"text":       ofType("string", "number", "boolean", "null"),
		"value":      ofType("string", "number", "boolean", "null", "array", "object"),
		"flag":       ofType("boolean"),
		"number":     notNegative("number"),
		"count":      notNegative("integer"),
		"seed":       integerBetween(0, math.MaxUint32),
		"seeds":      anyOf(ref("seed"), ofType("string"), listOf(ofType("integer", "string"))),
		"list":       anyOf(ref("text"), listOf(ref("list"))),
		"level":      oneOfWords("exact", "trim", "words", "answers"),
		"synonyms":   mapOf(ref("list")),
		"tolerance":  anyOf(ref("number"), ofType("string")),
		"stderr":     oneOfWords("screen", "ignore"),
		"content":    anyOf(ref("text"), fileReference),
		"feedback":   oneOfWords("full", "output", "verdict"),
		"files":      mapOf(ref("content")),
		"deductions": mapOf(anyOf(ref("number"), object(documentFields(underPrice), "rare", "always"))),
		"rubric":     listOf(object(documentFields(underRubric), "id", "marks")),
		"compiler":   object(documentFields(underCompiler)),
		"late":       object(documentFields(underLate)),
		"amount":     ofType("number", "string"),
		"limits":     object(documentFields(underLimits)),
		"source":     object(documentFields(underSource)),
		"functions":  listOf(object(documentFields(underFunctions), "name")),
	}
}

func scenarioSchema() *schema {
	root := &schema{
		Dialect:     "http://json-schema.org/draft-07/schema#",
		Description: "One document of a playmark scenario file.",
		Type:        []string{"object"},
		Required:    []string{"game"},
		Properties:  map[string]*schema{"game": oneOfWords(all.Names()...)},
		Definitions: definitions(),
	}
	for _, game := range all.Games() {
		isThisGame := &schema{Properties: map[string]*schema{"game": oneOfWords(game.Name)}}
		root.AllOf = append(root.AllOf, &schema{If: isThisGame, Then: documentSchema(game)})
	}
	return root
}

func documentSchema(game *games.Game) *schema {
	frame := []documentedKey{
		{name: "format", help: "The version of the file format.", shape: integerBetween(1, 1)},
		{name: "game", help: game.Summary, shape: ref("text")},
		{name: "cases", help: "The games to play.", shape: listOf(caseSchema(game))},
	}
	return object(slices.Concat(
		frame,
		documentFields(testsFields),
		documentFields(markingFields),
		documentFields(sharedFields),
		documentGameKeys(game.Settings...),
	))
}

func caseSchema(game *games.Game) *schema {
	keys := slices.Concat(
		documentFields(caseFields),
		documentFields(sharedFields),
		documentGameKeys(game.Settings...),
		documentMoves(game),
	)
	if game.Seeded {
		keys = append(keys, documentFields(seedFields)...)
	}

	oneCase := object(keys)
	// This shape has no definition, because it differs from game to game.
	oneCase.Properties["expect"] = object(slices.Concat(documentFields(underExpect), documentGameKeys(game.Facts...)))
	return oneCase
}

func ref(definition string) *schema {
	return &schema{Ref: "#/definitions/" + definition}
}

func ofType(names ...string) *schema {
	return &schema{Type: names}
}

func notNegative(typeName string) *schema {
	return &schema{Type: []string{typeName}, Minimum: new(int64(0))}
}

func integerBetween(least, most int64) *schema {
	return &schema{Type: []string{"integer"}, Minimum: &least, Maximum: &most}
}

func oneOfWords(words ...string) *schema {
	return &schema{Enum: words}
}

func anyOf(shapes ...*schema) *schema {
	return &schema{AnyOf: shapes}
}

func listOf(item *schema) *schema {
	return &schema{Type: []string{"array"}, Items: item}
}

func mapOf(value *schema) *schema {
	encoded, _ := json.Marshal(value)
	return &schema{Type: []string{"object"}, Others: encoded}
}

// object is a mapping that has no other keys than these.
func object(keys []documentedKey, required ...string) *schema {
	properties := map[string]*schema{}
	for _, key := range keys {
		key.shape.Description = key.help
		properties[key.name] = key.shape
	}
	return &schema{
		Type:       []string{"object"},
		Required:   required,
		Properties: properties,
		Others:     json.RawMessage("false"),
	}
}

func TestPublishedSchemaIsCurrent(t *testing.T) {
	text, err := json.MarshalIndent(scenarioSchema(), "", " ")
	must(t, err)
	checkPublished(t, schemaPath, append(text, '\n'))
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	must(t, err)

	isValid := map[string]bool{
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
	for _, source := range bundledSources(t) {
		isValid[source] = true
	}

	for source, want := range isValid {
		var document any // the validator takes untyped values
		must(t, yaml.Unmarshal([]byte(source), &document))
		schemaErr := compiled.Validate(document)
		_, loadErr := Parse("s.yaml", []byte(source), Options{})
		if (loadErr == nil) != want || (schemaErr == nil) != want {
			t.Errorf("%.200s\nloader: %v\nschema: %v", source, loadErr, schemaErr)
		}
	}
}

func bundledSources(t *testing.T) []string {
	var sources []string
	for _, pattern := range []string{"*.yaml", "suites/*.yaml"} {
		paths, err := filepath.Glob(pattern)
		must(t, err)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			must(t, err)
			sources = append(sources, string(data))
		}
	}
	return sources
}
