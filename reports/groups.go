package reports

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A group is the students for whom a marker can decide one thing at once.
// It is made from what marking found, so a decision does not dissolve it.
type group struct {
	// Key is the same in every writing of the page.
	Key   string `json:"key"`
	Title string `json:"title"`
	Note  string `json:"note"`
	// Code is set for a finding, and Cases for failed cases or for a wording.
	Code  string   `json:"code,omitempty"`
	Cases []string `json:"cases,omitempty"`
	// Synonyms is the line of the suite that accepts a wording for good.
	Synonyms string   `json:"synonyms,omitempty"`
	Members  []string `json:"members"`
}

// groups returns the largest first. It is never nil, so that it is a list in JSON.
func (r *Results) groups() []*group {
	groups := []*group{}
	byKey := map[string]*group{}
	for _, s := range r.Submissions {
		for _, g := range s.groups() {
			if byKey[g.Key] == nil {
				byKey[g.Key] = &g
				groups = append(groups, &g)
			}
			byKey[g.Key].Members = append(byKey[g.Key].Members, s.ID)
		}
	}

	slices.SortFunc(groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(len(b.Members), len(a.Members)), strings.Compare(a.Key, b.Key))
	})
	return groups
}

// groups returns those that a submission belongs to, as yet without members.
func (s *Submission) groups() []group {
	var groups []group
	for _, f := range firstOfEachCode(s.Findings) {
		if f.Code != games.Differs { // which says nothing; the set of cases does
			groups = append(groups, group{Key: "finding:" + f.Code, Title: f.Code, Note: f.Rule, Code: f.Code})
		}
	}

	if failed := s.casesFound(Fail); failed != nil {
		groups = append(groups, group{
			Key:   "fails:" + strings.Join(failed, "/"),
			Title: "Fails " + namedCases(failed),
			Note:  "They fail these, and no others.",
			Cases: failed,
		})
	}
	if pending := s.casesFound(Pending); pending != nil && s.Wording != nil {
		synonyms := synonymsLine(s.Wording)
		groups = append(groups, group{
			Key:      "wording:" + synonyms + strings.Join(pending, "/"),
			Title:    "Says " + describeWording(s.Wording),
			Note:     "If these mean the same, pass " + namedCases(pending) + ".",
			Cases:    pending,
			Synonyms: synonyms,
		})
	}
	return groups
}

// casesFound names the cases that had a status before any override.
func (s *Submission) casesFound(status CaseStatus) (names []string) {
	for _, c := range s.Workings.Cases {
		if c.Status == status {
			names = append(names, c.Name)
		}
	}
	return names
}

func describeWording(wording []Renaming) string {
	var pairs []string
	for _, renaming := range wording {
		pairs = append(pairs, strconv.Quote(renaming.Own)+" for "+strconv.Quote(renaming.Reference))
	}
	return games.Some(pairs)
}

// synonymsLine is YAML, whose double quotes take all of Go's escapes.
func synonymsLine(wording []Renaming) string {
	owns := map[string][]string{}
	for _, renaming := range wording {
		owns[renaming.Reference] = append(owns[renaming.Reference], strconv.Quote(renaming.Own))
	}

	var entries []string
	for _, reference := range slices.Sorted(maps.Keys(owns)) {
		entries = append(entries, strconv.Quote(reference)+": ["+strings.Join(owns[reference], ", ")+"]")
	}
	return "synonyms: {" + strings.Join(entries, ", ") + "}"
}
