package scenarios

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/scenarios/internal/splice"
	"playmark/scenarios/internal/syntax"
)

// ReturnsFact is the fact that holds what a case's call returned: as YAML on one line, with each text in double quotes.
const ReturnsFact = "returns"

var callFields = fields[Case]{
	{
		name: "call",
		help: "An expression in C, C++ or Python that calls the program's functions, in place of its main. " +
			"Statements may come before it, with semicolons between.",
		shape: "text",
		role:  changesFindings,
		read:  readCall,
	},
}

var returnsField = field[Expectation]{
	name:  ReturnsFact,
	help:  "The value of the case's call: a number, a text, true, false, null, or a list or mapping of those.",
	shape: "value",
	read: func(l *loader, e *Expectation, p pair) {
		e.Facts = append(e.Facts, Named[string]{Name: ReturnsFact, Value: l.literal(p)})
	},
}

func readCall(l *loader, c *Case, p pair) {
	c.Call = strings.TrimSpace(l.text(p))
	isSplit := strings.Count(c.Call, "(") > strings.Count(c.Call, ")") && p.value.Style == 0
	switch {
	case isSplit:
		l.wrong(p.value, "this call ends at a comma; put it in quotes")
	case c.Call == "" && p.value.Value != "":
		l.wrong(p.value, "call needs a value")
	}
}

var literalWord = games.LazyPattern(`^(?:[Tt]rue|TRUE|[Ff]alse|FALSE|[Nn]ull|NULL|None|-?\.?inf|\.?nan)$`)

// literal returns a value in the form of [ReturnsFact].
func (l *loader) literal(p pair) string {
	switch p.value.Kind {
	case yaml.SequenceNode:
		var items []string
		for _, item := range l.sequence(p) {
			items = append(items, l.literal(item))
		}
		return splice.FlowList(items)
	case yaml.MappingNode:
		return l.mappingLiteral(p)
	}

	text, _ := l.scalar(p)
	isPlain := p.value.Style == 0
	switch {
	case isPlain && (text == "" || text == "~"):
		return "null"
	case isPlain && (games.LeadingNumeral(text) == text || literalWord().MatchString(text)):
		return text
	case isPlain && strings.HasPrefix(text, "("):
		l.wrong(p.value, "write a tuple as a list, such as [1, 2], or put a text in quotes")
	}
	return strconv.Quote(text)
}

// mappingLiteral writes a mapping without values, such as {1, 2}, as the set that it is.
func (l *loader) mappingLiteral(p pair) string {
	var keys, entries []string
	isSet := true
	for entry := range slices.Chunk(p.value.Content, 2) {
		key, value := l.literal(p.with(entry[0])), l.literal(p.with(entry[1]))
		keys = append(keys, key)
		entries = append(entries, key+": "+value)
		isSet = isSet && syntax.IsEmpty(entry[1])
	}
	if isSet {
		return "{" + strings.Join(keys, ", ") + "}"
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// ExpectsResult says whether the case itself gives the value of its call.
func (c *Case) ExpectsResult() bool {
	return slices.ContainsFunc(c.Expect.Facts, func(fact Named[string]) bool { return fact.Name == ReturnsFact })
}

var pythonCommand = games.LazyPattern(`^(?:\S*/)?(?:python|pypy)[\d.]*(?: +-[BEIOsSu]+)*`)

// Interpreter returns the start of the command, if that is Python.
func (t Toolchain) Interpreter() (string, bool) {
	interpreter := pythonCommand().FindString(t.Command)
	return interpreter, interpreter != ""
}

// linkCalls tells a document's toolchain of the calls in all documents, since they are built into its programs.
func (l *loader) linkCalls(s *Suite) {
	_, isPython := s.Toolchain.Interpreter()
	canCall := isPython || s.Toolchain.Command == "" && path.Ext(s.FileName) != ".java"
	for _, c := range l.file.Cases() {
		switch {
		case c.Call == "" && c.ExpectsResult():
			l.wrongAt(c.Plan.At, "returns needs call, which says what to call")
		case c.Call == "":
		case !canCall:
			l.wrongAt(c.Plan.At, "call works for Python, and for C and C++ without command; "+
				"for other programs, give a driver in support_files")
		case !slices.Contains(s.Toolchain.Calls, c.Call):
			s.Toolchain.Calls = append(s.Toolchain.Calls, c.Call)
		}
	}
}
