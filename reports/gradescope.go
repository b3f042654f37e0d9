package reports

import (
	"io"
	"strconv"
	"strings"

	"playmark/games"
)

type gradescopeResults struct {
	Score            *games.Marks     `json:"score,omitempty"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	Visibility       string           `json:"visibility"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string      `json:"name"`
	Number     string      `json:"number"`
	Score      games.Marks `json:"score"`
	MaxScore   games.Marks `json:"max_score"`
	Status     string      `json:"status"`
	Output     string      `json:"output"`
	Visibility string      `json:"visibility"`
}

// WriteGradescope writes one student's results.json for Gradescope's autograder.
// Every output is marked as text, which Gradescope would otherwise render as HTML.
func (r *Results) WriteGradescope(w io.Writer, s *Submission) error {
	own := s.forStudent(r.Level)
	summary := append([]string{own.scoreLine()}, own.allRemarks()...)

	return writeJSON(w, gradescopeResults{
		Score:            own.Score,
		Output:           strings.Join(summary, "\n") + "\n\n" + own.adviceText(),
		OutputFormat:     "text",
		TestOutputFormat: "text",
		Visibility:       "visible",
		Tests:            own.gradescopeTests(),
	})
}

// gradescopeTests has a test for each criterion, and none if there is no score.
func (s *Submission) gradescopeTests() []gradescopeTest {
	tests := []gradescopeTest{}
	if s.Score == nil {
		return tests
	}

	for _, c := range s.Criteria {
		// Manual marks belong in a question of their own there; here they would read as lost.
		if c.Manual && c.Pending {
			continue
		}
		tests = append(tests, s.gradescopeTest(c, len(tests)+1))
	}
	return tests
}

func (s *Submission) gradescopeTest(c Criterion, number int) gradescopeTest {
	test := gradescopeTest{
		Name:       c.Title,
		Number:     strconv.Itoa(number),
		Score:      c.Score,
		MaxScore:   c.MaxScore,
		Status:     "passed",
		Output:     s.criterionText(c.ID),
		Visibility: "visible",
	}
	if c.Score < c.MaxScore {
		test.Status = "failed"
	}
	if c.Pending {
		test.Output = "These marks are not lost: a person will look at this.\n" + test.Output
	}
	return test
}
