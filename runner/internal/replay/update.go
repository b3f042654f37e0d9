package replay

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// maxInline is the longest new text that an update writes into the scenario itself.
const maxInline = 256 << 10

// update makes each case that ended well expect what it has just produced.
func (r *replay) update() error {
	pending := newChanges()
	for i, played := range r.kept {
		result := &r.results[i]
		if result.Problems != nil {
			continue
		}
		if err := updateCase(played, result, pending); err != nil {
			return err
		}
	}
	return pending.write(r.Encoding)
}

func updateCase(played *playback.Playback, result *reports.CaseResult, pending *changes) error {
	if problem := obstacleToUpdate(played); problem != "" {
		result.Status = reports.Fail
		result.Problems = []string{problem}
		return nil
	}
	u := caseUpdate{Playback: played, pending: pending, changed: played.Case.Expect.Empty()}
	wanted, err := u.refreshAll()
	if err != nil {
		return err
	}

	result.Status = reports.Pass
	result.Updated = u.changed
	if u.changed {
		result.Notes = append([]string{"updated"}, result.Notes...)
		pending.expect(played.Case, wanted)
	}
	return nil
}

// obstacleToUpdate names something that the case expects, and that this playback has no one value for.
func obstacleToUpdate(played *playback.Playback) string {
	if played.UnsteadyFact != "" {
		return played.UnsteadyFact
	}
	if problems := played.SoughtTextProblems(playback.Comparison(played.Case, games.Exact)); problems != nil {
		return problems[0]
	}
	for _, file := range played.Case.Expect.Files {
		if _, exists := played.File(file.Name); !exists {
			return played.MissingFileProblem(file.Name)
		}
	}
	for _, fact := range played.Case.Expect.Facts {
		if played.Facts[fact.Name] == "" {
			return fact.Name + " cannot be read from this program's output"
		}
	}
	return ""
}

// A caseUpdate works out one case's new expectation.
type caseUpdate struct {
	*playback.Playback
	pending *changes
	changed bool
}

// refreshAll refreshes the keys that are there, or writes all if none is.
func (u *caseUpdate) refreshAll() (scenarios.Expectation, error) {
	wanted := u.startingPoint()
	for i, fact := range wanted.Facts {
		if !u.HasFact(fact) {
			wanted.Facts[i].Value = u.Facts[fact.Name]
			u.changed = true
		}
	}
	if wanted.Screen != nil {
		if err := u.refresh(wanted.Screen, playback.ScreenFile, u.Screen()); err != nil {
			return wanted, err
		}
	}
	for i, file := range wanted.Files {
		content, _ := u.File(file.Name)
		if err := u.refresh(&wanted.Files[i].Value, file.Name, games.Inline(content)); err != nil {
			return wanted, err
		}
	}
	return wanted, nil
}

// startingPoint returns an expectation that can be changed without changing the case.
func (u *caseUpdate) startingPoint() scenarios.Expectation {
	written := u.Case.Expect
	if written.Empty() {
		return u.Complete(u.Case, "")
	}
	written.Files = slices.Clone(written.Files)
	written.Facts = slices.Clone(written.Facts)
	if written.Screen != nil {
		written.Screen = new(*written.Screen)
	}
	return written
}

// refresh leaves a text alone if it passes, since a loose comparison lets a teacher keep their own form.
func (u *caseUpdate) refresh(text *scenarios.Text, name string, actual games.Content) error {
	stale, err := u.isStale(*text, name, actual)
	if err != nil {
		return err
	}
	u.changed = u.changed || stale
	if stale && text.Path == "" {
		*text, err = u.newText(name, actual)
		if err != nil {
			return err
		}
	}
	if text.Path == "" {
		return nil
	}
	return u.pending.claimFile(u.Case, text.Path, actual, stale)
}

func (u *caseUpdate) isStale(text scenarios.Text, name string, actual games.Content) (bool, error) {
	c := u.Case
	if c.Expect.Empty() {
		return true, nil
	}
	expected := playback.OpenText(c.Suite.File, text)
	compare := expected.Compare
	if name == playback.ScreenFile {
		compare = expected.CompareScreen
	}
	difference, err := compare(playback.Comparison(c, games.Exact), actual)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	return difference != nil, err
}

// newText puts a long text into a file of its own, unless the teacher chose to have it inline.
func (u *caseUpdate) newText(name string, actual games.Content) (scenarios.Text, error) {
	c := u.Case
	head, err := playback.Head(actual, playback.MaxInMemory+1)
	switch {
	case err != nil:
		return scenarios.Text{}, err
	case c.Expect.Empty() && len(head) > maxInline:
		return scenarios.Text{Path: path.Join("expected", c.Suite.File.Stem(), c.Name, name)}, nil
	case len(head) > playback.MaxInMemory:
		return scenarios.Text{}, c.Plan.At.Mistakef(
			"the %s of case %q is over 4 MiB; keep it in a file with screen_file or {file: PATH}", name, c.Name)
	}
	return scenarios.Text{Inline: strings.ReplaceAll(head, "\r\n", "\n")}, nil
}
