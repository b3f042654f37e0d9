package marking

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/custom"
	"playmark/games/custom/answers"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// CheckSoundness says whether the suite can mean what it says. It builds and runs the reference, but marks nobody.
//
// The error is a [games.Mistake] that would make marks wrong, such as a reference that does not repeat.
// Each warning names a place where the suite gives marks away, or says something that has no effect.
// [LoadSuite] and [Assessor.Reference] tell their observers the same warnings.
func (a *Assessor) CheckSoundness(ctx context.Context) (warnings []string, err error) {
	_, err = a.Reference(ctx)
	return slices.Concat(flawsInText(a.suite), a.warnings), err
}

// warnings collects sentences, each with the place that it is about.
type warnings []string

func (w *warnings) add(at games.Place, format string, args ...any) {
	*w = append(*w, at.Mistakef(format, args...).Error())
}

// addForCases makes one warning of a flaw that many cases may have. The format's %s becomes their names.
func (w *warnings) addForCases(cases []*scenarios.Case, hasFlaw func(*scenarios.Case) bool, format string) {
	flawed := slices.DeleteFunc(slices.Clone(cases), func(c *scenarios.Case) bool { return !hasFlaw(c) })
	if len(flawed) == 0 {
		return
	}
	names := fmt.Sprintf("case %q", flawed[0].Name)
	if len(flawed) > 1 {
		names += " (like " + games.Count(len(flawed)-1, "other") + ")"
	}
	w.add(flawed[0].Plan.At, format, names)
}

// flawsInText returns the warnings that need nothing to be run.
func flawsInText(suite *scenarios.Suite) []string {
	w := warnings(slices.Clone(suite.File.Warnings))
	warnOfUnreachableDeductions(&w, suite)
	if suite.Game != custom.Game {
		return w
	}

	w.addForCases(suite.Cases, checksNoOutput,
		"%s checks no output, so a program that prints nothing passes; expect its screen too, or name screen under check")
	w.addForCases(suite.Cases, lacksReference, "%s has check, but there is no reference to take anything from")
	w.addForCases(suite.Cases, expectsNoEcho,
		"%s expects a screen without the lines that it types; give them as stdin, or add echo: false")
	w.addForCases(suite.Cases, hasByteOrderMark,
		"the input of %s starts with a byte-order mark, which programs will read as data; save it as plain UTF-8")
	w.addForCases(suite.Cases, hasWindowsLineEnds,
		"the input of %s has Windows line ends, so programs will read a carriage return at the end of each line")
	warnOfTooFewCases(&w, suite)
	return w
}

func checksNoOutput(c *scenarios.Case) bool {
	taken := c.FromReference()
	takesOutput := c.Suite.Reference != nil && (taken.Screen || taken.Files)
	expectsOutput := c.Expect.Screen != nil || len(c.Expect.Files) > 0 || len(c.Expect.Contains) > 0
	expectsOnlyMore := !c.Expect.Empty() || taken.ExitCode
	isOtherwiseJudged := c.Suite.Checker != "" || slices.ContainsFunc(c.Expect.Facts, isAboutOutput)
	return expectsOnlyMore && !takesOutput && !expectsOutput && !isOtherwiseJudged && c.Weight > 0
}

func isAboutOutput(fact scenarios.Named[string]) bool { return fact.Name != scenarios.ExitCodeFact }

func lacksReference(c *scenarios.Case) bool {
	return c.Suite.Reference == nil && !c.Expect.Empty() && c.FromReference().Any()
}

func expectsNoEcho(c *scenarios.Case) bool {
	if c.NoEcho || len(c.Input) == 0 || c.Expect.Screen == nil || c.Suite.Checker != "" {
		return false
	}
	screen, err := playback.OpenText(c.Suite.File, *c.Expect.Screen).Head()
	return err == nil && !strings.Contains(strings.ToLower(screen), strings.ToLower(strings.TrimSpace(c.Input[0])))
}

func hasByteOrderMark(c *scenarios.Case) bool {
	startsWith := func(mark string) bool { return strings.HasPrefix(*c.Stdin, mark) }
	return c.Stdin != nil && slices.ContainsFunc([]string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}, startsWith)
}

func hasWindowsLineEnds(c *scenarios.Case) bool {
	return c.Stdin != nil && strings.Contains(*c.Stdin, "\r\n")
}

func judgesAnswers(c *scenarios.Case) bool { return c.Examiner == nil && playback.JudgesAnswers(c) }

func answerCases(suite *scenarios.Suite) []*scenarios.Case {
	return slices.DeleteFunc(slices.Clone(suite.Cases), func(c *scenarios.Case) bool { return !judgesAnswers(c) })
}

func warnOfTooFewCases(w *warnings, suite *scenarios.Suite) {
	cases := answerCases(suite)
	if len(cases) == 0 && len(suite.Synonyms) > 0 {
		w.add(suite.SynonymsAt, "synonyms has no effect without compare: answers")
	}
	if 0 < len(cases) && len(cases) < answers.EnoughOutputs && !slices.ContainsFunc(cases, hasInputs) {
		w.add(cases[0].Plan.At, "compare: answers has only %s, too few to tell wording from answers; "+
			"give it at least %d with different answers", games.Count(len(cases), "case"), answers.EnoughOutputs)
	}
}
