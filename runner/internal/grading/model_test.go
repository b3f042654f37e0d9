package grading

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

// TestMarksFollowASimpleModel runs random sequences of a teacher's commands on one results folder.
// After each, the marks must be the model's, and each mark that has changed must have been announced.
func TestMarksFollowASimpleModel(t *testing.T) {
	terms := 12
	if os.Getenv("EXHAUSTIVE") != "" {
		terms = 300
	} else if testing.Short() {
		terms = 2
	}
	for seed := range terms {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newTerm(t, uint64(seed))
			steps := []func(){m.grade, m.lateWork, m.repair, m.override, m.edit, m.newRubric, m.kill, m.shardAndMerge}
			for range 20 {
				steps[m.random.IntN(len(steps))]()
			}
		})
	}
}

var firstDownload = map[string]string{"ann": "correct", "bob": games.Hang, "cy": games.BuildFailed, "dee": games.Crash}

// A term is a course, and a model of what its marks should be.
type term struct {
	*course
	random *rand.Rand
	// done lists the steps so far, for a failure's message.
	done []string

	work     map[string]string
	repaired map[string]bool
	// awaited holds the late work that a killed run did not get to.
	awaited map[string]string
	style   map[string]int
	// hangCosts is the part of the rubric that changes.
	hangCosts int
	// written holds the marks as they were last written.
	written map[string]string
}

func newTerm(t *testing.T, seed uint64) *term {
	m := &term{
		course:    newCourse(t),
		random:    rand.New(rand.NewPCG(seed, 0)),
		work:      maps.Clone(firstDownload),
		repaired:  map[string]bool{},
		awaited:   map[string]string{},
		style:     map[string]int{},
		hangCosts: 5,
	}
	for id, text := range firstDownload {
		m.write("class/"+id+"/walk.c", text)
	}
	m.write("fixed/cy/walk.c", "mended")
	m.grade()
	return m
}

// mark is the model.
func (m *term) mark(id string) string {
	if m.awaited[id] != "" {
		return "no mark"
	}
	earned, pending := 10, 0
	switch work := m.work[id]; {
	case m.repaired[id]:
		earned -= 2
	case strings.HasPrefix(work, games.BuildFailed):
		earned, pending = 0, 8
	case strings.HasPrefix(work, games.Hang):
		earned -= m.hangCosts
	case strings.HasPrefix(work, games.Crash):
		earned -= 3
	}

	style, isGiven := m.style[id]
	if !isGiven {
		pending += 2
	}
	if pending > 0 {
		return fmt.Sprintf("%d/12 and %d pending", earned+style, pending)
	}
	return fmt.Sprintf("%d/12", earned+style)
}

func (m *term) check(step string, o outputs) {
	m.t.Helper()
	m.done = append(m.done, step)
	if o.err != nil {
		m.t.Fatalf("after %q: %v", m.done, o.err)
	}

	now := map[string]string{}
	for _, s := range o.results.Submissions {
		now[s.ID] = "no mark"
		if s.Score != nil {
			now[s.ID] = strings.TrimSuffix(fmt.Sprintf("%s/12 and %s pending", s.Score, s.PendingMarks), " and 0 pending")
		}
		if now[s.ID] != m.mark(s.ID) {
			m.t.Fatalf("after %q, %s has %s and not %s; it said %q", m.done, s.ID, now[s.ID], m.mark(s.ID), m.said)
		}
	}
	if len(now) != len(firstDownload) {
		m.t.Fatalf("after %q, the class is %v", m.done, now)
	}

	for id, before := range m.written {
		start := fmt.Sprintf("  %s: %s → %s (", id, before, now[id])
		isAnnounced := slices.ContainsFunc(m.said, func(line string) bool { return strings.HasPrefix(line, start) })
		if isAnnounced != (before != now[id]) {
			m.t.Fatalf("after %q, %s went from %s to %s; it said %q", m.done, id, before, now[id], m.said)
		}
	}
	m.written = now
}

func (m *term) anyone() string {
	return slices.Sorted(maps.Keys(firstDownload))[m.random.IntN(len(firstDownload))]
}

// gradeFrom also ends the wait for whoever it is given work of.
func (m *term) gradeFrom(step string, options Options, ids ...string) {
	for _, id := range ids {
		delete(m.awaited, id)
	}
	m.check(step, m.course.grade(options))
}

func (m *term) grade() {
	m.gradeFrom("grade", Options{}, slices.Collect(maps.Keys(firstDownload))...)
}

// newWork puts a new submission into a folder of its own.
func (m *term) newWork(id string) (dir, text string) {
	faults := []string{"correct", games.Hang, games.Crash}
	dir = fmt.Sprint("late", len(m.done))
	text = faults[m.random.IntN(len(faults))] + " " + dir
	m.write(dir+"/"+id+"/walk.c", text)
	return dir, text
}

func (m *term) lateWork() {
	id := m.anyone()
	dir, text := m.newWork(id)
	m.work[id] = text
	m.repaired[id] = false
	m.gradeFrom("late "+id, Options{Paths: []string{dir}}, id)
}

func (m *term) repair() {
	m.repaired["cy"] = m.work["cy"] == firstDownload["cy"]
	m.gradeFrom("repair", Options{Patched: "fixed", Only: []string{"cy"}}, "cy")
}

func (m *term) override() {
	id, marks := m.anyone(), m.random.IntN(3)
	m.style[id] = marks
	file := m.writeOverrides(fmt.Sprint(len(m.done), ".csv"), fmt.Sprint(id, ",style,", marks))
	m.check(fmt.Sprint("override ", id, marks), m.report(Report{Overrides: file}))
}

// edit gives or withdraws a mark as the page would, in a file that always has the same name.
func (m *term) edit() {
	id, marks := m.anyone(), "withdrawn"
	var seen []string
	for _, s := range m.report(Report{}).results.Submissions {
		for _, statement := range s.Workings.Statements {
			if s.ID == id {
				seen = append(seen, statement.Version)
			}
		}
	}

	delete(m.style, id)
	if m.random.IntN(3) > 0 {
		m.style[id] = m.random.IntN(3)
		marks = fmt.Sprint(m.style[id])
	}
	m.write("overrides.csv", fmt.Sprintf("id,criterion,marks,marker,edit,replaces\n%s,style,%s,%s,e%09d-x,%s\n",
		id, marks, m.anyone(), len(m.done), strings.Join(seen, " ")))
	m.check("edit "+id+" "+marks, m.report(Report{Overrides: []string{"overrides.csv"}}))
}

func (m *term) newRubric() {
	m.hangCosts = 1 + m.random.IntN(8)
	m.write("week.yaml", strings.Replace(testSuite, "run/hang: 5", fmt.Sprint("run/hang: ", m.hangCosts), 1))
	m.check("rubric", m.report(Report{Suite: "week.yaml"}))
}

// kill stops the grading of late work, and then grades somebody else.
func (m *term) kill() {
	id := m.anyone()
	dir, text := m.newWork(id)

	ctx, interrupt := context.WithCancel(m.t.Context())
	defer interrupt()
	m.ctx = ctx
	m.assessor.before = func(string) error {
		interrupt()
		return nil
	}
	m.course.grade(Options{Paths: []string{dir}}).fails(context.Canceled.Error())
	m.ctx = m.t.Context()
	m.assessor.before = nil

	m.awaited[id] = text
	m.done = append(m.done, "kill "+id)
	m.lateWork()
}

func (m *term) shardAndMerge() {
	for number := 1; number <= 2; number++ {
		m.must(m.course.grade(Options{Out: fmt.Sprint("shard", number), Shard: Shard{Number: number, Count: 2}}).err)
	}
	m.check("merge", m.report(Report{Dirs: []string{"shard1", "shard2"}}))
}
