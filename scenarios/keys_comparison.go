package scenarios

import (
	"regexp"
	"strconv"
	"strings"

	"playmark/games"
)

// comparisonFields say when a transcript counts as the expected one.
var comparisonFields = fields[Case]{
	{
		name: "compare",
		help: "What has to be the same: exact (the default for run), trim (the default for marking), words, " +
			"or only the answers, in any wording.",
		shape: "level",
		role:  changesFindings,
		read:  readLevel,
	},
	{
		name:  "ignore_case",
		help:  "Whether upper and lower case count as the same.",
		shape: "flag",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.Comparison.IgnoreCase = l.flag(p) },
	},
	{
		name:  "tolerance",
		help:  "How far a printed number may be from the expected one, such as 0.01 or 2%.",
		shape: "tolerance",
		role:  changesFindings,
		read:  readTolerance,
	},
	{
		name:  "patterns",
		help:  "Regular expressions for the parts of lines that vary; two matches of one pattern count as the same.",
		shape: "list",
		role:  changesFindings,
		read:  readPatterns,
	},
	{
		name:  "echo",
		help:  "Whether typed lines are part of the screen, as at a terminal; true by default.",
		shape: "flag",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.NoEcho = !l.flag(p) },
	},
	{
		name:  "stderr",
		help:  "Whether standard error is part of the screen: screen (the default) or ignore.",
		shape: "stderr",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.IgnoreStderr = l.choice(p, "screen", "ignore") == "ignore" },
	},
}

func readLevel(l *loader, c *Case, p pair) {
	level := l.choice(p, string(games.Exact), string(games.Trim), string(games.Words), string(games.Answers))
	c.Comparison.Level = games.Level(level)
}

func readTolerance(l *loader, c *Case, p pair) {
	c.Comparison.Tolerance = 0
	c.Comparison.TolerancePercent = 0
	number, inPercent := strings.CutSuffix(p.value.Value, "%")
	if !inPercent {
		c.Comparison.Tolerance = l.decimal(p, 0, 1e18)
		return
	}

	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	inRange := 0 <= percent && percent <= 100 // false for NaN
	if err != nil || !inRange {
		l.wrong(p.value, "tolerance must be from 0%% to 100%%, not %q", p.value.Value)
	}
	c.Comparison.TolerancePercent = percent
}

func readPatterns(l *loader, c *Case, p pair) {
	var patterns []*regexp.Regexp
	for _, item := range l.list(p).Items {
		pattern, err := regexp.Compile(item.Text)
		if err != nil {
			l.wrongAt(item.At, "%v", err)
			continue
		}
		patterns = append(patterns, pattern)
	}
	c.Comparison.Patterns = patterns
}
