package replay

import (
	"maps"
	"strings"
	"testing"

	"playmark/reports"
	"playmark/runner/internal/fixture"
	"playmark/runner/internal/progress/progresstest"
)

const walks = `game: walk
cases:
  - name: right
    seed: 44
    patterns: ['.+']
    expect: {screen: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n"}
  - name: wrong
    seed: 44
    expect: {screen: "no grid\n"}
  - name: open
    seed: 1
`

type statuses map[string]reports.CaseStatus

func replayHere(t *testing.T, options Options) (statuses, error) {
	options.Observer = &progresstest.Log{}
	options.Paths = []string{"."}
	got := statuses{}
	err := Run(t.Context(), options, func(results reports.Replay) error {
		for _, result := range results {
			got[result.Name] = result.Status
		}
		return nil
	})
	return got, err
}

func wantStatuses(t *testing.T, options Options, want statuses) {
	t.Helper()
	got, err := replayHere(t, options)
	fixture.Must(t, err)
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachCaseGetsItsStatus(t *testing.T) {
	t.Chdir(fixture.Folder(t, fixture.Files{
		"week/walks.yaml":        walks,
		".hidden/broken.yaml":    "[",
		DefaultOut + "/old.yaml": "[",
	}))
	want := statuses{"right": reports.Pass, "wrong": reports.Fail, "open": reports.Replayed}
	wantStatuses(t, Options{Out: "out"}, want)
	if screen := fixture.Read(t, "out/walks/open/screen.txt"); !strings.Contains(screen, "\nA ") {
		t.Errorf("the saved screen is %q", screen)
	}
}

func TestOnlySelectsByGlobOrPart(t *testing.T) {
	t.Chdir(fixture.Folder(t, fixture.Files{"walks.yaml": walks}))
	wantStatuses(t, Options{Only: []string{"r*"}}, statuses{"right": reports.Pass})
	wantStatuses(t, Options{Only: []string{"ron"}}, statuses{"wrong": reports.Fail})
	wantStatuses(t, Options{Only: []string{"walks/open"}}, statuses{"open": reports.Replayed})
}

func TestAnUpdateMakesEveryCasePass(t *testing.T) {
	t.Chdir(fixture.Folder(t, fixture.Files{"walks.yaml": walks}))
	allPass := statuses{"right": reports.Pass, "wrong": reports.Pass, "open": reports.Pass}
	wantStatuses(t, Options{Update: true}, allPass)
	wantStatuses(t, Options{}, allPass)
}

func TestARefusedReplayChangesNoFile(t *testing.T) {
	for want, test := range map[string]struct {
		cases   string
		options Options
	}{
		"expect the same file": {
			"[{name: a, seed: 1, expect: {screen_file: e.txt}}, {name: b, seed: 2, expect: {screen_file: e.txt}}]",
			Options{Update: true},
		},
		"is an input of this scenario": {"[{name: a, seed: 1, expect: {screen_file: s.yaml}}]", Options{Update: true}},
		"would overwrite the expectation": {
			"[{name: a, seed: 1, expect: {screen_file: out/s/a/screen.txt}}]", Options{Out: "out"},
		},
		"selects no case": {"[{name: a, seed: 1}]", Options{Only: []string{"z"}}},
	} {
		scenario := "game: walk\ncases: " + test.cases
		files := fixture.Files{"s.yaml": scenario, "e.txt": "old", "out/s/a/screen.txt": "old"}
		t.Chdir(fixture.Folder(t, files))
		if _, err := replayHere(t, test.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		for name, content := range files {
			if fixture.Read(t, name) != content {
				t.Errorf("%s: %s was changed", want, name)
			}
		}
	}
}
