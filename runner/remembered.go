package runner

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"playmark/runner/internal/safefile"
	"playmark/runner/internal/sheet"
)

// A results folder remembers each row of each overrides file apart, so that one file's change leaves the others' rows alone.

func byKey(rows []sheet.Override) map[overrideKey][]sheet.Override {
	groups := map[overrideKey][]sheet.Override{}
	for _, o := range rows {
		groups[keyOf(o)] = append(groups[keyOf(o)], o)
	}
	return groups
}

func firstMarked(rows []sheet.Override) *sheet.Override {
	if i := slices.IndexFunc(rows, func(o sheet.Override) bool { return o.Marks != nil }); i >= 0 {
		return &rows[i]
	}
	return nil
}

// merge lets a file replace all that it said before, and a new mark replace an older file's. No mark goes unannounced.
func (set overrideSet) merge(folder string, remembered []sheet.Override, paths []string) ([]sheet.Override, error) {
	if own := filepath.Join(folder, overridesFile); safefile.Exists(own) {
		paths = append([]string{own}, paths...)
	}
	given, origins, err := set.read(folder, paths)
	if err != nil {
		return nil, err
	}
	before, now := byKey(remembered), byKey(given)
	markers := map[string]map[string]bool{}
	for _, origin := range origins {
		markers[origin] = map[string]bool{}
	}
	for _, o := range given {
		if o.Marker != "" {
			markers[o.Origin][o.Marker] = true
		}
	}
	var merged []sheet.Override
	for _, old := range remembered {
		names, givenAgain := markers[old.Origin]
		// Every browser saves the page's file under the same name, so a path may now hold another marker's work.
		givenAgain = givenAgain && old.Via == "" && (old.Marker == "" || len(names) == 0 || names[old.Marker])
		switch mark := firstMarked(now[keyOf(old)]); {
		case old.Marks == nil || mark != nil && mark.Agrees(old):
			i := slices.IndexFunc(now[keyOf(old)], func(o sheet.Override) bool { return restates(o, old, before[keyOf(old)]) })
			if !givenAgain && i < 0 {
				merged = append(merged, old)
			} else if !givenAgain && !strings.Contains(now[keyOf(old)][i].Comment, old.Comment) {
				set.observer.Say(fmt.Sprintf("%s: replaces the comment on the %s of %s from %s", now[keyOf(old)][i].At, old.Criterion, old.ID, old.At))
			}
		case mark != nil && !givenAgain:
			set.observer.Say(fmt.Sprintf("%s: replaces the %s of %s from %s", mark.At, old.Criterion, old.ID, old.At))
		case !givenAgain:
			merged = append(merged, old)
		case mark == nil:
			set.observer.Say(fmt.Sprintf("warning: %s no longer gives the %s of %s, so that override (%s) is withdrawn", old.At.File, old.Criterion, old.ID, writtenMarks(old)))
		}
	}
	for _, o := range given {
		// A mark that is as it was is still about the same submission.
		if i := slices.IndexFunc(before[keyOf(o)], o.Agrees); i >= 0 {
			o.SHA256 = cmp.Or(o.SHA256, before[keyOf(o)][i].SHA256)
		}
		o.SHA256 = cmp.Or(o.SHA256, set.class[o.ID].SHA256)
		merged = append(merged, o)
	}
	slices.SortStableFunc(merged, func(a, b sheet.Override) int { return compareKeys(keyOf(a), keyOf(b)) })
	return merged, nil
}

// restates says whether a row is a new version of another file's row. Only the page, which fills in sha256, saves one under a new name.
func restates(o, old sheet.Override, remembered []sheet.Override) bool {
	known := slices.ContainsFunc(remembered, func(r sheet.Override) bool { return r.Origin == o.Origin && r.Marker == o.Marker })
	return !known && o.SHA256 != "" && o.Agrees(old) && o.Marker == old.Marker && (o.Comment != "" || old.Comment == "")
}

func compareKeys(a, b overrideKey) int {
	return cmp.Or(strings.Compare(a.id, b.id), strings.Compare(a.criterion, b.criterion))
}

// combined returns one override for each criterion of each student, with the comments of all its rows.
func combined(rows []sheet.Override) (overrides []sheet.Override) {
	groups := byKey(rows)
	for _, key := range slices.SortedFunc(maps.Keys(groups), compareKeys) {
		slices.Reverse(groups[key]) // the latest row says which submission was seen
		o := *cmp.Or(firstMarked(groups[key]), &groups[key][0])
		o.Comment = ""
		for _, row := range slices.Backward(groups[key]) {
			if strings.Contains(row.Comment, o.Comment) {
				o.Comment = row.Comment
			} else if !strings.Contains(o.Comment, row.Comment) {
				o.Comment += " " + row.Comment
			}
		}
		overrides = append(overrides, o)
	}
	return overrides
}

// withImported replaces what a folder took from other folders before with what they hold now. Its own marks stand.
func (set overrideSet) withImported(remembered []sheet.Override, imported map[string][]sheet.Override) ([]sheet.Override, error) {
	rows := slices.DeleteFunc(remembered, func(o sheet.Override) bool { _, again := imported[o.Via]; return again })
	groups := byKey(rows)
	var mistakes []error
	for _, dir := range slices.Sorted(maps.Keys(imported)) {
		for _, o := range imported[dir] {
			switch mark := firstMarked(groups[keyOf(o)]); {
			case mark == nil || o.Marks == nil || mark.Agrees(o):
				o.Via = dir
				rows, groups[keyOf(o)] = append(rows, o), append(groups[keyOf(o)], o)
			case mark.Via != "":
				mistakes = append(mistakes, conflict(o, *mark))
			default:
				set.observer.Say(fmt.Sprintf("%s: replaces the %s of %s from %s", mark.At, o.Criterion, o.ID, o.At))
			}
		}
	}
	return rows, errors.Join(mistakes...)
}
