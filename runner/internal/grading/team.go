package grading

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// checkMarkers refuses names that would share a page.
func checkMarkers(markers []string) error {
	isTaken := map[string]bool{}
	for _, marker := range markers {
		key := scenarios.FolderKey(marker)
		if key == "" {
			return games.Mistakef("--markers takes names with commas between them, such as ann,raj")
		}
		if isTaken[key] {
			return games.Mistakef("--markers names %s twice", marker)
		}
		isTaken[key] = true
	}
	return nil
}

// shareOut gives every student a marker, so that the shares differ by one at most.
// It moves as few as it can from the shares that there were, and last of all those on whom work has begun.
func shareOut(class []*reports.Submission, markers []string, before map[string]string) map[string]string {
	if len(markers) == 0 {
		return nil
	}
	markers = union(markers)
	quota, extras := len(class)/len(markers), len(class)%len(markers)

	shares := map[string]string{}
	load := map[string]int{}
	var unshared []string
	for _, s := range inDealingOrder(class) {
		marker := before[s.ID]
		hasRoom := load[marker] < quota || load[marker] == quota && extras > 0
		if !slices.Contains(markers, marker) || !hasRoom {
			unshared = append(unshared, s.ID)
			continue
		}
		if load[marker] == quota {
			extras--
		}
		shares[s.ID] = marker
		load[marker]++
	}

	for _, id := range unshared {
		marker := slices.MinFunc(markers, func(a, b string) int { return cmp.Compare(load[a], load[b]) })
		shares[id] = marker
		load[marker]++
	}
	return shares
}

// inDealingOrder keeps like work together, so that dealing round spreads the reviews evenly too.
// Within a kind the order is by a digest, which keeps neighbours in the register apart.
func inDealingOrder(class []*reports.Submission) []*reports.Submission {
	kind := func(s *reports.Submission) int {
		switch {
		case len(s.Overrides) > 0:
			return 0
		case s.Status != reports.Graded:
			return 1
		}
		return 2
	}
	return slices.SortedFunc(slices.Values(class), func(a, b *reports.Submission) int {
		return cmp.Or(cmp.Compare(kind(a), kind(b)), strings.Compare(store.Digest(a.ID), store.Digest(b.ID)))
	})
}

// formTeam shares the class among the markers that are named now, or else among those that the folder remembers.
// It also returns the pages of the markers who have left.
func (e *edition) formTeam(results *reports.Results) (team store.Team, stalePages []string, err error) {
	team, err = e.folder.Team()
	if err != nil {
		return team, nil, err
	}
	if e.markers != nil {
		for _, marker := range team.Markers {
			if !slices.Contains(e.markers, marker) {
				stalePages = append(stalePages, store.MarkersPage(marker))
			}
		}
		team.Markers = union(e.markers)
	}

	before := team.Shares
	team.Shares = shareOut(results.Submissions, team.Markers, before)
	e.announceShares(results, team, before)
	results.Team = reports.Team{Folder: team.Folder, Markers: team.Markers, Shares: team.Shares}
	return team, stalePages, nil
}

func (e *edition) announceShares(results *reports.Results, team store.Team, before map[string]string) {
	for _, marker := range team.Markers {
		var share, gained []string
		for _, s := range results.Submissions {
			if team.Shares[s.ID] == marker {
				share = append(share, s.ID)
			}
			if team.Shares[s.ID] == marker && before[s.ID] != marker {
				gained = append(gained, s.ID)
			}
		}

		page := e.path(store.MarkersPage(marker))
		switch {
		case len(gained) > 0 && len(gained) < len(share):
			sayf(e.observer, "%s now also marks %s; send %s again", marker, games.Some(gained), page)
		case len(gained) > 0 || e.markers != nil:
			sayf(e.observer, "%s marks %s in %s", marker, games.Count(len(share), "student"), page)
		}
	}
}
