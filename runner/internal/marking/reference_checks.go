package marking

import (
	"context"
	"slices"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// checkReferenceIsFit holds the solution to what students are held to. It has played each case once already.
func (a *Assessor) checkReferenceIsFit(ctx context.Context, cases []*scenarios.Case) error {
	if err := a.examineReference(ctx, cases); err != nil {
		return err
	}
	// After the sanitized runs it starts afresh, so that an address or a process id shows as unsteady too.
	for _, c := range cases {
		if err := a.checkRepeats(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

// examineReference refuses a memory error or an unset variable, after which no output can be relied on.
func (a *Assessor) examineReference(ctx context.Context, cases []*scenarios.Case) error {
	exam := &games.Exam{Program: a.solution}
	wording := a.wordingOf(exam.Run)
	defer wording.Close()
	if err := a.sanitizeCases(ctx, exam, wording, cases); err != nil {
		return err
	}
	if err := exam.CheckDemands(a.suite.Demands); err != nil {
		return err
	}

	const unreliable = "so its output cannot be relied on"
	for _, f := range exam.Findings {
		at := a.placeInReference(f)
		switch {
		case f.Code == games.MemoryError:
			return at.Mistakef("the reference solution has a memory error, %s. %s", unreliable, f.Message)
		case f.Code == games.MemoryUnset:
			return at.Mistakef("the reference solution reads what it never set, %s. %s", unreliable, f.Message)
		case a.isPriced(f.Code):
			a.warnings.add(at, "the reference solution would lose marks for %s. %s", f.Code, f.Message)
		}
	}
	return nil
}

// placeInReference names the teacher's file as the suite does.
func (a *Assessor) placeInReference(f games.Finding) games.Place {
	at := games.Place{File: a.suite.File.Resolve(a.suite.Reference[0])}
	if f.Source == nil {
		return at
	}
	if len(a.suite.Reference) > 1 || f.Source.File != a.suite.FileName {
		at.File = f.Source.File
	}
	for _, path := range a.suite.Reference {
		if strings.HasSuffix("/"+path, "/"+f.Source.File) {
			at.File = a.suite.File.Resolve(path)
		}
	}
	at.Line = f.Source.Line
	return at
}

func (a *Assessor) isPriced(code string) bool {
	for _, criterion := range a.suite.Rubric {
		for pattern := range criterion.Deductions {
			if games.CodeMatches(pattern, code) {
				return true
			}
		}
	}
	return false
}

// checkRepeats refuses a solution that would fail against its own output. A checker may accept many outputs.
func (a *Assessor) checkRepeats(ctx context.Context, c *scenarios.Case) error {
	if !c.FromReference().Any() || c.Suite.Checker != "" {
		return nil
	}
	judgement, err := a.reference.Repeat(ctx, c)
	if err != nil || judgement.Passed() {
		return err
	}
	return c.Plan.At.Mistakef("in case %q the reference solution does not do the same twice: %s. "+
		"Name what varies under patterns, or judge it with a script or a checker", c.Name, judgement.Problems[0])
}

// checkExpectedOutput warns of cases that turn out to check less than they seem to.
func (a *Assessor) checkExpectedOutput(ctx context.Context, cases []*scenarios.Case) error {
	var withoutFiles, silent []*scenarios.Case
	for _, c := range cases {
		taken := c.FromReference()
		hasOtherCheck := c.Expect.Screen != nil || c.Expect.SeeksTexts() || c.Suite.Checker != "" || c.Call != ""
		if !taken.Screen && !taken.Files || hasOtherCheck {
			continue
		}
		model, err := a.reference.Play(ctx, c)
		if err != nil {
			return err
		}
		switch {
		case len(c.Expect.Files) > 0 || taken.Files && len(model.Files) > 0:
		case !taken.Screen:
			withoutFiles = append(withoutFiles, c)
		case strings.TrimSpace(model.Last.Output()) == "":
			silent = append(silent, c)
		}
	}

	lacksFiles := func(c *scenarios.Case) bool {
		return slices.Contains(withoutFiles, c) && !c.FromReference().ExitCode
	}
	a.warnings.addForCases(cases, lacksFiles, "%s checks no output: the reference solution writes no file in it")
	if len(silent) == len(a.suite.Cases) && len(silent) > 0 {
		a.warnings.add(silent[0].Plan.At, "no case checks any output: the reference solution prints nothing")
	}
	return nil
}

// checkAnswerKey warns if the expected outputs, though there may be many, cannot show what is wording.
func (a *Assessor) checkAnswerKey(ctx context.Context) error {
	cases := answerCases(a.suite)
	if len(cases) == 0 {
		return nil
	}
	varies, err := a.answerKey().Varies(ctx)
	if err != nil {
		return err
	}
	if !varies && len(cases) > 1 {
		a.warnings.add(cases[0].Plan.At,
			"every case expects the same output, so compare: answers has too few to tell wording from answers")
	}
	if len(a.suite.Synonyms) == 0 {
		return nil
	}

	unknown, err := a.answerKey().UnknownSynonyms(ctx)
	for _, phrase := range unknown {
		a.warnings.add(a.suite.SynonymsAt,
			"synonyms has %q, which is not one of the messages that the cases expect", phrase)
	}
	return err
}
