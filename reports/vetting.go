package reports

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A Vetting says whether a suite is sound, and which slips in its reference solution it does not notice.
type Vetting struct {
	// Problems is empty for a sound suite.
	Problems     []string
	HasReference bool
	// Possible counts the changes that could be made. Changed holds those that were tried and built,
	// and Unbuilt counts the others that were tried.
	Possible, Unbuilt int
	Changed           []ChangedSolution
}

// A ChangedSolution is the reference solution with one slip.
type ChangedSolution struct {
	At                  games.Place
	Kind, Before, After string
	// Survives says that it still gets full marks.
	Survives bool
	// Catcher is nil unless a generated input shows the slip, and no written case does.
	Catcher *Catcher
}

// A Catcher is a case that a suite could add.
type Catcher struct{ Input, Args []string }

// keys returns the case as YAML, without its name.
func (c *Catcher) keys() string {
	keys := "input: " + quotedList(c.Input)
	if len(c.Args) > 0 {
		keys += ", args: " + quotedList(c.Args)
	}
	return keys
}

func quotedList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// Text returns the whole report.
func (v *Vetting) Text(t Terminal) string {
	var out strings.Builder
	if len(v.Problems) == 0 {
		out.WriteString("The suite is sound.\n")
	} else {
		out.WriteString("The suite is not sound:\n")
	}
	for _, problem := range v.Problems {
		out.WriteString(indent(Safe(problem), findingMargin))
	}

	switch {
	case !v.HasReference:
		out.WriteString("Its strength is not measured, because it names no reference solution to change.\n")
	case len(v.Changed) > 0:
		out.WriteString("\n" + v.strengthText(t))
	case len(v.Problems) == 0:
		out.WriteString("Its strength is not measured: no change builds, " +
			"or the solution is not C, C++, Java or Python.\n")
	}
	return out.String()
}

func (v *Vetting) strengthText(t Terminal) string {
	var offered offers
	survivors := table{header: []string{"line", "change", "from", "to", "caught by"}}
	for _, c := range v.Changed {
		if c.Survives {
			survivors.add(c.At.String(), c.Kind, c.Before, c.After, offered.add(c))
		}
	}
	if len(offered) == 0 {
		survivors.dropColumn(len(survivors.header) - 1)
	}

	text := t.paragraph(v.summary(len(survivors.rows)), "")
	if len(survivors.rows) > 0 {
		text += t.fit(survivors) + t.paragraph("Some changes are harmless: the program still does what it should, "+
			"and no case could catch them. Each of the others is a fault that would cost a student nothing.", "")
	}
	text += offered.text(t, "Generated inputs catch some of them. Add these under cases:", 0)

	forSurvivors := len(offered)
	for _, c := range v.Changed {
		if !c.Survives {
			offered.add(c)
		}
	}
	return text + offered.text(t, "Only generated inputs catch some changes. These cases would as well:", forSurvivors)
}

func (v *Vetting) summary(survivors int) string {
	summary := fmt.Sprintf("Of %s to the reference solution, the suite notices %d",
		games.Count(len(v.Changed), "small change"), len(v.Changed)-survivors)
	if v.Unbuilt > 0 {
		summary += fmt.Sprintf(" (%d more did not build)", v.Unbuilt)
	}
	summary += "."
	if untried := v.Possible - v.Unbuilt - len(v.Changed); untried > 0 {
		summary += fmt.Sprintf(" To try the other %d too, give --changes %d.", untried, v.Possible)
	}
	if survivors > 0 {
		summary += " These still get full marks:"
	}
	return summary
}

// offers holds the cases to add, each once.
type offers []offer

type offer struct {
	name, keys string
	at         games.Place
}

// add returns the name of the case that catches a change, or "".
func (o *offers) add(c ChangedSolution) string {
	if c.Catcher == nil {
		return ""
	}
	keys := c.Catcher.keys()
	if at := slices.IndexFunc(*o, func(known offer) bool { return known.keys == keys }); at >= 0 {
		return (*o)[at].name
	}

	// The name follows from the input, so that it is free when the suite is vetted again.
	name := fmt.Sprintf("line-%d-%04x", c.At.Line, uint16(crc32.ChecksumIEEE([]byte(keys))))
	*o = append(*o, offer{name: name, keys: keys, at: c.At})
	return name
}

// text lists the offers from one on. Their lines are not wrapped, so that they can be pasted.
func (o offers) text(t Terminal, heading string, from int) string {
	if from == len(o) {
		return ""
	}
	text := "\n" + t.paragraph(heading, "")
	for _, each := range o[from:] {
		text += SafeLine(fmt.Sprintf("  - {name: %s, %s}  # %v", each.name, each.keys, each.at)) + "\n"
	}
	return text
}
