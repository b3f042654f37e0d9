package grading

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"sync"

	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// begin saves the description of the run, as yet unfinished, after making sure that it belongs in the folder.
func (s *session) begin() error {
	run, err := s.describeRun()
	if err != nil {
		return err
	}
	earlier, err := s.folder.Run()
	if err != nil && !store.IsLost(err) {
		return err
	}

	present := s.folder.Students()
	run.Awaited = map[string]string{}
	if !isOtherAssignment(earlier, run) {
		run.Awaited = leftOver(earlier, present)
	}
	s.awaitNewWork(run.Awaited)

	run.Students = union(idsOf(s.chosen), present, slices.Collect(maps.Keys(run.Awaited)))
	if earlier.Finished {
		// Whoever had a record stays listed even if it is lost, so that the loss is noticed.
		run.Students = union(run.Students, earlier.Students)
	}
	if earlier.Finished && areCutAlike(earlier, run) {
		run.Shards = union(run.Shards, earlier.Shards)
	}
	s.run = run
	s.earlier = earlier

	if err := errors.Join(s.checkFollows(earlier), checkReportsWritable(s.folder, run)); err != nil {
		return err
	}
	return s.folder.SaveRun(run)
}

// describeRun returns all that the run's description takes from the suite, the tools and the options.
func (s *session) describeRun() (store.Run, error) {
	scheme := scoring.SchemeOf(s.suite)
	companions, err := s.suite.File.Companions()
	if err != nil {
		return store.Run{}, err
	}
	files := map[string][]byte{store.SuiteFile: s.suite.File.Saved}
	if len(companions) > 0 {
		if err := addWorkingCopy(files, s.suite, scheme.SuiteName); err != nil {
			return store.Run{}, err
		}
	}
	build, err := ownChecksum()
	if err != nil {
		return store.Run{}, err
	}

	provenance := s.assessor.Provenance()
	run := store.Run{
		Scheme:     scheme,
		SuiteFiles: files,
		Suite:      s.suite.File.Digest(companions),
		Tools:      store.Digest(build, fmt.Sprint(provenance.Isolation, provenance.Backend, provenance.Compilers)),
		Provenance: store.Provenance{Playmark: s.options.Version, Provenance: provenance},
	}
	if shard := s.options.Shard; !shard.isWholeClass() {
		run.Shards = []int{shard.Number}
		run.ShardCount = shard.Count
		run.Roster = store.Digest(idsOf(s.class.Submissions)...)
	}
	return run, nil
}

// addWorkingCopy adds a copy of a suite, with the files that it names, that can be used from the results folder.
func addWorkingCopy(files map[string][]byte, suite *scenarios.Suite, suiteName string) error {
	text, companions, err := suite.File.Portable()
	if err != nil {
		return err
	}
	for name, data := range companions {
		files[path.Join(suiteFilesDir, name)] = data
	}
	files[path.Join(suiteFilesDir, suiteName)] = text
	return nil
}

// checkFollows refuses to mix this run's results with those of another assignment, and announces new terms.
func (s *session) checkFollows(earlier store.Run) error {
	if earlier.Game == "" {
		return nil // the folder is new
	}
	keepsOthers := len(s.run.Students) > len(s.chosen)
	if earlier.Game != s.run.Game || keepsOthers && isOtherAssignment(earlier, s.run) {
		return heldByOtherSuite(s.folder, earlier)
	}

	if !store.SameRubric(earlier.Rubric, s.run.Rubric) {
		sayf(s.observer, "The rubric is not the one that this folder had; all marks now follow %s.",
			s.options.SuiteName)
	}
	announceLoosening(s.observer, earlier, s.run)
	return nil
}

// ownChecksum tells this build of playmark from every other, which a version number does not.
var ownChecksum = sync.OnceValues(func() (string, error) {
	executable, err := os.Executable()
	if err != nil {
		return "", err
	}
	const running = "/proc/self/exe" // which still opens after an upgrade has replaced the file
	if _, err := os.Stat(running); err == nil {
		executable = running
	}
	return store.FileChecksum(executable)
})
