package scoring

import (
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/toolchain"
)

var unixLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// markedSources returns the text of the files that were marked, which are the repaired ones if there are any.
func markedSources(work Work) map[string]string {
	if work.Repair != nil {
		return sourceTexts(work.Repair.Files)
	}
	return sourceTexts(work.Files)
}

// sourceTexts returns the files that can be shown as text.
func sourceTexts(files map[string][]byte) map[string]string {
	texts := map[string]string{}
	for name, data := range files {
		text, _, err := textfile.Decode([]byte(toolchain.Text(data)))
		if err == nil {
			texts[name] = unixLineEnds.Replace(string(text))
		}
	}
	return texts
}

// repairDiffs shows what the teacher changed in each file of a repaired copy.
func repairDiffs(handedIn, repaired map[string]string) []*reports.Diff {
	var diffs []*reports.Diff
	for _, name := range slices.Sorted(maps.Keys(repaired)) {
		before := handedIn[name]
		if len(handedIn) == 1 && len(repaired) == 1 {
			before = slices.Collect(maps.Values(handedIn))[0] // whatever the teacher called the copy
		}

		how := games.Comparison{Level: games.Trim}
		// Texts in memory cannot fail to be read.
		diff, _ := reports.Compare(how, reports.Inline(before), reports.Inline(repaired[name]), false)
		if diff != nil {
			diff.Name = name
			diffs = append(diffs, diff)
		}
	}
	return diffs
}
