package reports_test

import (
	"strings"

	"playmark/games"
	"playmark/reports"
)

// hostile tries to be a formula, markup, Markdown, a TAP directive and result, and a command to a terminal.
const hostile = "=1+1 </script><img src=x> ]]> *a|b* # SKIP \"q\" \\ \x1b[2J\x00\xff\u202e\t\r\nok 99"

var exact = games.Comparison{Level: games.Exact}

func diffOf(how games.Comparison, expected, actual string) *reports.Diff {
	diff, err := reports.Compare(how, reports.Inline(expected), reports.Inline(actual), false)
	if err != nil {
		panic(err) // texts in memory can always be read
	}
	return diff
}

func namedDiff(name, expected, actual string, typed ...string) *reports.Diff {
	diff := diffOf(exact, expected, actual)
	diff.Name = name
	diff.SetTyped(typed)
	return diff
}

// sampleReplay has a case of each status.
func sampleReplay() reports.Replay {
	return reports.Replay{
		{File: "sums.yaml", Line: 3, Name: "small", Status: reports.Pass, Notes: []string{"updated"}, Updated: true},
		{
			File: "sums.yaml", Line: 9, Name: "large", Status: reports.Fail,
			Problems: []string{"the screen differs", "log.txt differs"},
			Diffs: []*reports.Diff{
				namedDiff("screen", "Two numbers: 40 2\nSum: 42\n", "Two numbers: 40 2\nSum: 402 \n", "40 2"),
				namedDiff("log.txt", "done\n", "done"),
			},
		},
		{File: "demo.yaml", Line: 2, Name: "shown", Status: reports.Replayed, Screen: reports.Inline("One\r\n\nTwo")},
		{File: "demo.yaml", Line: 7, Name: "lost", Status: reports.Broken, Problems: []string{"the disk is full"}},
	}
}

// hostileReplay has hostile text wherever a user can put text.
func hostileReplay() reports.Replay {
	return reports.Replay{{
		File: hostile, Line: 1, Name: hostile, Status: reports.Fail,
		Problems: []string{hostile, hostile},
		Notes:    []string{hostile},
		Diffs:    []*reports.Diff{namedDiff(hostile, "plain\n", hostile, hostile)},
		Screen:   reports.Inline(hostile),
	}}
}

const (
	rulesMarks = 8 * games.OneMark
	styleMarks = 2 * games.OneMark
)

func sampleRubric() []reports.Criterion {
	return []reports.Criterion{
		{ID: "rules", Title: "Keeps the rules", MaxScore: rulesMarks},
		{ID: "style", Title: "Style", MaxScore: styleMarks, Manual: true},
	}
}

// graded returns a submission that has paid for its findings, and whose style is yet to be marked.
func graded(id, name string, findings ...reports.Finding) *reports.Submission {
	score := rulesMarks
	for _, f := range findings {
		score -= f.Deduction
	}

	criteria := sampleRubric()
	criteria[0].Score = score
	criteria[1].Pending = true
	criteria[1].PendingMarks = styleMarks

	return &reports.Submission{
		ID: id, Name: name, SHA256: "sha-" + id, Status: reports.Graded,
		Score: &score, MaxScore: rulesMarks + styleMarks, PendingMarks: styleMarks,
		Criteria: criteria, Findings: findings,
	}
}

func costing(marks games.Marks, rule string, f games.Finding) reports.Finding {
	return reports.Finding{Finding: f, Rule: rule, Criterion: "rules", Deduction: marks}
}

func layoutAdvice() reports.Finding {
	return reports.Finding{
		Finding: games.Finding{Code: games.LayoutSpacing, Message: "The cells have no blanks between them."},
		Rule:    "Keep to the handout.",
	}
}

// Words that only one part of faultyStudent's evidence holds.
const (
	expectedWord = "EXPECTEDWORD"
	ownWord      = "OWNWORD"
	hiddenWord   = "HIDDENWORD"
)

// faultyStudent has every kind of evidence.
func faultyStudent() *reports.Submission {
	early := costing(250, "The walk goes on while it can.", games.Finding{
		Code: "walk/stops-early", Message: "With seed 15 the walk stops at B, but the cell below it is free.",
		FailedRuns: 3, TotalRuns: 300, Seed: new(uint32(15)), Given: "words.txt with 2 words",
		Source: &games.Place{File: "walk.c", Line: 2},
		Grid:   &games.Grid{Rows: [][]string{{"A", "B"}, {".", "."}}, Marked: [][2]int{{1, 1}}},
	})
	early.Reproduce = "playmark check walk walk.c --seed 15"

	follows := costing(0, "The program must end.", games.Finding{Code: games.Hang, SameCauseAs: early.Code})

	differs := costing(100, "The output must be what the case expects.", games.Finding{
		Code: games.Differs, Case: "open", Message: "Line 1 should be " + expectedWord + ".", Shown: ownWord,
	})
	differs.Diffs = []*reports.Diff{namedDiff("screen", expectedWord+"\n", ownWord+"\n", "5")}

	hidden := costing(100, differs.Rule, games.Finding{
		Code: games.Differs, Case: hiddenWord, Message: hiddenWord, Shown: hiddenWord, Given: hiddenWord,
	})
	hidden.Hidden = true
	hidden.Reproduce = hiddenWord
	hidden.Diffs = []*reports.Diff{namedDiff("screen", hiddenWord+"\n", "")}

	s := graded("bo", "Bo Ng", early, follows, differs, hidden, layoutAdvice())
	s.Late = true
	s.Sources = map[string]string{"walk.c": "int main(void) {\n    if (blocked) return 0;\n}\n"}
	s.Repair = []*reports.Diff{namedDiff("walk.c", "return 0\n", "return 0;\n")}
	s.Overrides = []reports.Override{{Criterion: "style", Comment: "Good names.\nLong lines.", Stale: true}}
	s.Notes = []string{"Two files were handed in."}
	return s
}

func studentForReview() *reports.Submission {
	s := graded("cy", "", reports.Finding{
		Finding: games.Finding{Code: games.BuildFailed, Shown: "walk.c:1: error: expected ';'"},
		Rule:    "The program must compile.",
	})
	s.Status = reports.Review
	s.Review = []string{"it does not compile"}
	s.Score = new(games.Marks(0))
	s.PendingMarks = s.MaxScore
	s.Criteria[0].Score = 0
	s.Criteria[0].Pending = true
	s.Criteria[0].PendingMarks = rulesMarks
	return s
}

func studentWithError() *reports.Submission {
	s := studentForReview()
	s.ID = "di"
	s.Status = reports.Errored
	s.Error = "the disk is full"
	s.Score = nil
	s.Review = nil
	s.Findings = nil
	return s
}

func excusedStudent() *reports.Submission {
	s := graded("ed", "Éd 李")
	s.Excused = true
	s.Score = nil
	return s
}

func classOf(submissions ...*reports.Submission) *reports.Results {
	return &reports.Results{Title: "Week 4", Format: 1, Rubric: sampleRubric(), Submissions: submissions}
}

// sampleClass has a student of each kind.
func sampleClass() *reports.Results {
	correct := graded("al", "Al Smith", layoutAdvice())
	return classOf(correct, faultyStudent(), studentForReview(), studentWithError(), excusedStudent())
}

// hostileClass has hostile text wherever a student, a marker or a file's name can put text.
func hostileClass() *reports.Results {
	f := costing(100, "The program must not crash.", games.Finding{
		Code: games.Crash, Message: hostile, Case: hostile, Given: hostile, Shown: hostile,
		Source: &games.Place{File: hostile, Line: 1},
		Grid:   &games.Grid{Rows: [][]string{{hostile}}},
	})
	f.Reproduce = hostile

	differs := costing(100, "The output must be what the case expects.", games.Finding{Code: games.Differs})
	differs.Diffs = []*reports.Diff{namedDiff(hostile, "plain\n", hostile, hostile), namedDiff("b", "", "b")}

	s := graded(hostile, hostile, f, differs)
	s.Sources = map[string]string{hostile: hostile}
	s.Repair = []*reports.Diff{namedDiff(hostile, hostile, "")}
	s.Overrides = []reports.Override{{Criterion: "style", Comment: hostile, Marker: hostile}}
	s.Review = []string{hostile}
	s.Notes = []string{hostile}

	class := classOf(s)
	class.Title, _, _ = strings.Cut(hostile, "\x1b")
	return class
}
