package reports_test

import (
	"reflect"
	"strings"
	"testing"

	"playmark/reports"
)

func TestFeedbackKeepsBackWhatItsLevelDoes(t *testing.T) {
	secrets := map[reports.FeedbackLevel][]string{
		"":                   {hiddenWord},
		reports.FullFeedback: {hiddenWord},
		reports.OwnOutput:    {hiddenWord, expectedWord},
		reports.VerdictOnly:  {hiddenWord, expectedWord, ownWord, "seed 15"},
	}
	for level, words := range secrets {
		class := sampleClass()
		class.Level = level
		texts := feedback(t, class, faultyStudent())
		texts["findings"] = class.FindingsText(faultyStudent(), plainTerminal)

		for format, text := range texts {
			for _, word := range words {
				if strings.Contains(text, word) {
					t.Errorf("%s at level %q gives away %s", format, level, word)
				}
			}
		}
	}
}

func TestFeedbackLeavesTheResultsWhole(t *testing.T) {
	for _, level := range feedbackLevels {
		class := sampleClass()
		class.Level = level
		for _, s := range class.Submissions {
			feedback(t, class, s)
		}

		if !reflect.DeepEqual(class.Submissions, sampleClass().Submissions) {
			t.Errorf("feedback at level %q changed the submissions", level)
		}
	}
}

func TestTheGradersErrorIsForTheTeacher(t *testing.T) {
	s := studentWithError()
	for format, text := range feedback(t, sampleClass(), s) {
		if strings.Contains(text, s.Error) || !strings.Contains(text, "not your fault") {
			t.Errorf("%s says:\n%s", format, text)
		}
	}
}
