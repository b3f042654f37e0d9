package process

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"playmark/runner/internal/process/backend"
)

// An idleSandbox can only be closed.
type idleSandbox struct{ backend.Sandbox }

func (idleSandbox) Close() {}

// builderOffering returns a builder on a machine where only these levels work.
func builderOffering(working ...backend.Level) *Builder {
	open := func(config backend.Config) (backend.Sandbox, error) {
		if !slices.Contains(working, config.Level) {
			return nil, errors.New("not permitted")
		}
		return idleSandbox{}, nil
	}
	return &Builder{backend: backend.Backend{Levels: []backend.Level{backend.Namespaces, backend.Landlock}, Open: open}}
}

func TestTheStrongestLevelThatWorksIsChosen(t *testing.T) {
	t.Setenv("PLAYMARK_ISOLATION", "")
	builder := builderOffering(backend.Landlock, backend.None)
	if err := builder.chooseIsolation([]backend.Backend{builder.backend}); err != nil {
		t.Fatal(err)
	}

	got := builder.Provenance
	if got.Isolation != backend.Landlock || !slices.Equal(got.Refused, []string{"namespaces: not permitted"}) {
		t.Errorf("got %+v", got)
	}
}

func TestNoIsolationHasToBeAskedFor(t *testing.T) {
	for _, ceiling := range []string{"", "landlock", "none"} {
		t.Setenv("PLAYMARK_ISOLATION", ceiling)
		builder := builderOffering(backend.None)
		err := builder.chooseIsolation([]backend.Backend{builder.backend})
		if err == nil || !strings.Contains(err.Error(), "--no-sandbox") {
			t.Errorf("with the ceiling %q: got %v", ceiling, err)
		}

		builder.config.NoSandbox = true
		err = builder.chooseIsolation([]backend.Backend{builder.backend})
		if err != nil || builder.Provenance.Isolation != backend.None {
			t.Errorf("with the ceiling %q and no sandbox: got %v, %+v", ceiling, err, builder.Provenance)
		}
	}
}
