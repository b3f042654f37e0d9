package scoring

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

var growingScheme = Scheme{Game: "walk", Rubric: []scenarios.Criterion{
	{ID: "walk", Marks: 1000, Deductions: prices{"walk/*": 800, "walk/past-z": 500}, Rare: prices{"walk/*": 200}},
	{ID: "memory", Marks: 500, Deductions: prices{games.MemoryError: 300}},
}}

// onRuns returns a finding that shows on so many runs of 100.
func onRuns(code string, failed int) games.Finding {
	return games.Finding{Code: code, FailedRuns: failed, TotalRuns: 100}
}

func under(cause string, finding games.Finding) games.Finding {
	finding.SameCauseAs = cause
	return finding
}

func workOf(findings ...games.Finding) Work {
	var work Work
	work.Findings = findings
	return work
}

func TestPricesGrowWithTheShareOfRuns(t *testing.T) {
	const stops = "walk/stops-early"
	overrun := onRuns(games.MemoryError, 100)
	for want, findings := range map[string][]games.Finding{
		"walk/stops-early:walk:2.06": {onRuns(stops, 1)},
		"walk/stops-early:walk:5":    {onRuns(stops, 50)},
		"walk/stops-early:walk:8":    {onRuns(stops, 100)},
		"walk/no-prompt:walk:8":      {{Code: "walk/no-prompt"}},
		"walk/past-z:walk:5":         {onRuns("walk/past-z", 1)},
		"memory/unset:memory:3":      {{Code: games.MemoryUnset, PricedAs: games.MemoryError}},
		"memory/unset::0":            {{Code: games.MemoryUnset}},

		"memory/error:memory:3 walk/stops-early::0": {overrun, under(games.MemoryError, onRuns(stops, 1))},
		"memory/error:walk:5 walk/stops-early::0":   {overrun, under(games.MemoryError, onRuns(stops, 50))},
		"walk/past-z:walk:5 walk/stops-early::0":    {onRuns("walk/past-z", 9), under("walk/past-z", onRuns(stops, 100))},
	} {
		checkText(t, "deductions", deductions(score(t, growingScheme, workOf(findings...))), want)
	}
}

func TestPageGetsThePriceThatWasCharged(t *testing.T) {
	work := workOf(onRuns(games.MemoryError, 100), under(games.MemoryError, onRuns("walk/stops-early", 50)))
	got := score(t, growingScheme, work).Workings.Prices
	if got[0].Cost != 500 || !slices.Equal(got[0].Bearers, []int{0}) || got[1].Cost != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestPartialCheckShowsTheRangeOfAPrice(t *testing.T) {
	once := func(code string) games.Finding { return games.Finding{Code: code, FailedRuns: 1, TotalRuns: 1} }
	results, err := growingScheme.Score(workOf(once("walk/past-z"), once("walk/stops-early"), once(games.MemoryError)))
	if err != nil {
		t.Fatal(err)
	}

	text := results.FindingsText(results.Submissions[0], reports.Terminal{})
	for _, want := range []string{
		"walk/stops-early  costs 2 to 8, by what the other runs show\n",
		"memory/error  costs 3 to 8,",
		"walk/past-z  -5\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func bundledScheme(t *testing.T, game string) Scheme {
	t.Helper()
	file, err := scenarios.BundledSuite(game)
	if err != nil {
		t.Fatal(err)
	}
	return SchemeOf(file.Suites[0])
}

// wrongResults are the codes of each game that say that its main job was not done.
var wrongResults = map[string][]string{
	"walk":   {"walk/broken-path", "walk/stops-early", "walk/no-grid"},
	"jumble": {"jumble/misses-word", "jumble/false-word"},
	"swap":   {"swap/wrong-swap", "swap/refuses-legal"},
}

func TestWhatNeverWorksRanksBelowWhatMostlyDoes(t *testing.T) {
	for game, codes := range wrongResults {
		scheme := bundledScheme(t, game)
		marks := func(findings ...games.Finding) games.Marks { return *score(t, scheme, workOf(findings...)).Score }

		var mostlyRight []games.Finding
		for _, code := range codes {
			mostlyRight = append(mostlyRight, onRuns(code, 10/len(codes)))
		}
		worst := marks(mostlyRight...)
		for _, code := range append(codes, games.Crash, games.Hang, games.MemoryError) {
			worst = min(worst, marks(onRuns(code, 10)))
		}

		hopeless := codes
		if game == "walk" {
			hopeless = append(hopeless, "walk/not-random")
		}
		for _, code := range hopeless {
			plain := marks(onRuns(code, 100))
			traced := marks(onRuns(games.MemoryError, 100), under(games.MemoryError, onRuns(code, 100)))
			if max(plain, traced) >= worst {
				t.Errorf("%s on every run keeps %s or %s, and nine right in ten only %s", code, plain, traced, worst)
			}
		}
	}
}

func TestMendingNeverLowersAMark(t *testing.T) {
	for game, codes := range wrongResults {
		scheme := bundledScheme(t, game)
		rapid.Check(t, func(t *rapid.T) {
			faults := drawFaults(t, append(codes, games.Hang))
			before := *score(t, scheme, workOf(faults...)).Score

			mended := rapid.IntRange(0, len(faults)-1).Draw(t, "mended")
			rarer := slices.Clone(faults)
			rarer[mended].FailedRuns = rapid.IntRange(1, faults[mended].FailedRuns).Draw(t, "left")
			for _, left := range [][]games.Finding{rarer, withoutFault(faults, mended)} {
				if after := *score(t, scheme, workOf(left...)).Score; after < before {
					t.Fatalf("%s for %+v, but %s for %+v", before, faults, after, left)
				}
			}
		})
	}
}

// drawFaults returns a memory error and other faults, of which one may be counted under it.
func drawFaults(t *rapid.T, codes []string) []games.Finding {
	faults := []games.Finding{onRuns(games.MemoryError, 100)}
	for _, code := range rapid.SliceOfNDistinct(rapid.SampledFrom(codes), 1, -1, rapid.ID).Draw(t, "codes") {
		faults = append(faults, onRuns(code, rapid.IntRange(1, 100).Draw(t, "failed")))
	}
	if rapid.Bool().Draw(t, "traced") {
		faults[1].SameCauseAs = games.MemoryError
	}
	return faults
}

// withoutFault leaves what was counted under the fault, as if that had been chance.
func withoutFault(faults []games.Finding, mended int) []games.Finding {
	left := slices.Delete(slices.Clone(faults), mended, mended+1)
	for i := range left {
		if left[i].SameCauseAs == faults[mended].Code {
			left[i].SameCauseAs = ""
		}
	}
	return left
}
