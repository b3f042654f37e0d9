package intake

import (
	"strings"
	"time"

	"playmark/games"
	"playmark/scenarios"
)

// A Brightspace download is flat, or has a folder for each attempt:
//
//	5101-880 - Ann Ash - Sep 3, 2026 919 PM - main.c    user id, assignment, name, time, the student's file
//	5102-880 - 400222 Bo Birch - Sep 3, 2026 9:47 PM/   with a student number
//	index.html
const brightspaceIndex = "index.html"

// brightspaceDate is "Sep 3, 2026", "3 September 2026" or "2026-09-03", with the month in any language.
const brightspaceDate = `(?:\pL+\.? \d\d?,? \d{4}|\d\d?\.? [\pL .]+,? \d{4}|\d{4}-\d\d-\d\d)`

var (
	brightspaceName = games.LazyPattern(`^(\d+)-\d+ ?- (.+?) ?- (` + brightspaceDate + `[^-]*?)(?: ?- (.*))?$`)
	numberedName    = games.LazyPattern(`^([A-Za-z]*\d[A-Za-z\d]*)[ _-]+(\D.*)$`)
)

// A brightspaceFile is what one name in the download says.
type brightspaceFile struct {
	Student
	studentNumber string
	// attempt is the time as it is written.
	attempt string
	// name is empty for a folder.
	name string
}

func isBrightspaceName(name string) bool {
	return brightspaceName().MatchString(name)
}

func parseBrightspaceName(name string) (brightspaceFile, bool) {
	match := brightspaceName().FindStringSubmatch(name)
	if match == nil {
		return brightspaceFile{}, false
	}
	file := brightspaceFile{Student: Student{ID: match[1], Name: match[2]}, attempt: match[3], name: match[4]}
	if numbered := numberedName().FindStringSubmatch(file.Name); numbered != nil {
		file.studentNumber, file.Name = numbered[1], numbered[2]
	}
	file.HandedIn = brightspaceTime(file.attempt)

	file.ReturnAs = name + "/"
	if file.name != "" {
		file.ReturnAs = strings.TrimSuffix(name, file.name)
	}
	return file, true
}

func readBrightspace(entries []entry, _ Wanted) *download {
	d := &download{kind: "a Brightspace download"}
	attempts := brightspaceAttemptsIn(topNames(entries))
	for _, e := range entries {
		file, ok := parseBrightspaceName(e.top())
		if !ok {
			d.skip(e.top(), brightspaceSkipReason(e))
			continue
		}

		name := strings.Trim(e.withTop(file.name), "/")
		switch own := attempts[file.ID]; {
		case !own.canBeOrdered():
			// Each in a folder of its own, different programs send the submission to a person.
			d.warn("the times of %s's attempts cannot be read, so all of them were kept", file.Name)
			name = strings.TrimSuffix(file.attempt+"/"+name, "/")
		case file.HandedIn != own.last:
			d.skip(e.top(), laterAttemptCounts)
			continue
		}

		s := d.submissionOf(file.Student, e.top())
		if name != "" {
			s.add(e, name)
		}
	}
	return d
}

func brightspaceSkipReason(e entry) string {
	if e.path == brightspaceIndex {
		return "it is Brightspace's list of the submissions and their comments"
	}
	return notAStudents
}

// brightspaceAttempts sums up those of one student.
type brightspaceAttempts struct {
	written    map[string]bool
	last       string
	unreadable bool
}

func (a *brightspaceAttempts) canBeOrdered() bool {
	return len(a.written) == 1 || !a.unreadable
}

func brightspaceAttemptsIn(names []string) map[string]*brightspaceAttempts {
	attempts := map[string]*brightspaceAttempts{}
	for _, name := range names {
		file, ok := parseBrightspaceName(name)
		if !ok {
			continue
		}
		if attempts[file.ID] == nil {
			attempts[file.ID] = &brightspaceAttempts{written: map[string]bool{}}
		}
		own := attempts[file.ID]
		own.written[file.attempt] = true
		own.last = max(own.last, file.HandedIn)
		own.unreadable = own.unreadable || file.HandedIn == ""
	}
	return attempts
}

var (
	// The groups are the date, the hour, the minute, and A or P. A file's name often cannot hold the colon.
	dateAndClock = games.LazyPattern(`^(.*\d),? (\d\d?)[:_. ]?(\d\d)[\s\pZ]*(?:([AP])\.?M\.?)?$`)
	dateLayouts  = []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", time.DateOnly}
)

// brightspaceTime returns the time in the form of [Student.HandedIn], or nothing if its month is not in English.
func brightspaceTime(written string) string {
	match := dateAndClock().FindStringSubmatch(strings.ToUpper(written))
	if match == nil {
		return ""
	}
	date := strings.NewReplacer(",", "", ".", "", "SEPTEMBER", "SEP", "SEPT", "SEP").Replace(match[1])
	clock, clockLayout := match[2]+":"+match[3], "15:04"
	if match[4] != "" {
		clock, clockLayout = clock+match[4]+"M", "3:04PM"
	}

	for _, dateLayout := range dateLayouts {
		if moment, err := time.Parse(dateLayout+" "+clockLayout, date+" "+clock); err == nil {
			return moment.Format(scenarios.WallClock)
		}
	}
	return ""
}
