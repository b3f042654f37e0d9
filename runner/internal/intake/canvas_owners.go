package intake

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// canvasOwners tells red_1_4711_9001_main.c, from a group, from ashann_101_9001_1_main.c, by the rest of the download.
type canvasOwners struct {
	want Wanted
	// certain holds the names that can be read in one way only.
	certain []canvasFile
	// idsOf lists the ids that each owner's name has in the first reading of the others.
	idsOf map[string][]string
}

func newCanvasOwners(names []string, want Wanted) canvasOwners {
	o := canvasOwners{want: want, idsOf: map[string][]string{}}
	for _, name := range names {
		readings := canvasReadings(name)
		if len(readings) == 1 {
			o.certain = append(o.certain, readings[0])
		} else if len(readings) > 1 && !slices.Contains(o.idsOf[readings[0].Name], readings[0].ID) {
			o.idsOf[readings[0].Name] = append(o.idsOf[readings[0].Name], readings[0].ID)
		}
	}
	return o
}

// read narrows the readings of a name, by the strongest evidence first. A sign that none of them has says nothing.
func (o canvasOwners) read(name string, d *download) (canvasFile, bool) {
	readings := canvasReadings(name)
	if len(readings) == 0 {
		return canvasFile{}, false
	}
	for _, sign := range []func(canvasFile) bool{
		hasPlausibleNumbers,
		o.hasKnownOwner,
		o.fitsOtherAttachments(readings),
		o.hasWantedNumber,
		o.hasPersonsID,
	} {
		if len(readings) > 1 && slices.ContainsFunc(readings, sign) {
			readings = only(readings, sign)
		}
	}

	if len(readings) == 1 {
		return readings[0], true
	}
	return o.settle(name, readings[0], readings[1], d), true
}

// settle takes the first reading, since a student number before a file's name is far commoner than a long number
// after a group's. But if only the second has the suite's name, the file gets an id that no gradebook holds.
func (o canvasOwners) settle(name string, first, second canvasFile, d *download) canvasFile {
	if !o.hasWantedName(second) {
		d.warn("%s can be read in two ways; it was taken as the file %s of user %s", name, first.name, first.ID)
		return first
	}
	second.ID = first.ID + " or " + second.ID
	d.warn("%s may be from user %s, so its marks go into no gradebook", name, second.ID)
	return second
}

// hasPlausibleNumbers rules out the 01 of team_01 and 01_main.c, and the 3 of 3_main.c as an attachment's id.
func hasPlausibleNumbers(f canvasFile) bool {
	isPadded := strings.HasPrefix(f.ID, "0") || strings.HasPrefix(f.attachment, "0")
	return !isPadded && (f.attachment == "" || len(f.attachment) > smallNumberDigits)
}

// smallNumberDigits is how long the numbers are with which people count their groups and files.
const smallNumberDigits = 2

func (o canvasOwners) hasKnownOwner(f canvasFile) bool {
	hasSameOwner := func(other canvasFile) bool { return other.ID == f.ID && other.Name == f.Name }
	return slices.ContainsFunc(o.certain, hasSameOwner)
}

// fitsOtherAttachments picks the reading whose attachment id is nearest to a certain one.
// Canvas numbers all uploads in turn, so those of one assignment lie close together.
func (o canvasOwners) fitsOtherAttachments(readings []canvasFile) func(canvasFile) bool {
	const furthest = 0.2 // as a share of the id
	byDistance := func(a, b canvasFile) int { return cmp.Compare(o.distance(a), o.distance(b)) }
	return func(f canvasFile) bool {
		return f == slices.MinFunc(readings, byDistance) && o.distance(f) <= furthest
	}
}

func (o canvasOwners) distance(f canvasFile) float64 {
	distance := math.Inf(1)
	own, _ := strconv.ParseFloat(f.attachment, 64) // 0 if there is none
	for _, other := range o.certain {
		if theirs, _ := strconv.ParseFloat(other.attachment, 64); theirs > 0 {
			distance = min(distance, math.Abs(own-theirs)/theirs)
		}
	}
	return distance
}

func (o canvasOwners) hasWantedName(f canvasFile) bool {
	return slices.ContainsFunc(withoutRepeats(f.name), o.want.isMainName)
}

// hasWantedNumber is for a suite whose own file name starts with a number, as 101_hello.c does.
func (o canvasOwners) hasWantedNumber(f canvasFile) bool {
	return o.hasWantedName(f) && unicode.IsDigit(rune(f.name[0]))
}

// hasPersonsID rules out the numbers of red_1, and of team_101, team_102 and team_103.
func (o canvasOwners) hasPersonsID(f canvasFile) bool {
	countsGroups := len(o.idsOf[f.Name]) > 2
	return len(f.ID) > smallNumberDigits && !countsGroups
}

// keepOwnersApart sees to it that files of different names never make one submission. They get ids that no gradebook
// holds.
func keepOwnersApart(uploads []upload, d *download) {
	nameOf := map[string]string{}
	isShared := map[string]bool{}
	for _, u := range uploads {
		if name, seen := nameOf[u.ID]; seen && name != u.Name {
			isShared[u.ID] = true
		}
		nameOf[u.ID] = u.Name
	}

	for i, u := range uploads {
		if isShared[u.ID] {
			uploads[i].ID = u.Name + "_" + u.ID
			d.warn("several names have the user id %s, so %s is kept apart as %s", u.ID, u.Name, uploads[i].ID)
		}
	}
}
