package process

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/process/backend"
)

// checkPrivacy refuses to go on if programs could read the suite, each other or the results.
func (b *Builder) checkPrivacy() error {
	for _, private := range b.config.Private {
		for _, readable := range slices.Concat(b.backend.SystemPaths, b.readable) {
			if liesIn(private, readable) {
				return games.Place{File: private}.Mistakef(
					"students' programs can read all of %s; keep suites, submissions and results elsewhere", readable)
			}
		}
	}
	return nil
}

// liesIn says whether a path, which holds no links, is that of a folder or of something in it.
func liesIn(path, folder string) bool {
	resolved, err := filepath.EvalSymlinks(folder)
	return err == nil && strings.HasPrefix(path+"/", strings.TrimSuffix(resolved, "/")+"/")
}

// chooseIsolation puts the strongest level that works into the provenance, with the reason against each stronger one.
// It never falls back to no isolation by itself.
func (b *Builder) chooseIsolation() error {
	if b.config.NoSandbox {
		b.Provenance.Isolation = backend.None
		return b.tryLevel(backend.None)
	}

	levels, refused := levelsUpTo(backend.Level(os.Getenv("PLAYMARK_ISOLATION")), b.backend.Levels)
	for _, level := range levels {
		err := b.tryLevel(level)
		if err == nil {
			b.Provenance.Isolation = level
			b.Provenance.Refused = refused
			return nil
		}
		refused = append(refused, fmt.Sprintf("%s: %v", level, err))
	}

	reasons := strings.Join(refused, "; ")
	return fmt.Errorf("this machine gives no isolation (%s); to run programs without any, add --no-sandbox", reasons)
}

// levelsUpTo leaves out the levels that are stronger than the user's ceiling. It gives a reason if that leaves none.
func levelsUpTo(ceiling backend.Level, levels []backend.Level) (allowed []backend.Level, refused []string) {
	if ceiling == backend.None {
		return nil, []string{"PLAYMARK_ISOLATION is none"}
	}
	if strongest := slices.Index(levels, ceiling); strongest >= 0 {
		return levels[strongest:], nil
	}
	return levels, nil
}

func (b *Builder) tryLevel(level backend.Level) error {
	sandbox, err := b.openSandbox(level)
	if err != nil {
		return err
	}
	sandbox.Close()
	return nil
}
