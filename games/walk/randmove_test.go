package walk

import (
	"slices"
	"testing"

	"playmark/games"
	"playmark/games/internal/examtest"
)

var (
	charType     = games.Type{Spelling: "char", Resolved: "char", Integer: 1}
	intType      = games.Type{Spelling: "int", Resolved: "int", Integer: 4}
	boardType    = games.Type{Spelling: "char (*)[10]", Resolved: "char (*)[10]", Integer: 1, Indirections: 1, Row: 10}
	positionType = games.Type{Spelling: "int *", Resolved: "int *", Integer: 4, Indirections: 1}
)

// withRandMove prints correct walks, and has a function that is correct but for the fields that are set.
type withRandMove struct {
	student
	name       string
	parameters []games.Type
	globals    []string

	columnFirst, forgetsPosition, alwaysOK, neverUp bool
}

const okValue, blockedValue = 1, 0

func (w withRandMove) Source() (*games.Source, error) {
	f := games.Function{Name: "randMove", Parameters: []games.Type{boardType, positionType, charType}, Result: intType}
	if w.name != "" {
		f.Name = w.name
	}
	if w.parameters != nil {
		f.Parameters = w.parameters
	}
	return &games.Source{Functions: []games.Function{f}, UnsetGlobals: w.globals}, nil
}

func (w withRandMove) Constant(name string) (int64, bool, error) {
	value, known := map[string]int64{"OK": okValue, "BLOCKED": blockedValue}[name]
	return value, known, nil
}

func (w withRandMove) Call(call games.Call) (games.CallResult, error) {
	board := slices.Clone(call.Arguments[0].Memory)
	position := slices.Clone(call.Arguments[1].Memory)
	result := games.CallResult{Returned: true, Value: blockedValue, Memory: [][]byte{board, position, nil}}
	if w.alwaysOK {
		result.Value = okValue
	}
	row, column := &position[0], &position[intType.Integer]
	if w.columnFirst {
		row, column = column, row
	}

	for _, step := range steps {
		next := cell{int(*row), int(*column)}.plus(step)
		isFree := next.inside() && board[next.row*size+next.column] == '.'
		if !isFree || w.neverUp && step.row < 0 {
			continue
		}
		board[next.row*size+next.column] = byte(call.Arguments[2].Value)
		if !w.forgetsPosition {
			*row, *column = byte(next.row), byte(next.column)
		}
		result.Value = okValue
		break
	}
	return result, nil
}

func TestRandMove(t *testing.T) {
	taking := func(parameters ...games.Type) withRandMove { return withRandMove{parameters: parameters} }
	pointers := games.Type{Resolved: "char **", Integer: 1, Indirections: 2}
	signature := []string{randMoveSignature}
	contract := []string{randMoveContract}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "correct", Program: withRandMove{}},
		{Name: "column first", Program: withRandMove{columnFirst: true}},
		{Name: "misnamed", Program: withRandMove{name: "rand_move"}, Codes: []string{randMoveMissing}, Says: "exact"},
		{Name: "two parameters", Program: taking(boardType, charType), Codes: signature, Says: "2 parameters"},
		{Name: "no position", Program: taking(boardType, intType, charType), Codes: signature, Says: "no array"},
		{Name: "no letter", Program: taking(boardType, positionType, intType), Codes: signature, Says: "no char"},
		{Name: "stale position", Program: withRandMove{forgetsPosition: true}, Codes: contract, Says: "leaves the"},
		{Name: "never blocked", Program: withRandMove{alwaysOK: true}, Codes: contract, Says: "OK, not BLOCKED"},
		{Name: "never up", Program: withRandMove{neverUp: true}, Codes: contract, Says: "makes no move"},
		{Name: "may need main", Program: withRandMove{neverUp: true, globals: []string{"n"}}, Pending: contract},
		{Name: "cannot be called", Program: taking(pointers, positionType, charType), Pending: contract},
		{
			Name: "a fault that the walks show costs once", Codes: []string{stopsEarly},
			Program: withRandMove{neverUp: true, student: student{path: walkOf(25)}},
		},
	})
}
