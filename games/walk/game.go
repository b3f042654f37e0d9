// Package walk is the random walk from A to Z on a 10×10 grid.
//
// Correct programs take different walks from one seed, so the examiner compares with no reference. It finds out
// what the prompts are for (discover.go), reads the grid in any layout (read.go), and judges the walk on it by
// the rules (judge.go), for hundreds of seeds (examine.go). Last, it calls the student's randMove (randmove.go).
package walk

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/crand"
)

const size = 10

// Game is the random walk.
var Game = &games.Game{
	Name:     "walk",
	Summary:  "a random walk from A to Z on a 10×10 grid",
	Seeded:   true,
	FileName: "random_walk.c",
	Settings: []games.Key{
		crand.Key,
		{
			Name: "directions", Kind: games.List,
			Help: "What rand() % 4 means, from 0 to 3; [right, down, left, up] by default.",
		},
		{
			Name: "retry", Choices: []string{"redraw", "rotate"},
			Help: "After a blocked direction, draw again (the default) or take the next one.",
		},
		{
			Name: "start", Kind: games.List,
			Help: "The cell of A as [row, column], from 1, or random; [1, 1] by default.",
		},
	},
	Rules: map[string]string{
		brokenPath: "Each letter from A on goes once into a free cell " +
			"directly above, below or beside the one before.",
		stopsEarly:      "The walk goes on to Z unless all four directions are blocked.",
		pastZ:           "The walk ends at Z.",
		wrongSize:       "The array has 10 rows and 10 columns.",
		noGrid:          "The final array is printed, also when the walk is blocked.",
		noPrompt:        "The program prompts for the seed.",
		notRandom:       "The walk moves at random.",
		ignoresSeed:     "The typed seed starts the generator.",
		extraGrids:      "Only the final array is printed.",
		emptyCells:      "Unvisited cells hold a full stop.",
		randMoveMissing: "The program has a function randMove.",
		randMoveSignature: "randMove takes the 2D array, a two-element position array and a char, " +
			"and returns OK or BLOCKED.",
		randMoveContract: "randMove makes one move, updates both arrays and returns OK; " +
			"if no move is possible it returns BLOCKED.",
	},
	Configure: configure,
}

const (
	brokenPath        = "walk/broken-path"
	stopsEarly        = "walk/stops-early"
	pastZ             = "walk/past-z"
	wrongSize         = "walk/wrong-size"
	noGrid            = "walk/no-grid"
	noPrompt          = "walk/no-prompt"
	notRandom         = "walk/not-random"
	ignoresSeed       = "walk/ignores-seed"
	extraGrids        = "layout/extra-grids"
	emptyCells        = "layout/empty-cells"
	randMoveMissing   = "source/randmove-missing"
	randMoveSignature = "source/randmove-signature"
	randMoveContract  = "source/randmove-contract"
)

type setup struct {
	library     crand.Library
	steps       [4]cell
	rotate      bool
	start       cell
	randomStart bool
}

func configure(settings games.Settings) (games.Setup, error) {
	s := &setup{
		library: crand.Named(settings["libc"].Text),
		steps:   steps,
		rotate:  settings["retry"].Text == "rotate",
	}
	var mistakes []error
	if v, ok := settings["directions"]; ok {
		mistakes = append(mistakes, s.setDirections(v))
	}
	if v, ok := settings["start"]; ok {
		mistakes = append(mistakes, s.setStart(v))
	}
	return s, errors.Join(mistakes...)
}

func words(v games.Value) []string {
	var all []string
	for _, item := range v.Items {
		text := strings.ReplaceAll(strings.ToLower(item.Text), ",", " ")
		all = append(all, strings.Fields(text)...)
	}
	return all
}

func (s *setup) setDirections(v games.Value) error {
	names := words(v)
	namesEachOnce := slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(stepNames)))
	if !namesEachOnce {
		given := strings.Join(names, " ")
		return v.At.Mistakef("directions must name right, down, left and up, once each, not %q", given)
	}
	for i, name := range names {
		s.steps[i] = steps[slices.Index(stepNames, name)]
	}
	return nil
}

func (s *setup) setStart(v games.Value) error {
	parts := words(v)
	if slices.Equal(parts, []string{"random"}) {
		s.randomStart = true
		return nil
	}
	if len(parts) == 2 {
		row, _ := strconv.Atoi(parts[0])
		column, _ := strconv.Atoi(parts[1])
		s.start = cell{row - 1, column - 1}
		if s.start.inside() {
			return nil
		}
	}
	return v.At.Mistakef("start must be [row, column], each from 1 to %d, or random", size)
}

func (s *setup) Engine() games.Program { return games.Engine(s.play) }

func (s *setup) Check(plan games.Plan) error {
	switch {
	case plan.HasSeed && plan.RawInput:
		return plan.At.Mistakef("a walk types its seed, so give seed or input, not both")
	case !plan.HasSeed && !plan.RawInput:
		return plan.At.Mistakef("a walk needs seed, seeds or input")
	}
	return nil
}

func (s *setup) Script(_ games.Plan, seed uint32) []string {
	return []string{strconv.FormatUint(uint64(seed), 10)}
}

func (s *setup) Stage(*games.Launch) error                  { return nil }
func (s *setup) Observe(games.Transcript) map[string]string { return nil }
func (s *setup) Warnings() []string                         { return nil }
