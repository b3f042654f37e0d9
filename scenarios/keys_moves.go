package scenarios

import (
	"bytes"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/scenarios/internal/syntax"
)

// A game names the key that lists its moves, such as puzzles. With _file added, the key names a file of them.

func movesFileKey(game *games.Game) string {
	return game.Moves.Name + "_file"
}

func isMovesKey(game *games.Game, name string) bool {
	if game == nil || game.Moves.Name == "" {
		return false
	}
	return name == game.Moves.Name || name == movesFileKey(game)
}

// isBlockOfMoves says whether p lists moves in a | block, which may have blank lines and comments like a file.
func isBlockOfMoves(game *games.Game, p pair) bool {
	return p.name() == game.Moves.Name && syntax.IsLiteral(p.value)
}

func (l *loader) readMoves(c *Case, p pair) {
	game := l.suite.Game
	var moves games.Value
	switch {
	case p.name() == movesFileKey(game):
		moves = l.movesInFile(p)
	case isBlockOfMoves(game, p):
		moves = l.movesInBlock(p)
	default:
		moves = l.list(p)
	}

	if c.Plan.Moves != nil {
		l.wrong(p.key, "give %s or %s, not both", game.Moves.Name, movesFileKey(game))
	}
	c.Plan.Moves = &moves
}

func (l *loader) movesInBlock(p pair) games.Value {
	at := l.at(p.value)
	items, err := splitMoves([]byte(p.value.Value), at)
	if err != nil {
		l.wrong(p.value, "%v", err)
	}
	return games.Value{At: at, Items: items}
}

func (l *loader) movesInFile(p pair) games.Value {
	file := l.attachment(p)
	items, err := splitMoves(file.Data, games.Place{File: l.file.Resolve(file.Text)})

	wasRead := file.Data != nil
	switch {
	case err != nil:
		l.wrong(p.value, "%s: %v", file.Text, err)
	case wasRead && len(items) == 0:
		l.wrong(p.value, "%s holds no %s", file.Text, l.suite.Game.Moves.Name)
	}
	return games.Value{At: file.At, Items: items}
}

// splitMoves reads a move a line, from a text that starts on the line after the given place.
func splitMoves(text []byte, above games.Place) ([]games.Value, error) {
	var moves []games.Value
	err := textfile.EachEntry(bytes.NewReader(text), nil, func(line int, move string) error {
		at := games.Place{File: above.File, Line: above.Line + line, Column: 1}
		moves = append(moves, games.Value{At: at, Text: move})
		return nil
	})
	return moves, err
}
