package grading

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"playmark/games"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

// A merger gathers the records and overrides of finished folders that belong together.
type merger struct {
	// firstDir is the folder that the others must match, and run is its description.
	firstDir string
	run      store.Run

	// runs describes each folder.
	runs []store.Run

	records map[string]store.Record
	awaited map[string]string
	// overrides is keyed by each folder's canonical path.
	overrides    map[string][]scoring.Override
	dirOfStudent map[string]string
	dirOfShard   map[int]string
}

// gather reads the folders. Its error has a mistake for each one that does not fit.
func gather(dirs []string) (*merger, error) {
	m := &merger{
		records:      map[string]store.Record{},
		awaited:      map[string]string{},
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
	m.runs = append(m.runs, run)
	maps.Copy(m.awaited, run.Awaited)
	for _, id := range run.Students {
		_, isAwaited := run.Awaited[id]
		if err := m.addRecord(folder, id); err != nil && !isAwaited {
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
	record.Supersedes = union(superseded(folder, record), other.Supersedes)
	other.History = record.History // which is no part of a result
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
// It returns the run that the marks were last written under.
func (m *merger) joinTarget(target *store.Folder, revert []string, observer progress.Observer) (store.Run, error) {
	earlier, err := target.Run()
	wasUsed := err == nil
	if wasUsed && (earlier.Game != m.run.Game || isOtherAssignment(earlier, m.run)) {
		return earlier, heldByOtherSuite(target, earlier)
	}
	if err := checkNamed("--revert", revert, slices.Sorted(maps.Keys(m.records))); err != nil {
		return earlier, err
	}

	present := target.Students()
	maps.Copy(m.awaited, leftOver(earlier, present))
	m.run.Awaited = m.awaited
	m.run.Students = union(slices.Collect(maps.Keys(m.records)), present, slices.Collect(maps.Keys(m.awaited)))
	for _, id := range present {
		if m.keepNewer(target, id, slices.Contains(revert, id)) {
			sayf(observer, "%[1]s keeps the later work or repair that is in %[2]s; to go back, add --revert %[1]s",
				games.ShellWords(id), target.Path)
		}
	}

	// If the target is also a source, its overrides are its own and need no importing.
	delete(m.overrides, safefile.Canonical(target.Path))
	if !wasUsed {
		earlier = m.runs[0]
	}
	return earlier, checkReportsWritable(target, m.run)
}

// keepNewer chooses between a student's merged record and the target's own. It is true if it kept later work.
func (m *merger) keepNewer(target *store.Folder, id string, reverts bool) bool {
	offered, isOffered := m.records[id]
	own, err := target.Record(id)
	switch {
	case !isOffered || err != nil || own.Error != "":
	case offered.Error != "":
		m.records[id] = own // a failed run never replaces a good result
	case isOutrun(offered, target, own) && !reverts:
		m.records[id] = own
		return true
	default:
		m.records[id] = succeeding(target, own, offered)
	}
	return false
}

// mostGuarded returns a run that keeps back from students all that any of the runs did.
func mostGuarded(runs []store.Run) store.Run {
	guarded := slices.MinFunc(runs, func(a, b store.Run) int {
		return cmp.Compare(slices.Index(disclosure, levelOf(a)), slices.Index(disclosure, levelOf(b)))
	})
	for _, run := range runs {
		guarded.HiddenCases = union(guarded.HiddenCases, run.HiddenCases)
	}
	return guarded
}
