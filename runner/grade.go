package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// A Grade marks a class, and keeps the results in a folder.
type Grade struct {
	// Suite is a file, or the name of a bundled suite.
	Suite string
	Paths []string
	Out   string
	Only  []string
	// Patched is a folder with repaired copies of programs that do not build.
	Patched string
	// Shard, from 1, is the share of the class to mark if Shards is not 0.
	Shard, Shards int
	Jobs          int
	// Force marks again what has not changed.
	Force     bool
	NoSandbox bool
	// Version names this playmark in provenance.json.
	Version  string
	Observer Observer
}

// Run marks what has changed, and writes the reports. If playmark failed on
// some submissions, it returns an error together with the results of the others.
func (g Grade) Run(ctx context.Context) (*reports.Results, error) {
	job, err := g.plan()
	if err != nil {
		return nil, err
	}
	defer job.close()
	job.marker, err = marking.Open(job.suite, marking.Options{NoSandbox: g.NoSandbox, Private: append(slices.Clone(g.Paths), g.Out), Observer: g.Observer})
	if err != nil {
		return nil, err
	}
	defer job.marker.Close()
	if job.folder, err = store.Create(g.Out); err != nil {
		return nil, err
	}
	defer job.folder.Close()

	if err := job.begin(); err != nil {
		return nil, err
	}
	failure := job.markAll(ctx)
	if _, partial := errors.AsType[unmarked](failure); failure != nil && !partial {
		return nil, failure
	}
	job.run.Finished = true
	results, err := publication{folder: job.folder, run: job.run, observer: g.Observer}.write()
	return results, errors.Join(err, failure)
}

// check reads the suite and the class as Run would, and runs nothing.
func (g Grade) check() error {
	job, err := g.plan()
	if err == nil {
		job.close()
	}
	return err
}

// grading is the state of one run.
type grading struct {
	Grade
	suite          *scenarios.Suite
	class, patches *intake.Class
	chosen         []*intake.Submission
	marker         *marking.Assessor
	folder         *store.Folder
	run            store.Run

	mu sync.Mutex
	// outcomes lets equal programs be marked once.
	outcomes map[string]func() (store.Outcome, error)
}

func (g Grade) plan() (*grading, error) {
	suite, err := marking.LoadSuite(g.Suite, g.Observer)
	if err != nil {
		return nil, err
	}
	job := &grading{Grade: g, suite: suite, patches: &intake.Class{}, outcomes: map[string]func() (store.Outcome, error){}}
	own := []string{g.Out, g.Patched, suite.File.Path}
	for path := range suite.File.Attachments {
		own = append(own, suite.File.Resolve(path))
	}
	if job.class, err = intake.Read(g.Paths, programs.Wanted(suite), own); err != nil {
		return nil, err
	}
	for _, remark := range job.class.Remarks {
		g.Observer.Say(remark)
	}
	if err := errors.Join(job.choose(), job.readPatches()); err != nil {
		job.close()
		return nil, err
	}
	return job, nil
}

func (job *grading) close() {
	job.class.Close()
	job.patches.Close()
}

func idsOf(submissions []*intake.Submission) (ids []string) {
	for _, s := range submissions {
		ids = append(ids, s.ID)
	}
	return ids
}

func (job *grading) choose() error {
	ids := idsOf(job.class.Submissions)
	for _, id := range job.Only {
		if !slices.Contains(ids, id) {
			return games.Mistakef("--only: there is no submission with the id %q%s", id, games.Suggest(id, ids))
		}
	}
	job.chosen = slices.DeleteFunc(slices.Clone(job.class.Submissions), func(s *intake.Submission) bool {
		return len(job.Only) > 0 && !slices.Contains(job.Only, s.ID) || job.Shards > 0 && shardOf(s.ID, job.Shards) != job.Shard
	})
	return nil
}

// shardOf depends on the id alone, so that a student stays in one shard while the class grows.
func shardOf(id string, shards int) int {
	return int(numberFrom(id)%uint32(shards)) + 1
}

func (job *grading) readPatches() error {
	if job.Patched == "" {
		return nil
	}
	patches, err := intake.Read([]string{job.Patched}, programs.Wanted(job.suite), nil)
	if err != nil {
		return err
	}
	job.patches = patches
	ids := idsOf(job.class.Submissions)
	for _, id := range idsOf(patches.Submissions) {
		if !slices.Contains(ids, id) {
			err = errors.Join(err, games.Place{File: job.Patched}.Mistakef("there is no submission with the id %q to repair%s", id, games.Suggest(id, ids)))
		}
	}
	return err
}

// begin describes the run in the folder, after making sure that it belongs there.
func (job *grading) begin() (err error) {
	run := &job.run
	if run.Suite, run.Scheme, err = recordSuite(job.suite); err != nil {
		return err
	}
	build, err := ownChecksum()
	if err != nil {
		return err
	}
	provenance := job.marker.Provenance()
	run.Tools = store.Digest(build, fmt.Sprint(provenance.Isolation, provenance.Compilers))
	run.Provenance = store.Provenance{Playmark: job.Version, Provenance: provenance}
	if job.Shards > 0 {
		run.Shards, run.ShardCount, run.Roster = []int{job.Shard}, job.Shards, store.Digest(idsOf(job.class.Submissions)...)
	}
	chosen := idsOf(job.chosen)
	earlier, err := job.folder.Run()
	if err != nil && !store.Lost(err) {
		return err
	}
	if run.Students = slices.Concat(chosen, job.folder.Students()); earlier.Finished {
		run.Students = append(run.Students, earlier.Students...)
	}
	slices.Sort(run.Students)
	run.Students = slices.Compact(run.Students)
	if err = errors.Join(job.continueFrom(earlier, len(run.Students) > len(chosen)), claimReports(job.folder, *run)); err != nil {
		return err
	}
	return job.folder.SaveRun(*run)
}

func (job *grading) continueFrom(earlier store.Run, keepsOthers bool) error {
	run := &job.run
	if earlier.Game == "" {
		return nil
	}
	if earlier.Game != run.Game || keepsOthers && earlier.Suite != run.Suite && earlier.SuiteName != run.SuiteName {
		return games.Place{File: job.Out}.Mistakef("this folder holds results of another suite, %s; choose another --out", earlier.SuiteName)
	}
	if !store.SameRubric(earlier.Rubric, run.Rubric) {
		job.Observer.Say(fmt.Sprintf("The rubric is not the one that this folder had; all marks now follow %s.", job.Suite))
	}
	if earlier.Finished && earlier.Suite == run.Suite && earlier.Roster == run.Roster && earlier.ShardCount == run.ShardCount {
		run.Shards = slices.Compact(slices.Sorted(slices.Values(append(run.Shards, earlier.Shards...))))
	}
	return nil
}

var ownChecksum = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if _, missing := os.Stat("/proc/self/exe"); missing == nil {
		path = "/proc/self/exe" // which still opens after an upgrade has replaced the file
	}
	if err != nil {
		return "", err
	}
	return store.FileChecksum(path)
})

// unmarked is the error for submissions on which playmark failed.
type unmarked []string

func (u unmarked) Error() string {
	return fmt.Sprintf("could not mark %s: %s; grading again retries only these", games.Count(len(u), "submission"), strings.Join(u[:min(len(u), 10)], ", "))
}

func schemeOf(suite *scenarios.Suite) store.Scheme {
	name := filepath.Base(suite.File.Path)
	if suite.File.IsBundled() {
		name = suite.File.Stem()
	}
	return store.Scheme{
		SuiteName: name, Game: suite.Game.Name, Title: cmp.Or(suite.Title, suite.File.Stem()), Feedback: suite.Feedback,
		Rubric: suite.Rubric, Files: map[string][]byte{store.SuiteFile: suite.File.Saved},
	}
}

// recordSuite returns the suite's digest, and a scheme that holds a working copy of it.
func recordSuite(suite *scenarios.Suite) (digest string, scheme store.Scheme, err error) {
	scheme = schemeOf(suite)
	companions, err := suite.File.Companions()
	if err == nil && len(companions) > 0 {
		var text []byte
		var files map[string][]byte
		text, files, err = suite.File.Portable()
		for name, data := range files {
			scheme.Files[path.Join("suite-files", name)] = data
		}
		scheme.Files[path.Join("suite-files", scheme.SuiteName)] = text
	}
	return suite.File.Digest(companions), scheme, err
}

// numberFrom hashes a text, in the same way in every release.
func numberFrom(text string) uint32 {
	n, _ := strconv.ParseUint(store.Digest(text)[:8], 16, 32)
	return uint32(n)
}
