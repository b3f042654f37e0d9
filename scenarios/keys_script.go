package scenarios

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/custom"
	"playmark/games/custom/script"
	"playmark/games/textfile"
)

// Drawing is what a case with many runs has in place of one input. At most one of its first three fields is set,
// and none if the suite was loaded for its rubric only.
type Drawing struct {
	Generator *script.Generator
	// Recorded stands in for the generator and the reference in a public copy.
	Recorded []Sample
	Examiner *script.Examiner

	runs int
	// drawnBy names the key that makes the case a drawn one.
	drawnBy string
}

// IsDrawn says whether the case has generate, recorded or script.
func (d Drawing) IsDrawn() bool { return d.drawnBy != "" }

// Runs returns how many runs a drawn case makes.
func (c *Case) Runs() int {
	const usual = 200
	return cmp.Or(len(c.Recorded), c.runs, c.Suite.Runs, usual)
}

// WithInput returns one run of a drawn case, as a case that is written out.
func (c *Case) WithInput(lines []string) *Case {
	run := *c
	run.Drawing = Drawing{}
	run.Input = lines
	run.Plan.RawInput = true
	return &run
}

var scriptFields = fields[Case]{
	{
		name:  "generate",
		help:  "Starlark that draws an input for each run, or {file: PATH}. The reference says what is right.",
		shape: "content",
		role:  secret, // the public copy has recorded in its place
		read:  readGenerate,
	},
	{
		name:  "script",
		help:  "A file of Starlark that plays against the program, and reports the rules that it breaks.",
		shape: "content",
		role:  changesFindings,
		read:  readScript,
	},
	{
		name:  "runs",
		help:  "How many runs generate or script makes; the suite's runs, or 200, by default.",
		shape: "count",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.runs = int(l.wholeNumber(p, 1, maxRuns)) },
	},
	{
		name:  recordedKey,
		help:  "A file of inputs with their outputs, which publish writes in place of generate.",
		shape: "text",
		role:  changesFindings,
		read:  readRecorded,
	},
}

func (l *loader) markDrawn(c *Case, p pair) {
	if c.IsDrawn() {
		l.wrong(p.key, "give %s or %s, not both", c.drawnBy, p.name())
	}
	if l.suite.Game != nil && l.suite.Game != custom.Game {
		l.wrong(p.key, "key %q belongs to the game custom, not to %s", p.name(), l.suite.Game.Name)
	}
	c.drawnBy = p.name()
}

func readGenerate(l *loader, c *Case, p pair) {
	l.markDrawn(c, p)
	if source, ok := l.scriptSource(p); ok {
		generator, err := script.NewGenerator(source)
		l.add(err)
		c.Generator = generator
	}
}

func readScript(l *loader, c *Case, p pair) {
	l.markDrawn(c, p)
	read := l.scriptSource
	isPath := p.value.Kind == yaml.ScalarNode && !strings.Contains(p.value.Value, "\n")
	if isPath {
		read = l.scriptInFile
	}
	if source, ok := read(p); ok {
		examiner, err := script.NewExaminer(source)
		l.add(err)
		c.Examiner = examiner
	}
}

// scriptSource reads a script that is written out, or {file: PATH}.
func (l *loader) scriptSource(p pair) (source script.Source, ok bool) {
	start := l.checkpoint()
	text, path := l.textOrFile(p)
	if path != nil {
		return l.scriptInFile(*path)
	}
	if strings.TrimSpace(text) == "" && l.cleanSince(start) {
		l.wrong(p.key, "%s needs a value", p.name())
	}

	source = script.Source{Text: text, File: l.file.Path, Line: p.value.Line, Folded: true}
	if p.value.Style&yaml.LiteralStyle != 0 {
		source.Line++
		source.Folded = false
	}
	return source, l.cleanSince(start)
}

func (l *loader) scriptInFile(path pair) (source script.Source, ok bool) {
	text, file, ok := l.attachedText(path)
	return script.Source{Text: text, File: file}, ok
}

// attachedText returns a file as text with plain line ends, and its path for messages.
func (l *loader) attachedText(path pair) (text, file string, ok bool) {
	attached := l.attachment(path)
	if attached.Data == nil {
		return "", "", false
	}
	decoded, _, err := textfile.Decode(attached.Data)
	if err != nil {
		l.wrong(path.value, "cannot read %s: %v", attached.Text, err)
		return "", "", false
	}
	return strings.ReplaceAll(string(decoded), "\r\n", "\n"), l.file.Resolve(attached.Text), true
}

// checkDrawing refuses the keys that a drawn case would ignore.
func (l *loader) checkDrawing(c *Case) {
	if !c.IsDrawn() && c.runs > 0 {
		l.wrong(c.node, "runs in a case needs generate or script")
	}
	if !c.IsDrawn() {
		return
	}

	ignored := []string{"input", "stdin", "call", "expect", "seed", "seeds"}
	if c.drawnBy == "script" {
		ignored = append(ignored, "clock", "check")
		ignored = append(ignored, comparisonFields.names()...)
	}
	for _, p := range l.pairs("a case", c.node) {
		if slices.Contains(ignored, p.name()) {
			l.wrong(p.key, "a case with %s cannot have %s", c.drawnBy, p.name())
		}
	}
}

// Rules returns the sentence of each rule of the file's scripts, by its finding code.
func (f *File) Rules() map[string]string {
	var rules map[string]string
	for _, c := range slices.Backward(f.Cases()) {
		if c.Examiner == nil {
			continue
		}
		if rules == nil {
			rules = map[string]string{}
		}
		maps.Copy(rules, c.Examiner.Rules())
	}
	return rules
}

func pricesARule(deduction string) bool { return strings.HasPrefix(deduction, script.RulePrefix) }

// checkRulePrices refuses a price for a rule that no script has. It has to wait until all cases are read.
func (l *loader) checkRulePrices(s *Suite) {
	isUnread := func(c *Case) bool { return c.drawnBy == "script" && c.Examiner == nil }
	if slices.ContainsFunc(l.file.Cases(), isUnread) {
		return
	}

	codes := sortedKeys(l.file.Rules())
	for _, criterion := range s.Rubric {
		for priced, at := range criterion.deductionAt {
			isKnown := slices.ContainsFunc(codes, func(code string) bool { return games.CodeMatches(priced, code) })
			if pricesARule(priced) && !isKnown {
				l.wrongAt(at, "no script has the rule %q%s", priced, games.Suggest(priced, codes))
			}
		}
	}
}
