package grading

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/store"
)

// announceMarks says how the marks differ from those that were last written. It comes before any writing,
// so a command that is stopped may announce a change twice, but never makes one in silence.
func (e *edition) announceMarks(results *reports.Results) {
	earlier := e.lastWritten()
	if earlier == nil {
		return
	}

	changes := results.ChangedMarks(earlier, e.causes())
	if changes == nil {
		e.observer.Say("No mark changed.")
		return
	}
	sayf(e.observer, "The marks of %s changed:", games.Count(len(changes), "student"))
	for _, change := range changes {
		e.observer.Say("  " + change)
	}
}

// lastWritten returns each student's last marks: from this folder, or else from one that is merged in.
// It is nil if there are none to compare with.
func (e *edition) lastWritten() *reports.Results {
	var merged *reports.Results
	isListed := map[string]bool{}
	for _, dir := range append([]string{e.folder.Path}, e.sourceDirs...) {
		results, err := ReadResults(dir)
		if err != nil {
			e.warnOfUnreadResults(dir, err)
			continue
		}
		if merged == nil {
			merged = &reports.Results{}
		}
		for _, submission := range results.Submissions {
			if !isListed[submission.ID] {
				isListed[submission.ID] = true
				merged.Submissions = append(merged.Submissions, submission)
			}
		}
	}
	return merged
}

func (e *edition) warnOfUnreadResults(dir string, err error) {
	if dir == e.folder.Path && safefile.Exists(e.path(marksFile)) {
		sayf(e.observer, "warning: changed marks cannot be listed: %v", err)
	}
}

// causes names what has changed for the whole class.
func (e *edition) causes() []string {
	var causes []string
	if e.earlier.Game == "" {
		return nil
	}
	if !store.SameRubric(e.earlier.Rubric, e.run.Rubric) {
		causes = append(causes, "another rubric")
	}
	if e.earlier.Suite != e.run.Suite {
		causes = append(causes, "the suite has changed")
	}
	return causes
}

// disclosure ranks the feedback levels by how much they show.
var disclosure = []reports.FeedbackLevel{reports.VerdictOnly, reports.OwnOutput, reports.FullFeedback}

func levelOf(run store.Run) reports.FeedbackLevel {
	if run.Feedback == "" {
		return reports.FullFeedback
	}
	return reports.FeedbackLevel(run.Feedback)
}

// announceLoosening warns if students will be shown what was kept from them before.
func announceLoosening(observer progress.Observer, earlier, next store.Run) {
	if earlier.Game == "" {
		return
	}
	if slices.Index(disclosure, levelOf(next)) > slices.Index(disclosure, levelOf(earlier)) {
		sayf(observer, "warning: the feedback level goes from %s to %s, so students are shown more",
			levelOf(earlier), levelOf(next))
	}

	revealed := slices.DeleteFunc(slices.Clone(earlier.HiddenCases), func(name string) bool {
		return slices.Contains(next.HiddenCases, name) || !slices.Contains(next.Cases, name)
	})
	if len(revealed) > 0 {
		sayf(observer, "warning: no longer hidden, so feedback may show them: the cases %s", games.Some(revealed))
	}
}

// everyone lists all the ids, where the teacher has to act on each.
func everyone(ids []string) string { return strings.Join(ids, ", ") }
