package playback

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"playmark/games"
	"playmark/games/custom/answers"
	"playmark/scenarios"
)

// screenName stands for the screen among the names of files, none of which is empty.
const screenName = ""

// maxAnswerBytes bounds a text whose answers are sought. A longer one has to be as expected.
const maxAnswerBytes = 32 << 20

// An AnswerKey holds the wording that is expected in the cases with "compare: answers".
// It is worked out when a program first differs from it, and is safe for concurrent use.
type AnswerKey struct {
	// cases are those that programs are taught by.
	cases     []*scenarios.Case
	reference *Reference
	synonyms  answers.Synonyms

	gathering, learning sync.Once
	err                 error
	// keys and runs have an entry for the screen and for each file.
	keys map[string]*answers.Key
	runs map[string][]answers.Run
	// expected holds the same runs by case.
	expected map[*scenarios.Case]map[string]answers.Run
}

// NewAnswerKey passes over the cases that are judged in another way. The reference may be nil.
func NewAnswerKey(cases []*scenarios.Case, reference *Reference, synonyms answers.Synonyms) *AnswerKey {
	isOther := func(c *scenarios.Case) bool { return !JudgesAnswers(c) }
	return &AnswerKey{cases: slices.DeleteFunc(slices.Clone(cases), isOther), reference: reference, synonyms: synonyms}
}

// JudgesAnswers says whether a case is judged by its answers alone.
func JudgesAnswers(c *scenarios.Case) bool {
	return c.Comparison.Level == games.Answers && c.Suite.Checker == ""
}

// Varies says whether the cases expect more than one output.
func (k *AnswerKey) Varies(ctx context.Context) (bool, error) {
	err := k.gather(ctx)
	varies := func(runs []answers.Run) bool { return answers.CountOutputs(runs) > 1 }
	return len(k.runs) == 0 || slices.ContainsFunc(slices.Collect(maps.Values(k.runs)), varies), err
}

// UnknownSynonyms returns the phrases that have synonyms, but are a message neither of the screen nor of a file.
func (k *AnswerKey) UnknownSynonyms(ctx context.Context) ([]string, error) {
	err := k.prepare(ctx)
	unknown := slices.Sorted(maps.Keys(k.synonyms))
	for _, key := range k.keys {
		unknown = slices.DeleteFunc(unknown, key.Knows)
	}
	return unknown, err
}

func (k *AnswerKey) prepare(ctx context.Context) error {
	if err := k.gather(ctx); err != nil {
		return err
	}
	k.learning.Do(func() {
		k.keys = map[string]*answers.Key{}
		for name, runs := range k.runs {
			k.keys[name] = answers.NewKey(runs, k.synonyms)
		}
	})
	return nil
}

func (k *AnswerKey) gather(ctx context.Context) error {
	k.gathering.Do(func() { k.err = k.readExpectations(ctx) })
	return k.err
}

func (k *AnswerKey) readExpectations(ctx context.Context) error {
	k.runs = map[string][]answers.Run{}
	k.expected = map[*scenarios.Case]map[string]answers.Run{}
	for _, c := range k.cases {
		expectation, err := Expected(ctx, c, k.reference)
		if err != nil {
			return err
		}
		k.expected[c], err = expectation.runs(c)
		if err != nil {
			return err
		}
		for name, run := range k.expected[c] {
			k.runs[name] = append(k.runs[name], run)
		}
	}
	return nil
}

// runs returns the texts of an expectation, which may be nil, by name.
func (e *Expectation) runs(c *scenarios.Case) (map[string]answers.Run, error) {
	if e == nil {
		return nil, nil
	}
	texts := map[string]ExpectedText{}
	if e.screen != nil {
		texts[screenName] = *e.screen
	}
	for _, file := range e.files {
		texts[file.Name] = file.Value
	}

	runs := map[string]answers.Run{}
	for name, text := range texts {
		content, err := Head(text.content, maxAnswerBytes+1)
		if err != nil {
			return nil, err
		}
		if len(content) <= maxAnswerBytes {
			runs[name] = expectedRun(c, name, content, text.model)
		}
	}
	return runs, nil
}

// expectedRun takes the playback that showed the text, or nil if that is written out.
func expectedRun(c *scenarios.Case, name, content string, model *Playback) answers.Run {
	switch {
	case name != screenName:
		return fileRun(c, name, content)
	case model != nil && !c.NoEcho:
		return model.screenRun(c)
	}
	content = asShown(c, content)
	run := newRun(c, strings.ReplaceAll(content, "\r\n", "\n"))
	if !c.NoEcho {
		run.Typed = answers.FindEchoes(run.Screen, typedIn(c))
	}
	if len(run.Typed) == 0 {
		return withoutDialogue(c, content)
	}
	return run
}

// asShown takes the colours out of a part of the screen, and carries out its backspaces.
func asShown(c *scenarios.Case, output string) string {
	isControl := func(r rune) bool { return r < ' ' && r != '\n' }
	if !strings.ContainsFunc(output, isControl) {
		return output
	}
	shown, _ := Head(c.Comparison.AsShown(games.Inline(output)), maxAnswerBytes+1) // it is in memory
	return shown
}

func newRun(c *scenarios.Case, screen string) answers.Run {
	var given []string
	if c.Stdin != nil {
		given = append(given, *c.Stdin)
	}
	given = append(given, c.Args...)
	for _, name := range slices.Sorted(maps.Keys(c.InputFiles)) {
		given = append(given, c.InputFiles[name])
	}
	return answers.Run{Screen: screen, Given: strings.Join(given, "\n"), How: c.Comparison}
}

// withoutDialogue is for a text that does not show what was typed.
func withoutDialogue(c *scenarios.Case, content string) answers.Run {
	run := newRun(c, content)
	if typed := typedIn(c); len(typed) > 0 {
		run.Given = strings.Join(append(typed, run.Given), "\n")
	}
	return run
}

func fileRun(c *scenarios.Case, name, content string) answers.Run {
	run := withoutDialogue(c, content)
	run.Before = c.InputFiles[name]
	return run
}

func typedIn(c *scenarios.Case) []string {
	var lines []string
	for seed := range c.Seeds.All() {
		lines = append(lines, c.Script(seed)...)
	}
	return lines
}

// screenRun joins the runs of all seeds.
func (p *Playback) screenRun(c *scenarios.Case) answers.Run {
	var screen strings.Builder
	var typed []games.Input
	for _, t := range p.runs {
		for turn, response := range t.Responses() {
			screen.WriteString(asShown(c, response))
			if turn < len(t.Typed) {
				line := t.Typed[turn].Line
				typed = append(typed, games.Input{Offset: screen.Len(), Line: line})
				screen.WriteString(line + "\n")
			}
		}
	}

	run := newRun(c, screen.String())
	run.Typed = typed
	run.EchoIsHidden = c.NoEcho
	return run
}

// runOf returns the screen or a file as the program left it. It is false if that is missing, or too long.
func (p *Playback) runOf(name string) (answers.Run, bool) {
	if name == screenName {
		run := p.screenRun(p.Case)
		return run, len(run.Screen) <= maxAnswerBytes
	}
	content, exists := p.File(name)
	return fileRun(p.Case, name, content), exists
}
