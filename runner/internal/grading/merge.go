package grading

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"playmark/games"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

// A merger gathers the records and overrides of finished folders that belong together.
type merger struct {
	// firstDir is the folder that the others must match, and run is its description.
	firstDir string
	run      store.Run

	records map[string]store.Record
	// overrides is keyed by each folder's canonical path.
	overrides    map[string][]scoring.Override
	dirOfStudent map[string]string
	dirOfShard   map[int]string
}

// gather reads the folders. Its error has a mistake for each one that does not fit.
func gather(dirs []string) (*merger, error) {
	m := &merger{
		records:      map[string]store.Record{},
		overrides:    map[string][]scoring.Override{},
		dirOfStudent: map[string]string{},
		dirOfShard:   map[int]string{},
	}
	var mistakes []error
	for _, dir := range dirs {
		mistakes = append(mistakes, m.add(dir))
	}
	return m, errors.Join(mistakes...)
}

func (m *merger) add(dir string) error {
	folder, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()

	run, err := finishedRun(folder)
	if err != nil {
		return err
	}
	if err := m.addRun(dir, run); err != nil {
		return err
	}
	for _, id := range run.Students {
		if err := m.addRecord(folder, id); err != nil {
			return err
		}
	}
	overrides, err := folder.Overrides()
	m.overrides[safefile.Canonical(dir)] = overrides
	return err
}

func finishedRun(folder *store.Folder) (store.Run, error) {
	run, err := folder.Run()
	if err != nil && !store.IsLost(err) {
		return run, err
	}
	if !run.Finished {
		at := games.Place{File: folder.Path}
		return run, at.Mistakef("grading into this folder did not finish; run that grade command again")
	}
	return run, nil
}

func (m *merger) addRun(dir string, run store.Run) error {
	if m.firstDir == "" {
		m.firstDir = dir
		m.run = run
	}

	at := games.Place{File: dir}
	if difference := mismatch(run, m.run); difference != "" {
		return at.Mistakef("this folder and %s were made with %s", m.firstDir, difference)
	}
	for _, shard := range run.Shards {
		if other, repeated := m.dirOfShard[shard]; repeated {
			return at.Mistakef("shard %d/%d is repeated; it is also in %s", shard, run.ShardCount, other)
		}
		m.dirOfShard[shard] = dir
	}
	return nil
}

// mismatch says why the marks of two runs cannot stand side by side, or returns "".
func mismatch(a, b store.Run) string {
	switch {
	case a.Suite != b.Suite:
		return "different suites"
	case !store.SameRubric(a.Rubric, b.Rubric):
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

func (m *merger) addRecord(folder *store.Folder, id string) error {
	record, err := recordIn(folder, id)
	if err != nil {
		return err
	}
	other, repeated := m.records[id]
	if repeated && !reflect.DeepEqual(other, record) {
		return games.Place{File: folder.Path}.Mistakef("%s has another result in %s", id, m.dirOfStudent[id])
	}
	m.records[id] = record
	m.dirOfStudent[id] = folder.Path
	return nil
}

// joinShards makes the run one of a whole class. Its error names each shard that is missing.
func (m *merger) joinShards() error {
	var mistakes []error
	for shard := 1; shard <= m.run.ShardCount; shard++ {
		if m.dirOfShard[shard] == "" {
			mistakes = append(mistakes, games.Mistakef("shard %d/%d is missing", shard, m.run.ShardCount))
		}
	}
	m.run.Shards = nil
	m.run.ShardCount = 0
	m.run.Roster = ""
	return errors.Join(mistakes...)
}

// joinTarget takes in what the folder to write to already has, as grading into it would.
func (m *merger) joinTarget(target *store.Folder) error {
	earlier, err := target.Run()
	wasUsed := err == nil
	if wasUsed && (earlier.Game != m.run.Game || isOtherAssignment(earlier, m.run)) {
		return heldByOtherSuite(target, earlier)
	}

	present := target.Students()
	m.run.Students = union(slices.Collect(maps.Keys(m.records)), present)
	for _, id := range present {
		if m.records[id].Error == "" {
			continue
		}
		kept, err := target.Record(id)
		if err == nil && kept.Error == "" {
			m.records[id] = kept // a failed run never replaces a good result
		}
	}

	// If the target is also a source, its overrides are its own and need no importing.
	delete(m.overrides, safefile.Canonical(target.Path))
	return checkReportsWritable(target, m.run)
}
