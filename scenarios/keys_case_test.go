package scenarios

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

func init() {
	keyTest[string]{
		key:    "name",
		in:     inCustomCase,
		get:    func(s *Suite) string { return s.Cases[0].Name },
		values: map[string]string{"name: first": "first", "name: 007": "007", `name: "é: x"`: "é: x"},
		mistakes: map[string]string{
			"»name:":                             "name needs a value",
			"name: »../up":                       `the case name "../up" must be a plain name`,
			"name: ».. .":                        `the case name ".. ." must be a plain name`,
			`name: »"a\tb"`:                      `the case name "a\tb" must not hold control characters`,
			"name: »" + strings.Repeat("x", 201): `the case name "` + strings.Repeat("x", 30) + `"... is longer`,
			"name: a\n- name: »A.":               `duplicate case name "A." (first on line 3`,
			"name: case-2\n- »seed: 1":           `duplicate case name "case-2"`,
		},
	}.register()

	keyTest[games.Marks]{
		key:    "weight",
		in:     inCustomCase,
		get:    func(s *Suite) games.Marks { return s.Cases[0].Weight },
		values: map[string]games.Marks{"weight: 0": 0, "weight: 2.25": 225},
		mistakes: map[string]string{
			"weight: »-1":    "weight must be a number of marks",
			"weight: »0.125": "weight must be a number of marks",
		},
	}.register()

	keyTest[bool]{
		key:          "hidden",
		in:           inCustomCase,
		get:          func(s *Suite) bool { return s.Cases[0].Hidden },
		values:       map[string]bool{"hidden: true": true, "hidden: Yes": true, "hidden: off": false},
		mistakes:     map[string]string{"hidden: »1": `hidden must be true or false, not "1"`},
		removesCases: true,
	}.register()

	seeds := func(s *Suite) []uint32 { return slices.Collect(s.Cases[0].Seeds.All()) }
	keyTest[[]uint32]{
		key:    "seed",
		in:     inWalkCase,
		get:    seeds,
		values: map[string][]uint32{"seed: 0": {0}, "seed: 010": {10}, "seed: 4294967295": {4294967295}},
		mistakes: map[string]string{
			"seed: »1.9":           "seed must be a whole number from 0 to 4294967295",
			"seed: »4294967296":    "seed must be a whole number",
			"seed: »[1]":           "seed must be a single value",
			"{seeds: 1, »seed: 2}": "give seed or seeds, not both",
			"»name: a":             "a walk needs seed",
		},
	}.register()

	keyTest[[]uint32]{
		key:    "seeds",
		in:     inWalkCase,
		get:    seeds,
		values: map[string][]uint32{"seeds: 1..3": {1, 2, 3}, "seeds: [9, 4 .. 5]": {9, 4, 5}},
		mistakes: map[string]string{
			"seeds: »9..1":          "seeds must be whole numbers",
			"seeds: [1, »2-5]":      "seeds must be whole numbers",
			"»seeds: []":            "seeds needs at least one seed",
			"seeds: »0..4000000000": "4000000001 seeds are more than the limit",
		},
	}.register()
}

func TestDefaultsOfACase(t *testing.T) {
	cases := parse(t, "game: custom\ncases: [{name: a}, {}]\n---\ngame: custom\ncases: [{}]").Cases()
	if cases[1].Name != "case-2" || cases[2].Name != "case-3" {
		t.Errorf("the names are %s and %s", cases[1].Name, cases[2].Name)
	}

	c := cases[1]
	if c.Weight != games.OneMark || c.Hidden || c.NoEcho || c.Clock != nil || c.Comparison.Level != "" {
		t.Errorf("the defaults are %+v", c)
	}
	if c.Seeds.Len() != 1 || !slices.Equal(slices.Collect(c.Seeds.All()), []uint32{0}) {
		t.Errorf("the seeds are %v", c.Seeds)
	}
}

func TestFolderKeyJoinsWhatFileSystemsJoin(t *testing.T) {
	if got := FolderKey("Cafe\u0301. "); got != "café" {
		t.Errorf("got %q", got)
	}
}
