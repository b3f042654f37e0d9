// Package custom is any console assignment: it has no engine and no rules, only the teacher's cases.
package custom

import (
	"strconv"

	"playmark/games"
)

// Game is a teacher's own assignment.
var Game = &games.Game{
	Name:      "custom",
	Summary:   "any console assignment, marked by your own cases",
	Seeded:    true,
	Facts:     []games.Key{{Name: "exit_code", Kind: games.Number, Help: "The program's exit code."}},
	Configure: func(games.Settings) (games.Setup, error) { return setup{}, nil },
}

type setup struct{}

func (setup) Engine() games.Program              { return nil }
func (setup) Check(games.Plan) error             { return nil }
func (setup) Script(games.Plan, uint32) []string { return nil }
func (setup) Stage(*games.Launch) error          { return nil }
func (setup) Warnings() []string                 { return nil }

func (setup) Observe(t games.Transcript) map[string]string {
	return map[string]string{"exit_code": strconv.Itoa(t.ExitCode)}
}
