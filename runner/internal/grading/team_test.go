package grading

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"playmark/reports"
)

func classOfSize(size int) (class []*reports.Submission) {
	for i := range size {
		class = append(class, &reports.Submission{ID: fmt.Sprint("s", i), Status: reports.Graded})
		if i%5 == 0 {
			class[i].Status = reports.Review
		}
	}
	return class
}

func sizesOf(shares map[string]string, counts func(id string) bool) []int {
	sizes := map[string]int{}
	for id, marker := range shares {
		if counts(id) {
			sizes[marker]++
		}
	}
	return slices.Sorted(maps.Values(sizes))
}

func movedBetween(before, after map[string]string) (moved int) {
	for id, marker := range before {
		if after[id] != marker {
			moved++
		}
	}
	return moved
}

func TestSharesAreEvenAndStable(t *testing.T) {
	all := func(string) bool { return true }
	class := classOfSize(50)
	first := shareOut(class, []string{"ann", "raj", "li"}, nil)
	if sizes := sizesOf(first, all); !slices.Equal(sizes, []int{16, 17, 17}) {
		t.Errorf("the shares have %v students", sizes)
	}
	isInReview := func(id string) bool { return id[len(id)-1] == '0' || id[len(id)-1] == '5' }
	if sizes := sizesOf(first, isInReview); !slices.Equal(sizes, []int{3, 3, 4}) {
		t.Errorf("the shares have %v reviews", sizes)
	}
	if !maps.Equal(first, shareOut(class, []string{"li", "ann", "raj"}, nil)) {
		t.Error("the order of the names matters")
	}

	grown := shareOut(classOfSize(55), []string{"ann", "raj", "li"}, first)
	if sizes := sizesOf(grown, all); movedBetween(first, grown) > 0 || !slices.Equal(sizes, []int{18, 18, 19}) {
		t.Errorf("late students move %d others, and give the shares %v", movedBetween(first, grown), sizes)
	}
	helped := shareOut(class, []string{"ann", "raj", "li", "bo"}, first)
	if moved := movedBetween(first, helped); moved != 12 {
		t.Errorf("a fourth marker moves %d students, not just their own 12", moved)
	}
}

func TestSourcesAreWrittenAsHandedIn(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.report(Report{Sources: "sources"}).gives(usualScores)
	if !maps.Equal(c.snapshot("sources"), c.snapshot("class")) {
		t.Errorf("got %q", c.snapshot("sources"))
	}

	c.write("sources/ann/walk.c", "the teacher's notes")
	c.report(Report{Sources: "sources"}).fails("will not be overwritten")
}
