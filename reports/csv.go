package reports

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// WriteCSV writes marks.csv. A criterion that is pending is left empty.
func (r *Results) WriteCSV(w io.Writer) error {
	header := []string{"id", "name", "late", "status", "score", "max_score", "pending_marks"}
	for _, c := range r.Rubric {
		header = append(header, CSVText(c.ID))
	}

	rows := [][]string{header}
	for _, s := range r.Submissions {
		rows = append(rows, s.csvRow())
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (s *Submission) csvRow() []string {
	status, score := string(s.Status), s.scoreText()
	if s.Excused {
		status, score = "excused", "" // a number here would be taken for a mark
	}
	row := []string{
		CSVText(SafeLine(s.ID)),
		CSVText(SafeLine(s.Name)),
		strconv.FormatBool(s.Late),
		status,
		score,
		s.MaxScore.String(),
		s.PendingMarks.String(),
	}
	for _, c := range s.Criteria {
		if c.Pending || s.Workings.IsAbsent {
			row = append(row, "")
		} else {
			row = append(row, c.Score.String())
		}
	}
	return row
}

// CSVText keeps a spreadsheet from taking text for a formula.
func CSVText(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

// FromCSVText is the reverse of [CSVText].
func FromCSVText(text string) string {
	plain, quoted := strings.CutPrefix(text, "'")
	if quoted && looksLikeFormula(plain) {
		return plain
	}
	return text
}

func looksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n")
	return text != "" && strings.ContainsAny(text[:1], "=+-@")
}
