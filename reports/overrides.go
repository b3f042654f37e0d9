package reports

import (
	"fmt"
	"strings"

	"playmark/games"
)

// An Override is a person's word, as it was applied.
type Override struct {
	Criterion string `json:"criterion"`
	// Marks is as the overrides file would give it, and empty for a comment alone.
	Marks   string `json:"marks"`
	Comment string `json:"comment,omitempty"`
	Marker  string `json:"marker,omitempty"`
	SHA256  string `json:"sha256"`
	// Stale is set if the submission has changed since.
	Stale bool `json:"stale,omitempty"`
	// GivenOutOf is the maximum under which the marks were given, if the rubric has another now.
	GivenOutOf games.Marks `json:"given_out_of,omitempty"`
	// Source is the line that the comment is about.
	Source *games.Place `json:"source,omitempty"`
}

// isFlagged says whether what the marker saw is no longer so.
func (o Override) isFlagged() bool {
	return o.Stale || o.GivenOutOf != 0
}

func (o Override) remark() string {
	text := "From the marker"
	if subject := o.subject(); subject != "" {
		text += ", " + subject
	}
	if o.Comment != "" {
		text += ": " + tidyComment(o.Comment)
	}
	if o.Stale {
		text += " (given for an earlier version of the submission)"
	}
	if o.GivenOutOf != 0 {
		text += fmt.Sprintf(" (given when this was out of %s)", o.GivenOutOf)
	}
	return text
}

// subject says what was decided. A comment on a line needs no more than its line.
func (o Override) subject() string {
	if o.Source != nil && o.Marks == "" {
		return ""
	}
	if code, ok := strings.CutPrefix(o.Criterion, "finding:"); ok && o.Marks != "" {
		return code + " costs " + o.Marks
	}
	if name, ok := strings.CutPrefix(o.Criterion, "case:"); ok {
		return strings.TrimSpace(fmt.Sprintf("case %q %s", name, o.Marks))
	}
	return strings.TrimSpace(strings.TrimPrefix(o.Criterion, "finding:") + " " + o.Marks)
}

var blankLine = games.LazyPattern(`\n\s*\n`)

// tidyComment joins the lines that a spreadsheet's cell may be broken into, and keeps the paragraphs.
func tidyComment(comment string) string {
	paragraphs := blankLine().Split(comment, -1)
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.Join(strings.Fields(paragraph), " ")
	}
	return strings.Join(paragraphs, "\n\n")
}

// A Renaming pairs one of a program's messages with the one of the reference that it may stand for.
type Renaming struct {
	Own       string `json:"own"`
	Reference string `json:"reference"`
}
