package meter

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The names of the hooks. No script can spell them.
const (
	operandHook  = "$operand"
	extendHook   = "$extend"
	madeHook     = "$made"
	textHook     = "$text"
	searchedHook = "$searched"
	slicedHook   = "$sliced"
	calleeHook   = "$callee"
)

// A hook is handed a value, and returns it or a stand-in for it.
type hook func(*starlark.Thread, starlark.Value) (starlark.Value, error)

// Hooks returns the names that an instrumented script needs.
func Hooks() starlark.StringDict {
	hooks := map[string]hook{
		operandHook:  asOperand,
		extendHook:   asExtension,
		madeHook:     afterMaking,
		textHook:     beforeFormatting,
		searchedHook: beforeSearching,
		slicedHook:   beforeSlicing,
		calleeHook:   beforeCalling,
	}
	names := starlark.StringDict{}
	for name, h := range hooks {
		names[name] = starlark.NewBuiltin(name, h.call)
	}
	return names
}

func (h hook) call(
	thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
) (starlark.Value, error) {
	thread.Steps -= stepCost // the call of a hook is no step of the teacher's
	return h(thread, args[0])
}

var hookOfOperator = map[syntax.Token]string{
	syntax.PLUS:       operandHook,
	syntax.STAR:       operandHook,
	syntax.STAR_EQ:    operandHook,
	syntax.PLUS_EQ:    extendHook,
	syntax.PERCENT:    textHook,
	syntax.PERCENT_EQ: textHook,
	syntax.IN:         searchedHook,
	syntax.NOT_IN:     searchedHook,
}

// Instrument puts a call of a hook round each expression that has to be counted: a * b becomes a * $operand(b).
func Instrument(file *syntax.File) {
	var nodes []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		nodes = append(nodes, node)
		return true
	})

	for _, node := range nodes {
		switch node := node.(type) {
		case *syntax.BinaryExpr:
			wrap(&node.Y, hookOfOperator[node.Op])
		case *syntax.AssignStmt:
			wrap(&node.RHS, hookOfOperator[node.Op])
			wrapLiteral(&node.RHS)
		case *syntax.SliceExpr:
			wrap(&node.X, slicedHook)
		case *syntax.Comprehension:
			wrapLiteral(&node.Body)
		case *syntax.CallExpr:
			wrap(&node.Fn, calleeHook)
			for i := range node.Args {
				wrapArgument(&node.Args[i])
			}
		}
	}
}

// wrapArgument also counts the list that a call such as f(*range(n)) makes.
func wrapArgument(argument *syntax.Expr) {
	if spread, ok := (*argument).(*syntax.UnaryExpr); ok && spread.Op == syntax.STAR {
		wrap(&spread.X, madeHook)
	}
	wrapLiteral(argument)
}

// wrapLiteral counts a list or dict that is written out in a place where a loop can keep it.
func wrapLiteral(expression *syntax.Expr) {
	switch (*expression).(type) {
	case *syntax.ListExpr, *syntax.DictExpr, *syntax.Comprehension:
		wrap(expression, madeHook)
	}
}

func wrap(expression *syntax.Expr, hook string) {
	if hook == "" {
		return
	}
	start, end := (*expression).Span()
	*expression = &syntax.CallExpr{
		Fn:     &syntax.Ident{NamePos: start, Name: hook},
		Lparen: start,
		Args:   []syntax.Expr{*expression},
		Rparen: end,
	}
}
