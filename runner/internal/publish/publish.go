// Package publish writes the copy of a suite that students may have.
//
// The copy holds what the reference solution prints, in place of its source.
// Package scenarios decides what else is left out.
package publish

import (
	"context"
	"path/filepath"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// Options are the fields of runner.Publish.
type Options struct {
	Suite, Out string
	NoSandbox  bool
	Encoding   textfile.Encoding
	Observer   progress.Observer
}

// Run returns the path of the copy.
func Run(ctx context.Context, o Options) (string, error) {
	suite, err := marking.LoadSuite(o.Suite, o.Encoding, o.Observer)
	if err != nil {
		return "", err
	}
	model, err := o.askReference(ctx, suite)
	if err != nil {
		return "", err
	}
	text, files, err := suite.File.PublicWithSamples(model.outputs, model.samples)
	if err != nil {
		return "", err
	}

	name := filepath.Base(suite.File.Path)
	if _, err := scenarios.Parse(name, text, scenarios.Options{RubricOnly: true}); err != nil {
		return "", games.Place{File: o.Suite}.Mistakef(
			"nothing is left to publish without the hidden cases and the checker")
	}
	if suite.Checker != "" {
		o.Observer.Say("warning: the checker is not published, nor the cases that it judges")
	}
	files[name] = text
	return filepath.Join(o.Out, name), safefile.WriteNew(o.Out, files)
}

// referenceWork is what the copy holds in place of the solution.
type referenceWork struct {
	outputs map[*scenarios.Case]scenarios.Expectation
	samples map[*scenarios.Case][]scenarios.Sample
}

// askReference returns what the solution does in each case that takes something from it.
func (o Options) askReference(ctx context.Context, suite *scenarios.Suite) (work referenceWork, err error) {
	if suite.Reference == nil {
		return work, nil
	}
	unsalted := *suite
	unsalted.Salt = "" // or the copy would give away the inputs that are marked
	assessor, err := marking.Open(&unsalted, marking.Options{NoSandbox: o.NoSandbox, Observer: o.Observer})
	if err != nil {
		return work, err
	}
	defer assessor.Close()
	reference, err := assessor.Reference(ctx)
	if err != nil {
		return work, err
	}

	work.outputs = map[*scenarios.Case]scenarios.Expectation{}
	work.samples = map[*scenarios.Case][]scenarios.Sample{}
	for _, c := range suite.Cases {
		switch {
		case c.Generator != nil:
			work.samples[c], err = assessor.Samples(ctx, c)
		case !c.IsDrawn() && c.FromReference().Any():
			work.outputs[c], err = outputOf(ctx, reference, c)
		}
		if err != nil {
			return work, err
		}
	}
	return work, nil
}

const maxScreenMiB = 64

func outputOf(ctx context.Context, reference *playback.Reference, c *scenarios.Case) (scenarios.Expectation, error) {
	model, err := reference.Play(ctx, c)
	if err != nil {
		return scenarios.Expectation{}, err
	}
	screen, err := playback.Head(model.Screen(), maxScreenMiB<<20+1)
	if len(screen) > maxScreenMiB<<20 {
		err = c.Plan.At.Mistakef("the output of case %q is over %d MiB, too long to publish", c.Name, maxScreenMiB)
	}
	return model.Complete(c, screen), err
}
