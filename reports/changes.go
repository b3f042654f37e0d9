package reports

import (
	"io"
	"slices"
	"strings"

	"playmark/games"
)

// WriteChanges lists whose marks or findings differ from a baseline, and says whether any mark fell.
func (r *Results) WriteChanges(w io.Writer, t Terminal, baseline *Results) (fell bool, err error) {
	changes := table{header: []string{"id", "before", "now", "findings"}}
	for _, pair := range pairByID(baseline.Submissions, r.Submissions) {
		if pair.changed() {
			changes.add(pair.cells()...)
		}
		if pair.scoreFell() {
			fell = true
		}
	}

	text := "No mark or finding differs from the baseline.\n"
	if len(changes.rows) > 0 {
		text = "Changes from the baseline:\n" + t.fit(changes)
	}
	_, err = io.WriteString(w, text)
	return fell, err
}

// A submissionPair is one student's result in the baseline and now. One of the two may be nil.
type submissionPair struct {
	before, now *Submission
}

// pairByID lists the students of today, and then those who have gone.
func pairByID(before, now []*Submission) []submissionPair {
	unpaired := map[string]*Submission{}
	for _, s := range before {
		unpaired[s.ID] = s
	}

	var pairs []submissionPair
	for _, s := range now {
		pairs = append(pairs, submissionPair{before: unpaired[s.ID], now: s})
		delete(unpaired, s.ID)
	}
	for _, s := range before {
		if unpaired[s.ID] != nil {
			pairs = append(pairs, submissionPair{before: s})
		}
	}
	return pairs
}

func (p submissionPair) hasBoth() bool {
	return p.before != nil && p.now != nil
}

func (p submissionPair) changed() bool {
	if !p.hasBoth() {
		return true
	}
	return p.before.scoreAndStatus() != p.now.scoreAndStatus() || len(p.findingChanges()) > 0
}

func (p submissionPair) scoreFell() bool {
	bothScored := p.hasBoth() && p.before.Score != nil && p.now.Score != nil
	return bothScored && *p.now.Score < *p.before.Score
}

func (p submissionPair) cells() []string {
	const absent = "(absent)"
	switch {
	case p.before == nil:
		return []string{p.now.ID, absent, p.now.scoreText(), ""}
	case p.now == nil:
		return []string{p.before.ID, p.before.scoreText(), absent, ""}
	}
	findings := strings.Join(p.findingChanges(), " ")
	return []string{p.now.ID, p.before.scoreAndStatus(), p.now.scoreAndStatus(), findings}
}

// findingChanges names the new findings with a +, and then those that have gone with a -.
func (p submissionPair) findingChanges() []string {
	before, now := p.before.findingNames(), p.now.findingNames()

	var changes []string
	for _, name := range now {
		if !slices.Contains(before, name) {
			changes = append(changes, "+"+name)
		}
	}
	for _, name := range before {
		if !slices.Contains(now, name) {
			changes = append(changes, "-"+name)
		}
	}
	return changes
}

// findingNames tells the differing cases apart, which all have one code.
func (s *Submission) findingNames() []string {
	var names []string
	for _, f := range s.Findings {
		name := f.Code
		if f.Code == games.Differs {
			name += ":" + f.Case
		}
		names = append(names, name)
	}
	return names
}

func (s *Submission) scoreAndStatus() string {
	if s.Status == Graded {
		return s.scoreText()
	}
	return strings.TrimSpace(s.scoreText() + " (" + string(s.Status) + ")")
}
