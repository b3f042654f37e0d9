package replay

import (
	"context"

	"playmark/runner/internal/playback"
	"playmark/runner/internal/process"
	"playmark/runner/internal/programs"
	"playmark/scenarios"
)

// builtPrograms are the real programs that one worker needs for the cases of one document.
type builtPrograms struct {
	suite   *scenarios.Suite
	builder *process.Builder
	// named is the program of --program, and solution the suite's own. Either may be nil.
	named, solution process.Program
	// reference is set if the one is to be compared with the other.
	reference *playback.Reference
	answers   *playback.AnswerReader
}

// openFor builds what a case needs, unless the case before it needed the same.
func (b *builtPrograms) openFor(ctx context.Context, c *scenarios.Case, options Options) error {
	if b.suite == c.Suite {
		return nil
	}
	b.close()
	*b = builtPrograms{suite: c.Suite}
	if options.Program != "" || c.Setup.Engine() == nil {
		if err := b.build(ctx, options); err != nil {
			return err
		}
	}
	key := playback.NewAnswerKey(b.suite.Cases, b.reference, b.suite.Synonyms)
	b.answers = key.Reader(playback.Stage{Runner: b.runner()})
	return nil
}

func (b *builtPrograms) build(ctx context.Context, options Options) (err error) {
	var files process.Files
	if options.Program != "" {
		files, err = programs.ReadNamed(options.Program, programs.Wanted(b.suite))
		if err != nil {
			return err
		}
	}
	b.builder, err = programs.OpenBuilder(b.suite, options.NoSandbox)
	if err != nil {
		return err
	}

	if options.Program != "" {
		b.named, err = programs.BuildOwn(ctx, b.builder, options.Program, files)
		if err != nil {
			return err
		}
	}
	if b.suite.Reference != nil {
		b.solution, err = programs.BuildReference(ctx, b.builder, b.suite)
		if err != nil {
			return err
		}
	}
	if b.named != nil && b.solution != nil && !options.Update {
		b.reference = playback.NewReference(b.solution)
	}
	return nil
}

// runner returns nil for the engine.
func (b *builtPrograms) runner() playback.Runner {
	switch {
	case b.named != nil:
		return playback.Once(b.named)
	case b.solution != nil:
		return playback.Once(b.solution)
	}
	return nil
}

func (b *builtPrograms) close() {
	if b.answers != nil {
		b.answers.Close()
	}
	if b.reference != nil {
		b.reference.Close()
	}
	for _, program := range []process.Program{b.named, b.solution} {
		if program != nil {
			program.Close()
		}
	}
	if b.builder != nil {
		b.builder.Close()
	}
}
