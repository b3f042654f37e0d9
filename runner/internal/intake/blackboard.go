package intake

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/scenarios"
)

// A Blackboard download is flat, with the files and a receipt for each attempt:
//
//	Lab 3_asha_attempt_2026-09-03-10-00-00_main.c   assignment, username, time, the student's file
//	Lab 3_asha_attempt_2026-09-03-10-00-00.txt
var blackboardName = games.LazyPattern(`^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)

// A blackboardFile is what one name in the download says.
type blackboardFile struct {
	// owner is the assignment and the username. Both may hold underscores, so one name cannot tell them apart.
	owner string
	time  string
	// name is empty for a receipt.
	name string
}

// A blackboardAttempt is the attempt that counts for one owner.
type blackboardAttempt struct {
	time    string
	receipt receipt
}

func isBlackboardName(name string) bool {
	return blackboardName().MatchString(name)
}

func parseBlackboardName(name string) (blackboardFile, bool) {
	match := blackboardName().FindStringSubmatch(name)
	if match == nil {
		return blackboardFile{}, false
	}
	return blackboardFile{owner: match[1], time: match[2], name: match[3]}, true
}

func readBlackboard(entries []entry, _ Wanted) *download {
	d := &download{kind: "a Blackboard download"}
	attempts := lastBlackboardAttempts(entries)
	assignment := sharedPrefix(slices.Collect(maps.Keys(attempts)), '_')

	for _, e := range entries {
		file, ok := parseBlackboardName(e.top())
		if !ok {
			d.skip(e.top(), notAStudents)
			continue
		}
		attempt := attempts[file.owner]
		if file.time != attempt.time {
			d.skip(e.top(), laterAttemptCounts)
			continue
		}

		s := d.submissionOf(Student{
			ID:       cmp.Or(attempt.receipt.username, strings.TrimPrefix(file.owner, assignment), file.owner),
			Name:     attempt.receipt.fullName,
			ReturnAs: file.owner + "_attempt_" + file.time + "_",
			HandedIn: blackboardTime(file.time),
		}, e.top())
		if file.name != "" {
			s.add(e, cmp.Or(attempt.receipt.originalNames[e.path], e.withTop(file.name)))
		}
	}
	return d
}

// blackboardTime returns the time in the form of [Student.HandedIn].
func blackboardTime(written string) string {
	moment, err := time.Parse("2006-01-02-15-04-05", written)
	if err != nil {
		return ""
	}
	return moment.Format(scenarios.WallClock)
}

func lastBlackboardAttempts(entries []entry) map[string]blackboardAttempt {
	attempts := map[string]blackboardAttempt{}
	for _, e := range entries {
		file, ok := parseBlackboardName(e.top())
		attempt := attempts[file.owner]
		if !ok || file.time < attempt.time {
			continue
		}
		if file.time > attempt.time {
			attempt = blackboardAttempt{time: file.time}
		}
		if file.name == "" {
			attempt.receipt = readReceipt(e, file.owner)
		}
		attempts[file.owner] = attempt
	}
	return attempts
}

// sharedPrefix returns the whole words, each with its separator, that all the names start with and go on after.
func sharedPrefix(names []string, separator byte) string {
	first, last := slices.Min(names), slices.Max(names)
	prefix := first
	for prefix != "" {
		lastWord := strings.LastIndexByte(prefix[:len(prefix)-1], separator) + 1
		prefix = prefix[:lastWord]
		if strings.HasPrefix(last, prefix) {
			break
		}
	}
	return prefix
}

// A receipt is Blackboard's note of one attempt:
//
//	Name: Ann Ash (asha)
//	Files:
//		Original filename: random_walk.c
//		Filename: Lab 3_asha_attempt_2026-09-03-10-00-00_random5fwalk.c
type receipt struct {
	fullName, username string
	// originalNames gives the student's name for each file in the download.
	originalNames map[string]string
}

var receiptHeading = games.LazyPattern(`^[^:：]*[:：]\s*(.*?)\s*\(([^()]+)\)\s*$`)

// readReceipt goes by the shape of the lines, because their labels are in the course's language.
// Where it cannot be read, the names in the download have to do.
func readReceipt(e entry, owner string) receipt {
	if !e.mode.IsRegular() {
		return receipt{}
	}
	data, _ := e.read(maxSourceBytes)
	text, _, _ := textfile.Decode(data)
	lines := strings.Split(string(text), "\n")

	r := receipt{originalNames: originalNames(lines, owner)}
	heading := receiptHeading().FindStringSubmatch(lines[0])
	if heading != nil && strings.HasSuffix(owner, "_"+heading[2]) {
		r.fullName, r.username = heading[1], heading[2]
	}
	return r
}

// originalNames finds each name of the download, and takes the file's name in the line above it.
func originalNames(lines []string, owner string) map[string]string {
	names := map[string]string{}
	above := ""
	for _, line := range lines {
		_, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		if strings.HasPrefix(value, owner+"_attempt_") && path.Ext(above) != "" {
			names[value] = path.Base(withSlashes(above))
		}
		above = value
	}
	return names
}
