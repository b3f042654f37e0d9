package reports

import (
	"fmt"
	"io"
	"strings"

	"playmark/games"
)

// WriteMarkdown writes the tables of [Results.WriteTable] as Markdown.
func (r *Results) WriteMarkdown(w io.Writer) error {
	text := fmt.Sprintf("# %s\n\n%s.\n\n%s\n%s",
		markdownText(r.Title),
		r.totals(),
		markdownTable(r.classTable()),
		markdownTable(r.findingsTable()))

	cases := r.casesTable()
	if len(cases.rows) > 0 {
		text += "\n" + markdownTable(cases)
	}
	_, err := io.WriteString(w, text)
	return err
}

func markdownTable(tab table) string {
	var out strings.Builder
	out.WriteString(markdownRow(tab.header))
	out.WriteString(strings.Repeat("|---", len(tab.header)) + "|\n")
	for _, row := range tab.rows {
		out.WriteString(markdownRow(row))
	}
	return out.String()
}

func markdownRow(cells []string) string {
	var out strings.Builder
	for _, text := range cells {
		out.WriteString("| " + markdownText(text) + " ")
	}
	return out.String() + "|\n"
}

var markdownSign = games.LazyPattern("[\\\\`*_\\[\\]|~#!]")

// markdownText keeps a text from being taken for Markdown, or for the HTML that Markdown lets through.
func markdownText(text string) string {
	escaped := markdownSign().ReplaceAllString(SafeLine(text), `\$0`)
	return tagEscaper.Replace(escaped)
}
