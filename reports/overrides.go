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
	// Hidden is set if it is about a hidden case, whose name may give its input away.
	Hidden bool `json:"-"`
}

// isFlagged says whether what the marker saw is no longer so.
func (o Override) isFlagged() bool {
	return o.Stale || o.GivenOutOf != 0
}

// overrideRemarks has a sentence for each override that is not about a line.
// One click can decide many cases, so those that a marker decided alike share a sentence.
func (s *Submission) overrideRemarks() []string {
	var remarks []string
	decided := map[Override][]Override{}
	for _, o := range s.Overrides {
		if o.isOfACase() {
			decided[o.withoutCase()] = append(decided[o.withoutCase()], o)
		}
	}

	for _, o := range s.Overrides {
		alike := decided[o.withoutCase()]
		switch {
		case o.Source != nil:
		case !o.isOfACase():
			remarks = append(remarks, o.remark())
		case o == alike[0]:
			remarks = append(remarks, o.remarkOn(casesSubject(alike)))
		}
	}
	return remarks
}

const casePrefix = "case:"

func (o Override) isOfACase() bool {
	return strings.HasPrefix(o.Criterion, casePrefix) && o.Source == nil
}

func (o Override) withoutCase() Override {
	o.Criterion, o.Hidden = "", false
	return o
}

// casesSubject gives, for instance, `cases "one", "two" and 1 hidden case pass`.
func casesSubject(alike []Override) string {
	var names, parts []string
	for _, o := range alike {
		if !o.Hidden {
			names = append(names, strings.TrimPrefix(o.Criterion, casePrefix))
		}
	}
	if names != nil {
		parts = append(parts, namedCases(names))
	}
	if len(names) < len(alike) {
		parts = append(parts, games.Count(len(alike)-len(names), "hidden case"))
	}

	verdict := alike[0].Marks
	if verdict != "" && len(alike) == 1 {
		verdict = map[CaseStatus]string{Pass: "passes", Fail: "fails"}[CaseStatus(verdict)]
	}
	return strings.TrimSpace(strings.Join(parts, " and ") + " " + verdict)
}

func (o Override) remark() string {
	return o.remarkOn(o.subject())
}

func (o Override) remarkOn(subject string) string {
	text := "From the marker"
	if subject != "" {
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
	if strings.HasPrefix(o.Criterion, casePrefix) {
		return casesSubject([]Override{o})
	}
	if o.Criterion == "late" && o.Marks != "" {
		return "lateness costs " + o.Marks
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
