package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playmark/games"
	"playmark/games/custom/internal/draw"
	"playmark/games/internal/shrink"
)

// RulePrefix begins the code of each finding that a script reports.
const RulePrefix = "rule/"

// An Examiner plays against a program, and judges it by the teacher's rules. It is safe for concurrent use.
type Examiner struct {
	script  *compiled
	examine *starlark.Function
	// rules holds each rule's sentence by its finding code.
	rules map[string]string
}

// NewExaminer compiles the value of the key script, and runs its top level.
func NewExaminer(source Source) (*Examiner, error) {
	script, err := compile(source, playBuiltins, readBuiltins)
	if err != nil {
		return nil, err
	}
	globals, err := script.program.Init(newRun(nil).thread, script.names)
	if err != nil {
		return nil, script.explain(err)
	}
	globals.Freeze()

	examine, isFunction := globals["examine"].(*starlark.Function)
	if !isFunction || examine.NumParams() > 0 {
		return nil, source.start().Mistakef("the script must define examine(), with no parameters")
	}
	x := &Examiner{script: script, examine: examine}
	if err := x.readRules(globals["rules"]); err != nil {
		return nil, err
	}
	return x, x.checkRulesNamed()
}

var ruleName = games.LazyPattern(`^[\pL\pN][\pL\pN_.-]{0,59}$`)

func (x *Examiner) readRules(value starlark.Value) error {
	at := x.script.start()
	rules, isDict := value.(*starlark.Dict)
	if !isDict {
		return at.Mistakef("the script must define rules, a dict that gives each rule's name a sentence")
	}

	x.rules = map[string]string{}
	for key, value := range rules.Entries() {
		name, _ := starlark.AsString(key)
		sentence, _ := starlark.AsString(value)
		if !ruleName().MatchString(name) {
			return at.Mistakef("the name of the rule %.70s must be a short text of letters, digits and dashes", key)
		}
		if sentence == "" {
			return at.Mistakef("the rule %q needs a sentence that says what it demands", name)
		}
		x.rules[RulePrefix+name] = sentence
	}
	return nil
}

// checkRulesNamed finds a slip in a rule's name now, and not when some student first breaks the rule.
func (x *Examiner) checkRulesNamed() error {
	var mistakes []error
	for _, literal := range x.script.rulesNamed {
		if err := x.checkRule(fmt.Sprint(literal.Value)); err != nil {
			mistakes = append(mistakes, x.script.place(literal.TokenPos).Mistakef("%v", err))
		}
	}
	return errors.Join(mistakes...)
}

func (x *Examiner) checkRule(name string) error {
	if x.rules[RulePrefix+name] != "" {
		return nil
	}
	var names []string
	for _, code := range x.Codes() {
		names = append(names, strings.TrimPrefix(code, RulePrefix))
	}
	return fmt.Errorf("rules has no rule %.70q%s", name, games.Suggest(name, names))
}

// Rules returns each rule's sentence by its finding code.
func (x *Examiner) Rules() map[string]string { return maps.Clone(x.rules) }

// Codes returns the finding codes of the rules, sorted.
func (x *Examiner) Codes() []string { return slices.Sorted(maps.Keys(x.rules)) }

// A Runner makes one run of the program. It may start it again, and then asks for a new player.
type Runner = func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error)

// A Match is one run of an examiner, before it is played.
type Match struct {
	Case string
	// Seed gives the draws, and is the program's clock.
	Seed uint32
	// Launch is the world that the script's own arguments and files are added to.
	Launch games.Launch
	Runner Runner
}

// A Result says how a match went. At most one of Findings, Unsure and Mistake is set.
type Result struct {
	// Findings holds the broken rule, or the bad end of the program.
	Findings []games.Finding
	// Unsure is the script's reason for asking a person.
	Unsure  string
	Mistake *games.Mistake

	// EndedBadly says that the program's crash, hang or memory error kept the script from a verdict.
	EndedBadly bool
	// Started says whether the script got as far as starting a program.
	Started bool
	// Transcript is an excerpt of the dialogue so far.
	Transcript string
	// Printed holds what the script gave to print.
	Printed []string
}

// shows returns the result's finding with that code, or nil.
func (r Result) shows(code string) *games.Finding {
	for i := range r.Findings {
		if r.Findings[i].Code == code {
			return &r.Findings[i]
		}
	}
	return nil
}

// Play calls examine once. An error is a failure of ours.
func (x *Examiner) Play(m Match) (Result, error) {
	return x.play(m, newRun(draw.Seeded(m.Case, m.Seed)))
}

func (x *Examiner) play(m Match, r *run) (Result, error) {
	t := &table{Match: m, examiner: x}
	r.table = t
	_, stop := starlark.Call(r.thread, x.examine, nil, nil)
	t.leave()

	result := Result{Started: t.last != nil, Transcript: t.excerpt(), Printed: r.printed}
	switch {
	case t.badEnding != nil:
		result.Findings = t.badEnding
		result.EndedBadly = true
	case t.broken != nil:
		t.broken.Shown = result.Transcript
		t.broken.Given = t.given()
		result.Findings = []games.Finding{*t.broken}
	case t.unsure != "":
		result.Unsure = t.unsure
	case stop != nil:
		result.Mistake, _ = errors.AsType[*games.Mistake](x.script.explain(stop))
	}
	return result, t.failure
}

// Shrink plays a match that shows a fault with ever simpler draws, on the same clock. It returns the fault as the
// simplest of them shows it, or nil if there is no simpler one.
func (x *Examiner) Shrink(m Match, code string, budget Budget) (*games.Finding, error) {
	known := newMemory(m.Runner)
	hasty := m
	hasty.Runner = known.run
	hasty.Launch.Patience = games.Ordinary
	failing := draw.Seeded(m.Case, m.Seed)
	first, err := x.play(hasty, newRun(failing))
	if err != nil || first.shows(code) == nil {
		return nil, err
	}

	spent := effort{Budget: budget}
	replay := func(values []int64) ([]shrink.Draw, bool, error) {
		r := newRun(draw.Replaying(values, len(failing.Drawn)))
		result, err := x.play(hasty, r)
		spent.addScript(r)
		spent.runs = known.runs
		return r.draws.Drawn, result.shows(code) != nil, err
	}
	least, err := shrink.Draws(failing.Drawn, replay, spent.isSpent)
	if err != nil || slices.Equal(least, failing.Drawn) {
		return nil, err
	}

	// The search was hasty, so its result has to show the fault once more, with all of the limits.
	m.Launch.Patience = games.Patient
	proof, err := x.play(m, newRun(draw.Replaying(shrink.Values(least), len(least))))
	return proof.shows(code), err
}

var errNoProgram = errors.New("there is no program yet")

// Rehearse plays a match up to its first start. A mistake before that is there for every student.
func (x *Examiner) Rehearse(name string, seed uint32) error {
	refuse := func(games.Launch, func() games.Player) (games.Transcript, error) {
		return games.Transcript{}, errNoProgram
	}
	result, _ := x.Play(Match{Case: name, Seed: seed, Runner: refuse})
	if result.Started {
		return nil
	}
	mistake := cmp.Or(result.Mistake, &games.Mistake{
		At:      x.script.place(x.examine.Position()),
		Message: "examine ends before it has called start",
	})
	return mistake.At.Mistakef("%s, in case %q with seed %d", mistake.Message, name, seed)
}
