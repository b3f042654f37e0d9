package runner

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/sheet"
	"playmark/scenarios"
)

// overridesFile is applied by itself if it lies in the results folder.
const overridesFile = "overrides.csv"

type overrideKey struct{ id, criterion string }

func keyOf(o sheet.Override) overrideKey { return overrideKey{o.ID, o.Criterion} }

// An overrideSet checks overrides against a class and its rubric, and applies them.
type overrideSet struct {
	class    map[string]*reports.Submission
	rubric   []reports.Criterion
	observer Observer
}

func newOverrideSet(results *reports.Results, observer Observer) overrideSet {
	set := overrideSet{map[string]*reports.Submission{}, results.Rubric, observer}
	for _, s := range results.Submissions {
		set.class[s.ID] = s
	}
	return set
}

// read returns the rows of files that are given together, and so must agree.
func (set overrideSet) read(folder string, paths []string) (given []sheet.Override, origins []string, err error) {
	marked := map[overrideKey]sheet.Override{}
	var mistakes []error
	for _, path := range paths {
		origin := safefile.RelativeTo(folder, path)
		if slices.Contains(origins, origin) {
			continue
		}
		origins = append(origins, origin)
		data, err := textfile.Read(path, textfile.MaxListMiB)
		if err != nil {
			mistakes = append(mistakes, games.Place{File: path}.Mistakef("%v", err))
			continue
		}
		rows, err := sheet.ReadOverrides(path, data)
		mistakes = append(mistakes, err)
		for _, o := range rows {
			o.Origin, o.Criterion = origin, set.criterionID(o.Criterion)
			first, twice := marked[keyOf(o)]
			switch err := set.check(o); {
			case err != nil:
				mistakes = append(mistakes, err)
			case twice && o.Marks != nil && !first.Agrees(o):
				mistakes = append(mistakes, conflict(o, first))
			case !twice && o.Marks != nil:
				marked[keyOf(o)] = o
			}
			given = append(given, o)
		}
	}
	return given, origins, errors.Join(mistakes...)
}

func conflict(o, first sheet.Override) error {
	return o.At.Mistakef("the %s of %s conflicts with %s", o.Criterion, o.ID, first.At)
}

func (set overrideSet) criterionIDs() []string {
	var ids []string
	for _, c := range set.rubric {
		ids = append(ids, c.ID)
	}
	return append(ids, scenarios.Adjustment, scenarios.Excused)
}

// criterionID forgives the capital that a spreadsheet adds.
func (set overrideSet) criterionID(written string) string {
	ids := set.criterionIDs()
	if i := slices.IndexFunc(ids, func(id string) bool { return strings.EqualFold(id, written) }); i >= 0 && !slices.Contains(ids, written) {
		return ids[i]
	}
	return written
}

func (set overrideSet) check(o sheet.Override) error {
	s := set.class[o.ID]
	if s == nil && o.Criterion == scenarios.Excused {
		return o.At.Mistakef("there is no submission with the id %q; for a student who handed in nothing, first grade an empty folder of that name", o.ID)
	} else if s == nil {
		return o.At.Mistakef("there is no submission with the id %q%s", o.ID, games.Suggest(o.ID, slices.Sorted(maps.Keys(set.class))))
	}
	ids := set.criterionIDs()
	i := slices.Index(ids, o.Criterion)
	if i < 0 {
		return o.At.Mistakef("there is no criterion %q%s", o.Criterion, games.Suggest(o.Criterion, ids))
	}
	least, most := games.Marks(0), s.MaxScore
	switch {
	case o.Marks == nil || o.Criterion == scenarios.Excused:
		return nil
	case o.Percent && o.Criterion != scenarios.Adjustment:
		return o.At.Mistakef("only an adjustment can be given in per cent")
	case o.Percent:
		least, most = -100*games.OneMark, 100*games.OneMark
	case o.Criterion == scenarios.Adjustment:
		least = -most
	default:
		most = set.rubric[i].MaxScore
	}
	if *o.Marks < least || *o.Marks > most {
		return o.At.Mistakef("%s must be from %s to %s, not %s", o.Criterion, least, most, *o.Marks)
	}
	return nil
}

// apply changes the submissions. A remembered override that a new rubric has no place for is kept, but not applied.
func (set overrideSet) apply(overrides []sheet.Override) {
	var adjustments []sheet.Override
	for _, o := range combined(overrides) {
		if err := set.check(o); err != nil {
			set.observer.Say("warning: an earlier override is not applied: " + err.Error())
			continue
		}
		s := set.class[o.ID]
		applied := reports.Override{Criterion: o.Criterion, Marks: writtenMarks(o), Comment: o.Comment, Marker: o.Marker, SHA256: o.SHA256, Stale: !strings.HasPrefix(s.SHA256, o.SHA256)}
		if applied.Stale {
			set.observer.Say(fmt.Sprintf("warning: the submission of %s has changed since the override of its %s (%s)", o.ID, o.Criterion, o.At))
		}
		switch i := slices.Index(set.criterionIDs(), o.Criterion); {
		case o.Marks == nil:
		case o.Criterion == scenarios.Excused:
			s.Excused = *o.Marks > 0
		case o.Criterion == scenarios.Adjustment:
			adjustments = append(adjustments, o)
		default:
			c := &s.Criteria[i]
			c.Score, c.Pending, c.PendingMarks, c.Overridden = *o.Marks, false, 0, true
		}
		s.Overrides = append(s.Overrides, applied)
		total(s)
	}
	for _, o := range adjustments {
		s := set.class[o.ID]
		if s.Adjustment = *o.Marks; o.Percent && s.Score != nil {
			s.Adjustment = s.Score.Share(*o.Marks, 100*games.OneMark)
		}
		if total(s); s.Score != nil && *s.Score > s.MaxScore {
			set.observer.Say(fmt.Sprintf("warning: %s: the adjustment gives %s %s of %s; a penalty needs a minus sign", o.At, s.ID, s.Score, s.MaxScore))
		}
	}
}

func writtenMarks(o sheet.Override) string {
	switch {
	case o.Marks == nil:
		return ""
	case o.Criterion == scenarios.Excused && *o.Marks > 0:
		return "yes"
	case o.Criterion == scenarios.Excused:
		return "no"
	case o.Percent:
		return o.Marks.String() + "%"
	}
	return o.Marks.String()
}
