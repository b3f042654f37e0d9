package runner

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/sheet"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// A Report merges results folders, applies a rubric and overrides, and writes the reports. It runs no program.
type Report struct {
	Dirs []string
	// Out is by default the one folder, or DefaultOut for several.
	Out string
	// Suite, if set, supplies a new rubric.
	Suite     string
	Overrides []string

	// Gradebook is the teacher's own export, to be filled in. Its columns are recognised unless they are named.
	Gradebook                       string
	Column, IDColumn, CommentColumn string
	Comments, Partial, Scale        bool

	Observer Observer
}

// Folder returns where the reports go.
func (r Report) Folder() string {
	if r.Out == "" && len(r.Dirs) == 1 {
		return r.Dirs[0]
	}
	return cmp.Or(r.Out, DefaultOut)
}

// Run writes the reports.
func (r Report) Run() (*reports.Results, error) {
	p := publication{overrides: r.Overrides, observer: r.Observer, comments: r.Comments || r.CommentColumn != ""}
	if r.Gradebook != "" {
		p.gradebook = &sheet.Gradebook{Name: r.Gradebook, Column: r.Column, IDColumn: r.IDColumn, CommentColumn: r.CommentColumn, Partial: r.Partial, Scale: r.Scale}
	}
	var m merger
	var mistakes []error
	for _, dir := range r.Dirs {
		mistakes = append(mistakes, m.add(dir))
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	if err := errors.Join(m.checkShards(), r.applySuite(&m.run)); err != nil {
		return nil, err
	}
	var err error
	if p.folder, err = store.Create(r.Folder()); err != nil {
		return nil, err
	}
	defer p.folder.Close()
	if err := m.into(p.folder); err != nil {
		return nil, err
	}
	delete(m.overrides, safefile.Canonical(p.folder.Path))
	p.run, p.imported, p.importedOverrides = m.run, m.records, m.overrides
	return p.write()
}

func (r Report) applySuite(run *store.Run) error {
	if r.Suite == "" {
		return nil
	}
	suite, err := marking.LoadRubric(r.Suite)
	if err != nil {
		return err
	}
	if suite.Game.Name != run.Game {
		return games.Place{File: r.Suite}.Mistakef("this suite is for %s, but the results are for %s", suite.Game.Name, run.Game)
	}
	if suite.Examiner() != nil && !scenarios.HasDeductions(run.Rubric) {
		r.Observer.Say("warning: the earlier rubric had no deductions; what was not examined is pending until you grade again")
	}
	scheme := schemeOf(suite)
	maps.Copy(run.Files, scheme.Files)
	// Students reproduce findings with the suite that found them.
	run.Rubric, run.Feedback, run.Title = scheme.Rubric, scheme.Feedback, cmp.Or(suite.Title, run.Title)
	return nil
}

// A merger gathers the records of several folders.
type merger struct {
	first     string
	run       store.Run
	records   map[string]store.Record
	overrides map[string][]sheet.Override
	// from holds the folder of each student, and shards that of each shard.
	from   map[string]string
	shards map[int]string
}

func (m *merger) add(dir string) error {
	at := games.Place{File: dir}
	folder, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	run, err := folder.Run()
	if store.Lost(err) || err == nil && !run.Finished {
		return at.Mistakef("grading into this folder did not finish; run that grade command again")
	} else if err != nil {
		return err
	}
	if m.first == "" {
		*m = merger{first: dir, run: run, records: map[string]store.Record{}, overrides: map[string][]sheet.Override{}, from: map[string]string{}, shards: map[int]string{}}
	}
	if problem := mismatchOf(run, m.run); problem != "" {
		return at.Mistakef("this folder and %s were made with %s", m.first, problem)
	}
	for _, shard := range run.Shards {
		if other, twice := m.shards[shard]; twice {
			return at.Mistakef("shard %d/%d is repeated; it is also in %s", shard, run.ShardCount, other)
		}
		m.shards[shard] = dir
	}
	for _, id := range run.Students {
		record, err := folder.Record(id)
		if store.Lost(err) {
			return at.Mistakef("the saved result of %s is damaged or missing; grade that submission again", id)
		} else if err != nil {
			return err
		}
		if other, twice := m.records[id]; twice && !reflect.DeepEqual(other, record) {
			return at.Mistakef("%s has another result in %s", id, m.from[id])
		}
		m.records[id], m.from[id] = record, dir
	}
	m.overrides[safefile.Canonical(dir)], err = folder.Overrides()
	return err
}

func mismatchOf(a, b store.Run) string {
	switch {
	case a.Suite != b.Suite:
		return "different suites"
	case !reflect.DeepEqual(a.Rubric, b.Rubric):
		return "different rubrics"
	case a.ShardCount != b.ShardCount:
		return "different numbers of shards"
	case a.Roster != b.Roster:
		return "different classes"
	case a.ShardCount > 0 && a.Tools != b.Tools:
		return "different compilers, isolation or builds of playmark"
	}
	return ""
}

func (m *merger) checkShards() (err error) {
	for shard := 1; shard <= m.run.ShardCount; shard++ {
		if m.shards[shard] == "" {
			err = errors.Join(err, games.Mistakef("shard %d/%d is missing", shard, m.run.ShardCount))
		}
	}
	m.run.Shards, m.run.ShardCount, m.run.Roster = nil, 0, ""
	return err
}

// into keeps the students that the target folder already has, as grading into it would.
func (m *merger) into(folder *store.Folder) error {
	m.run.Students = slices.Collect(maps.Keys(m.records))
	if earlier, err := folder.Run(); err == nil && earlier.Game != m.run.Game || err == nil && earlier.Suite != m.run.Suite && earlier.SuiteName != m.run.SuiteName {
		return games.Place{File: folder.Path}.Mistakef("this folder holds results of another suite, %s; choose another --out", earlier.SuiteName)
	}
	for _, id := range folder.Students() {
		if kept, err := folder.Record(id); err == nil && m.records[id].Error != "" && kept.Error == "" {
			m.records[id] = kept // a failed run never replaces a good result
		}
		m.run.Students = append(m.run.Students, id)
	}
	slices.Sort(m.run.Students)
	m.run.Students = slices.Compact(m.run.Students)
	return claimReports(folder, m.run)
}
