package runner

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/all"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/store"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// A scorer applies a rubric to records. It runs nothing.
type scorer struct {
	store.Scheme
	game *games.Game
}

func newScorer(scheme store.Scheme) (scorer, error) {
	game := all.Named(scheme.Game)
	if game == nil {
		return scorer{}, games.Mistakef("these results are for the game %q, which this playmark does not have", scheme.Game)
	}
	return scorer{scheme, game}, nil
}

func (s scorer) results() *reports.Results {
	return &reports.Results{Format: 1, Title: s.Title, Level: reports.FeedbackLevel(s.Feedback), Rubric: s.criteria(), Submissions: []*reports.Submission{}}
}

func (s scorer) criteria() (criteria []reports.Criterion) {
	for _, c := range s.Rubric {
		criteria = append(criteria, reports.Criterion{ID: c.ID, Title: c.Title, MaxScore: c.Marks, Manual: c.Manual})
	}
	return criteria
}

// price returns the criterion that names a code most exactly, or -1, and what it charges.
func (s scorer) price(code string) (criterion int, marks games.Marks) {
	criterion = -1
	longest := -1
	for i, c := range s.Rubric {
		for pattern, cost := range c.Deductions {
			length := len(strings.TrimSuffix(pattern, "*"))
			if pattern == code {
				length++
			}
			if games.CodeMatches(pattern, code) && length > longest {
				criterion, marks, longest = i, cost, length
			}
		}
	}
	return criterion, marks
}

func (s scorer) score(r store.Record) *reports.Submission {
	result := &reports.Submission{
		ID: r.ID, Name: r.Name, Late: r.Late, SHA256: r.SHA256, ReturnAs: r.ReturnAs, Criteria: s.criteria(), Findings: s.findings(r),
		Review: r.Review, Notes: r.Notes, Error: r.Error, Sources: sourceTexts(r.Files),
	}
	if r.Repair != nil {
		result.Repair, result.Sources = repairDiffs(result.Sources, sourceTexts(r.Repair.Files)), sourceTexts(r.Repair.Files)
	}
	for i := range result.Criteria {
		c := &result.Criteria[i]
		c.Score, c.Pending = c.MaxScore, c.Manual || r.Error != ""
		s.chargeCases(s.Rubric[i], c, r, result.Findings)
	}
	for i := range result.Findings {
		if f := &result.Findings[i]; f.SameCauseAs == "" {
			if criterion, cost := s.price(f.Code); criterion >= 0 {
				charge(&result.Criteria[criterion], f, cost)
			}
		}
	}
	for _, code := range s.game.Codes() {
		found := slices.ContainsFunc(r.Findings, func(f games.Finding) bool { return f.Code == code })
		open := slices.ContainsFunc(r.Unchecked, func(pattern string) bool { return games.CodeMatches(pattern, code) })
		settled := code == games.NoSource || code == games.LayoutFileName // known for every submission
		if criterion, cost := s.price(code); open && !found && !settled && cost > 0 {
			result.Criteria[criterion].Pending = true
		}
	}
	for i, c := range result.Criteria {
		if c.Pending {
			result.Criteria[i].Score, result.Criteria[i].PendingMarks, result.Criteria[i].Pending = 0, c.Score, c.Score > 0
		}
	}
	slices.SortStableFunc(result.Findings, func(a, b reports.Finding) int { return cmp.Compare(b.Deduction, a.Deduction) })
	total(result)
	return result
}

// charge takes no more than the criterion has left, so the deductions add up to the marks lost.
func charge(c *reports.Criterion, f *reports.Finding, cost games.Marks) {
	cost = min(cost, c.Score)
	c.Score, f.Deduction, f.Criterion = c.Score-cost, f.Deduction+cost, cmp.Or(f.Criterion, c.ID)
}

// chargeCases rounds the running total, not each share, so that failing every case costs exactly the criterion.
func (s scorer) chargeCases(rule scenarios.Criterion, c *reports.Criterion, r store.Record, findings []reports.Finding) {
	var all, failed games.Marks
	for _, weighted := range rule.Cases {
		all += weighted.Value
	}
	outcomes := map[string]store.Case{}
	for _, each := range r.Cases {
		outcomes[each.Name] = each
	}
	for _, weighted := range rule.Cases {
		outcome, judged := outcomes[weighted.Name]
		if c.Pending = c.Pending || !judged; outcome.FailedBy == "" {
			continue
		}
		cause := slices.IndexFunc(findings, func(f reports.Finding) bool {
			return f.Code == outcome.FailedBy && (f.Code != games.Differs || f.Case == outcome.Name)
		})
		if cause >= 0 {
			before := rule.Marks.Share(failed, all)
			failed += weighted.Value
			charge(c, &findings[cause], rule.Marks.Share(failed, all)-before)
		}
	}
}

// total works out the sums and the status from the criteria.
func total(s *reports.Submission) {
	var score games.Marks
	s.MaxScore, s.PendingMarks = 0, 0
	open, decided := false, len(s.Overrides) > 0
	for _, c := range s.Criteria {
		score, s.MaxScore, s.PendingMarks = score+c.Score, s.MaxScore+c.MaxScore, s.PendingMarks+c.PendingMarks
		open = open || c.Pending && !c.Manual
	}
	s.Status, s.Score = reports.Graded, new(max(score+s.Adjustment, 0))
	switch {
	case s.Error != "" && (open || !decided):
		s.Status, s.Score = reports.Errored, nil
	case len(s.Review) > 0 && (open || !decided):
		s.Status = reports.Review
	}
}

func (s scorer) findings(r store.Record) []reports.Finding {
	findings := []reports.Finding{}
	add := func(f games.Finding, hidden bool, diffs []*reports.Diff) {
		findings = append(findings, reports.Finding{Finding: f, Rule: s.game.Rule(f.Code), Reproduce: s.reproduce(r, f), Hidden: hidden, Diffs: diffs})
	}
	for _, f := range r.Findings {
		add(f, slices.Contains(r.Hidden, f.Code), nil)
	}
	for _, c := range r.Cases {
		if c.Difference != nil {
			add(*c.Difference, c.Hidden, c.Diffs)
		}
	}
	return findings
}

func (s scorer) reproduce(r store.Record, f games.Finding) string {
	words := []string{"playmark", "check", s.SuiteName}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		if name = path.Base(name); strings.HasPrefix(name, "-") {
			name = "./" + name
		}
		words = append(words, cmp.Or(r.Names[name], name))
	}
	if len(r.Files) == 0 || len(r.Files) > 12 {
		words = append(words[:3], ".")
	}
	if f.Seed != nil {
		words = append(words, "--seed", strconv.FormatUint(uint64(*f.Seed), 10))
	}
	if f.Case != "" {
		words = append(words, "--case", f.Case)
	}
	return games.ShellWords(words...)
}

func sourceTexts(files map[string][]byte) map[string]string {
	texts := map[string]string{}
	for name, data := range files {
		if text, _, err := textfile.Decode([]byte(toolchain.Text(data))); err == nil {
			texts[name] = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
		}
	}
	return texts
}

func repairDiffs(before, after map[string]string) (diffs []*reports.Diff) {
	if len(before) == 1 && len(after) == 1 { // whatever the teacher called the copy
		before = map[string]string{slices.Collect(maps.Keys(after))[0]: slices.Collect(maps.Values(before))[0]}
	}
	for _, name := range slices.Sorted(maps.Keys(after)) {
		// Texts in memory cannot fail to be read.
		if diff, _ := reports.Compare(games.Comparison{Level: games.Trim}, reports.Inline(before[name]), reports.Inline(after[name]), false); diff != nil {
			diff.Name, diffs = name, append(diffs, diff)
		}
	}
	return diffs
}
