package process

import (
	"errors"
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

// chooseIsolation takes the strongest level that works, on the best back end that gives it, and notes the reason
// against each better choice. Where a system has isolation, it never falls back to none by itself.
func (b *Builder) chooseIsolation(candidates []backend.Backend) error {
	levels, refused := levelsUpTo(backend.Level(os.Getenv("PLAYMARK_ISOLATION")), b.backend.Levels)
	if b.config.NoSandbox || len(b.backend.Levels) == 0 {
		levels, refused = []backend.Level{backend.None}, nil
	}

	for _, level := range levels {
		passedOver, err := b.chooseBackend(candidates, level)
		if err == nil {
			b.Provenance.Isolation = level
			b.Provenance.Refused = refused
			b.noteBackend(passedOver)
			return nil
		}
		refused = append(refused, fmt.Sprintf("%s: %v", level, err))
	}

	reasons := strings.Join(refused, "; ")
	if slices.Contains(levels, backend.None) {
		return fmt.Errorf("this machine cannot run programs (%s)", reasons)
	}
	return fmt.Errorf("this machine gives no isolation (%s); to run programs without any, add --no-sandbox", reasons)
}

// chooseBackend takes the first candidate that gives the level. It returns what was wrong with the one before.
func (b *Builder) chooseBackend(candidates []backend.Backend, level backend.Level) (passedOver, err error) {
	for _, candidate := range candidates {
		b.backend = candidate
		passedOver = err
		err = b.tryLevel(level)
		if err == nil {
			break
		}
	}
	return passedOver, err
}

func (b *Builder) noteBackend(passedOver error) {
	if b.backend.Name != backend.Linux {
		b.Provenance.Backend = b.backend.Name
	}
	if passedOver != nil {
		b.Provenance.WhyBackend = passedOver.Error()
	}
}

// CheckIsolationForClass fails on a system for which playmark has no isolation at all. A user's own program runs there
// without further ado, but those of a class only if the user says so.
func CheckIsolationForClass() error {
	candidates, err := backends()
	if err == nil && len(candidates[0].Levels) == 0 {
		return errors.New("this system gives no isolation; to grade a class without any, add --no-sandbox")
	}
	return err
}

// AddressSpaceIsLimited says whether programs inherit a limit under which the sanitizers cannot start.
func AddressSpaceIsLimited() bool {
	return backend.AddressSpaceIsLimited()
}

// SeesReads says whether lines are typed when a program reads, and not after a silence.
func (b *Builder) SeesReads() bool {
	return b.backend.RuntimeSeesReads || b.backend.SeesReads()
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
