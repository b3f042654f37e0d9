package reports

import (
	"strings"
	"testing"
)

// classWithCase has a student for each word: pass, pending, or else the symptom of a failure.
func classWithCase(name, words string) *Results {
	results := &Results{}
	for word := range strings.FieldsSeq(words) {
		verdict := CaseVerdict{Name: name, Status: CaseStatus(word)}
		if verdict.Status != Pass && verdict.Status != Pending {
			verdict = CaseVerdict{Name: name, Status: Fail, Symptom: word}
		}
		results.Submissions = append(results.Submissions, &Submission{ID: word, Cases: []CaseVerdict{verdict}})
	}
	return results
}

func TestACaseIsSuspectWhenNobodyPassesAndMostFailAlike(t *testing.T) {
	for class, want := range map[string]bool{
		"a a":                 true,
		"a a a b pending":     true,
		"a":                   false,
		"a b":                 false,
		"a a b c":             false,
		"a a a a pass":        false,
		"a a pending pending": false,
	} {
		warning := classWithCase("one", class).SuspectCases()
		if strings.Contains(warning, `case "one"`) != want {
			t.Errorf("%s: the warning is %q", class, warning)
		}
	}
}

func TestCasesCSVKeepsANameAsText(t *testing.T) {
	var got strings.Builder
	if err := classWithCase("=1+1", "pass pending ann").WriteCasesCSV(&got); err != nil {
		t.Fatal(err)
	}
	if want := "id,'=1+1\npass,pass\npending,pending\nann,fail\n"; got.String() != want {
		t.Errorf("got %q, want %q", got.String(), want)
	}
}
