package runner

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"playmark/games"
	"playmark/scenarios"
)

// A Publish writes the copy of a suite that students may have.
type Publish struct {
	Suite, Out string
	NoSandbox  bool
	Observer   Observer
}

// Run returns the path of the copy.
func (p Publish) Run(ctx context.Context) (string, error) {
	suite, err := loadMarkingSuite(p.Suite, p.Observer)
	if err != nil {
		return "", err
	}
	outputs, err := p.referenceOutputs(ctx, suite)
	if err != nil {
		return "", err
	}
	text, files, err := suite.File.Public(outputs)
	if err != nil {
		return "", err
	}
	name := filepath.Base(suite.File.Path)
	if _, err := scenarios.Parse(name, text, scenarios.Options{RubricOnly: true}); err != nil {
		return "", games.Place{File: p.Suite}.Mistakef("nothing is left to publish without the hidden cases and the checker")
	}
	if suite.Checker != "" {
		p.Observer.Say("warning: the checker is not published, nor the cases that it judges")
	}
	files[name] = text
	return filepath.Join(p.Out, name), writeNew(p.Out, files)
}

func (p Publish) referenceOutputs(ctx context.Context, suite *scenarios.Suite) (outputs map[*scenarios.Case]scenarios.Expectation, err error) {
	if suite.Reference == nil {
		return nil, nil
	}
	m := &marker{suite: suite, observer: p.Observer}
	if m.workshop, err = openWorkshop(suite, p.NoSandbox); err != nil {
		return nil, err
	}
	defer m.close()
	err = m.prepare(ctx)
	outputs = map[*scenarios.Case]scenarios.Expectation{}
	for c, model := range m.models {
		screen, readErr := readHead(model.screen.open, spoolMemory+1)
		if err = cmp.Or(err, readErr); len(screen) > spoolMemory {
			err = c.Plan.At.Mistakef("the output of case %q is over 4 MiB, too long to publish", c.Name)
		}
		outputs[c] = expectationFrom(screen, model.files)
	}
	return outputs, err
}

func expectationFrom(screen string, files map[string]string) scenarios.Expectation {
	e := scenarios.Expectation{Screen: &scenarios.Text{Inline: screen}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		e.Files = append(e.Files, scenarios.Named[scenarios.Text]{Name: name, Value: scenarios.Text{Inline: files[name]}})
	}
	return e
}
