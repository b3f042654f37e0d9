package cli

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/reports"
	"playmark/runner"
)

func (s *session) reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "merge results, apply overrides or a new rubric, and fill in a gradebook",
		ArgsUsage: "DIR...",
		Description: `It runs no program.

Examples:
  playmark report week4 --overrides ann.csv --overrides raj.csv
  playmark report week4 --gradebook export.csv --column 'Random walk'
  playmark report week4 --markers ann,raj
  playmark report shard1 shard2 --out week4`,
		Flags: []cli.Flag{
			textFlag("out", "write to `DIR` (default: the one DIR, or "+runner.DefaultOut+" for several)", ""),
			textFlag("suite", "score with the rubric of `FILE`", ""),
			listFlag("overrides", "apply the marks in the CSV `FILE`"),
			textFlag("gradebook", "fill in your export `FILE`, and write it as gradebook.csv", ""),
			textFlag("column", "put the marks in the column `NAME`", ""),
			textFlag("id-column", "find the students' ids in the column `NAME`", ""),
			switchFlag("comments", "also fill in Moodle's feedback comments"),
			textFlag("comment-column", "put those comments in the column `NAME`", ""),
			switchFlag("partial", "enter the marks so far for students with pending marks"),
			switchFlag("scale", "convert the marks to the gradebook's maximum"),
			textFlag("markers", "share the class among `NAMES`, such as ann,raj, with a page for each", ""),
			textFlag("sources", "write each student's files into `DIR`, for JPlag, Dolos or MOSS", ""),
			revertFlag(),
			encodingFlag(),
			textFlag("format", "print results as `NAME`: table, json, junit, markdown or gradescope", "table"),
		},
		Action: s.report,
	}
}

func (s *session) report(c *cli.Context) error {
	err := cmp.Or(
		needOneOf(c, "format", "table", "json", "junit", "markdown", "gradescope"),
		needOperands(c, 1, anyNumber),
		onlyWith(c, "gradebook", "column", "id-column", "comments", "comment-column", "partial", "scale"),
	)
	if err != nil {
		return err
	}

	report := s.reportJob(c)
	results, err := report.Run()
	if err != nil {
		return err
	}
	if err := s.printResults(results, c.String("format")); err != nil {
		return err
	}

	s.sayWhereReportsAre(report.Folder())
	if report.Sources != "" {
		s.Say("The students' files are in " + report.Sources + ".")
	}
	if report.Gradebook != "" {
		s.Say("The gradebook to upload is " + filepath.Join(report.Folder(), "gradebook.csv") + ".")
	}
	return nil
}

func (s *session) reportJob(c *cli.Context) runner.Report {
	return runner.Report{
		Dirs:          c.Args().Slice(),
		Out:           c.String("out"),
		Suite:         c.String("suite"),
		Overrides:     c.StringSlice("overrides"),
		Gradebook:     c.String("gradebook"),
		Column:        c.String("column"),
		IDColumn:      c.String("id-column"),
		CommentColumn: c.String("comment-column"),
		Comments:      c.Bool("comments"),
		Partial:       c.Bool("partial"),
		Scale:         c.Bool("scale"),
		Revert:        c.StringSlice("revert"),
		Markers:       markers(c),
		Sources:       c.String("sources"),
		Encoding:      c.String("encoding"),
		Observer:      s,
	}
}

// markers is nil if the flag was not given, and empty if it was given no names.
func markers(c *cli.Context) []string {
	if !c.IsSet("markers") {
		return nil
	}
	names := []string{}
	if c.String("markers") == "" {
		return names
	}
	for name := range strings.SplitSeq(c.String("markers"), ",") {
		names = append(names, strings.TrimSpace(name))
	}
	return names
}

func (s *session) printResults(results *reports.Results, format string) error {
	switch format {
	case "json":
		return results.WriteJSON(s.out)
	case "junit":
		return results.WriteJUnit(s.out)
	case "markdown":
		return results.WriteMarkdown(s.out)
	case "gradescope":
		if n := len(results.Submissions); n != 1 {
			return usagef("Gradescope's format holds one submission, but these results have %d", n)
		}
		return results.WriteGradescope(s.out, results.Submissions[0])
	default:
		return results.WriteTable(s.out, outputTerminal())
	}
}
