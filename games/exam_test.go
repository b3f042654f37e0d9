package games

import (
	"strings"
	"testing"
)

func showing(codes ...string) func() ([]Finding, error) {
	return func() ([]Finding, error) {
		var found []Finding
		for _, code := range codes {
			found = append(found, Finding{Code: code, Message: "It shows " + code + "."})
		}
		return found, nil
	}
}

func TestACrashAndItsMemoryErrorAreOneFinding(t *testing.T) {
	for name, test := range map[string]struct {
		errorIsHidden bool
		want          string
	}{
		"both visible":          {false, "It shows run/crash. It shows memory/error."},
		"hidden words stay out": {true, "It shows run/crash."},
	} {
		t.Run(name, func(t *testing.T) {
			var e Exam
			e.Try(Probe{Run: showing(Crash)})
			e.Try(Probe{Run: showing(MemoryError), Sanitized: true, Hidden: test.errorIsHidden})
			e.Conclude()
			if len(e.Findings) != 1 || e.Findings[0].Message != test.want {
				t.Errorf("got %+v", e.Findings)
			}
		})
	}
}

func TestOnlyAFoundCauseExplainsAnother(t *testing.T) {
	var e Exam
	e.Report(Finding{Code: Hang})
	e.Explain(MemoryError, Hang)
	if cause := e.Finding(Hang).SameCauseAs; cause != "" {
		t.Errorf("explained by %s, which was not found", cause)
	}
	e.Report(Finding{Code: MemoryError})
	e.Explain(MemoryError, Hang, Flood)
	if cause := e.Finding(Hang).SameCauseAs; cause != MemoryError {
		t.Errorf("explained by %q", cause)
	}
}

func TestAnExcerptKeepsTheLastTurnsAndTheirPrompts(t *testing.T) {
	talk := Engine(func(c *Console) {
		for range 12 {
			c.Print(strings.Repeat("row\n", 40) + "Next? ")
			c.ReadLine()
		}
		c.Print(strings.Repeat("x", 500))
	})
	transcript, _ := talk.Run(Launch{}, func(string) Reply { return Reply{Line: "y"} })
	excerpt := Excerpt(transcript)

	for text, want := range map[string]int{
		"«earlier turns left out»": 1,
		"«more lines left out»":    excerptTurns - 1,
		"Next? y\n":                excerptTurns - 1,
		"x«more left out»":         1,
	} {
		if got := strings.Count(excerpt, text); got != want {
			t.Errorf("%q stands %d times, want %d", text, got, want)
		}
	}
}

func TestASanitizedRunIsJudgedOnlyOnItsMemory(t *testing.T) {
	if found := RunFindings(Transcript{Ending: Hung}, "Now", true); found != nil {
		t.Errorf("got %+v", found)
	}
	leak := &MemoryFault{Leak: true, Description: "8 bytes", At: Place{File: "a.c", Line: 3}}
	found := RunFindings(Transcript{Memory: leak}, "Now", true)
	if len(found) != 1 || found[0].Message != "Now the program never frees 8 bytes." || found[0].Source.Line != 3 {
		t.Errorf("got %+v", found)
	}
}
