package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
	"playmark/scenarios"
)

func TestSavedTypesBelongToTheFormat(t *testing.T) {
	own := reflect.TypeFor[format1.Record]().PkgPath()
	var walk func(path string, typ reflect.Type)
	walk = func(path string, typ reflect.Type) {
		if typ.PkgPath() != "" && typ.PkgPath() != own {
			t.Errorf("%s is a %s, so another package can change the disk format", path, typ)
			return
		}
		switch typ.Kind() {
		case reflect.Interface:
			t.Errorf("%s can hold any type", path)
		case reflect.Map:
			walk(path, typ.Key())
			walk(path, typ.Elem())
		case reflect.Pointer, reflect.Slice, reflect.Array:
			walk(path, typ.Elem())
		case reflect.Struct:
			for field := range typ.Fields() {
				if !field.Anonymous && field.Tag.Get("json") == "" {
					t.Errorf("%s.%s has no JSON name, so renaming it would change the disk format", path, field.Name)
				}
				walk(path+"."+field.Name, field.Type)
			}
		}
	}
	walk("Record", reflect.TypeFor[format1.Record]())
	walk("Run", reflect.TypeFor[format1.Run]())
	walk("Override", reflect.TypeFor[format1.Override]())
	walk("Ledger", reflect.TypeFor[format1.Ledger]())
}

// notSaved lists the exported fields that are left off the disk on purpose.
var notSaved = []string{
	"Provenance.Refused",    // advice for the moment of the run
	"Provenance.WhyBackend", // likewise
}

// fill gives every exported field under a value a random content.
func fill(t *testing.T, value reflect.Value, random *rand.Rand) {
	switch value.Kind() {
	case reflect.String:
		value.SetString(fmt.Sprint("text", random.Uint32()))
	case reflect.Bool:
		value.SetBool(random.IntN(2) == 1)
	case reflect.Int, reflect.Int64:
		value.SetInt(1 + random.Int64N(100_000))
	case reflect.Uint8, reflect.Uint32:
		value.SetUint(1 + random.Uint64N(255))
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fill(t, value.Elem(), random)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fill(t, value.Index(0), random)
	case reflect.Array:
		for i := range value.Len() {
			fill(t, value.Index(i), random)
		}
	case reflect.Map:
		key := reflect.New(value.Type().Key()).Elem()
		entry := reflect.New(value.Type().Elem()).Elem()
		fill(t, key, random)
		fill(t, entry, random)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(key, entry)
	case reflect.Struct:
		for field, content := range value.Fields() {
			if field.IsExported() && !slices.Contains(notSaved, value.Type().Name()+"."+field.Name) {
				fill(t, content, random)
			}
		}
	default:
		t.Fatalf("teach this test to fill a %s", value.Type())
	}
}

// checkRoundTrip tries many fillings, so that each bool is seen to differ from each other.
func checkRoundTrip[T any](t *testing.T, thereAndBack func(T) T) {
	t.Helper()
	for seed := range uint64(20) {
		var value T
		fill(t, reflect.ValueOf(&value).Elem(), rand.New(rand.NewPCG(seed, 0)))
		if got := thereAndBack(value); !reflect.DeepEqual(got, value) {
			t.Logf("want %+v\ngot  %+v", value, got)
			t.Fatalf("a field of %T is lost; add it to format1, encode.go and decode.go", got)
		}
	}
}

func TestEveryFieldIsSaved(t *testing.T) {
	checkRoundTrip(t, func(r Record) Record { return decodeRecord(encodeRecord(r)) })
	checkRoundTrip(t, func(r Run) Run { return decodeRun(encodeRun(r)) })
	checkRoundTrip(t, func(o scoring.Override) scoring.Override { return decodeOverride(encodeOverride(o)) })
}

func TestEverySavedFieldIsRead(t *testing.T) {
	checkRoundTrip(t, func(r format1.Record) format1.Record { return encodeRecord(decodeRecord(r)) })
	checkRoundTrip(t, func(r format1.Run) format1.Run { return encodeRun(decodeRun(r)) })
	checkRoundTrip(t, func(o format1.Override) format1.Override { return encodeOverride(decodeOverride(o)) })
}

// The golden values use every field of format 1. Their files in testdata are never to be written again.
var (
	goldenRecord = Record{
		Key:   "key",
		Suite: "suite",
		Work: scoring.Work{
			Student: intake.Student{ID: "ann", Name: "Ann <Lee>", Late: true, ReturnAs: "ann_7_"},
			SHA256:  "abc",
			Files:   map[string][]byte{"a.c": []byte("int main(")},
			Names:   map[string]string{"a.c": "a.c.txt"},
			Repair:  &scoring.Repair{Files: map[string][]byte{"a.c": []byte("int main(){}")}, Main: "a.c"},
			Outcome: outcome.Outcome{
				Verdict: games.Verdict{
					Findings:  []games.Finding{goldenFinding},
					Unchecked: []string{"memory/*"},
					Review:    []string{"review"},
					Notes:     []string{"note"},
				},
				Hidden: []string{games.Crash},
				Cases: []outcome.Case{{Name: "passed"}, {
					Name:       "failed",
					Hidden:     true,
					FailedBy:   games.Differs,
					Difference: &games.Finding{Code: games.Differs},
					Diffs:      []*reports.Diff{&goldenDiff},
				}},
				Error: "error",
			},
		},
	}
	goldenFinding = games.Finding{
		Code:        games.Crash,
		Message:     "message",
		FailedRuns:  1,
		TotalRuns:   2,
		Seed:        new(uint32(0)),
		Case:        "case",
		SameCauseAs: games.MemoryError,
		Source:      &games.Place{File: "a.c", Line: 3, Column: 4},
		Grid:        &games.Grid{Rows: [][]string{{"A", "."}}, Marked: [][2]int{{0, 1}}},
		Given:       "given",
		Shown:       "shown",
	}
	goldenDiff = reports.Diff{
		Name:        "screen",
		Typed:       []string{"5"},
		TypedBefore: 6,
		More:        7,
		Cut:         true,
		Rows: []reports.DiffRow{
			{Differs: true, Expected: &reports.DiffLine{Number: 8, Before: 9, After: 10}},
			{AfterGap: true, Actual: &reports.DiffLine{Pieces: []reports.Piece{{Text: "x", Differs: true}}}},
		},
	}
	goldenRun = Run{
		Scheme: scoring.Scheme{
			SuiteName: "week4.yaml",
			Game:      "custom",
			Title:     "Week 4",
			Feedback:  "verdict",
			Rubric: []scenarios.Criterion{
				{ID: "runs", Title: "It runs", Marks: 750, Deductions: map[string]games.Marks{"run/*": 29}},
				{ID: "cases", Marks: 100, Cases: []scenarios.Named[games.Marks]{{Name: "failed", Value: 200}}},
				{ID: "style", Marks: 5, Manual: true},
			},
		},
		SuiteFiles: map[string][]byte{SuiteFile: []byte("game: custom")},
		Suite:      "suite",
		Tools:      "tools",
		Provenance: Provenance{Playmark: "v1", Provenance: process.Provenance{
			Isolation:    "landlock",
			SeparateUser: true,
			Compilers: []process.Compiler{
				{Name: "gcc", Version: "12", Flags: []string{"-g"}, SanitizedFlags: []string{"-g1"}},
			},
		}},
		Shards:     []int{1, 3},
		ShardCount: 4,
		Roster:     "roster",
		Students:   []string{"ann"},
		Finished:   true,
	}
	goldenOverrides = []scoring.Override{{ID: "raj", Criterion: "style"}, {
		ID:        "ann",
		Criterion: scenarios.Adjustment,
		Marks:     new(games.Marks(-1050)),
		Percent:   true,
		Comment:   "comment",
		Marker:    "marker",
		SHA256:    "ab",
		At:        games.Place{File: "late.csv", Line: 2},
		Origin:    "../late.csv",
		Via:       "../shard",
	}}
)

func TestGoldenFilesAreRead(t *testing.T) {
	folder := &Folder{Path: "testdata"}
	record, err := folder.Record("ann")
	if err != nil || !reflect.DeepEqual(record, goldenRecord) {
		t.Errorf("the record is %+v, %v", record, err)
	}
	run, err := folder.Run()
	if err != nil || !reflect.DeepEqual(run, goldenRun) {
		t.Errorf("the run is %+v, %v", run, err)
	}
	overrides, err := folder.Overrides()
	if err != nil || !reflect.DeepEqual(overrides, goldenOverrides) {
		t.Errorf("the overrides are %+v, %v", overrides, err)
	}
}

func TestGoldenFilesAreWritten(t *testing.T) {
	folder := create(t)
	must(t, folder.SaveRecord(goldenRecord))
	must(t, folder.SaveRun(goldenRun))
	must(t, folder.SaveOverrides(goldenOverrides))
	checkSameFiles(t, folder.Path, "testdata", "saved/students/ann.json", "saved/run.json", "saved/overrides.json")
}

func TestReleasedFolderIsSavedAgainByteForByte(t *testing.T) {
	released := &Folder{Path: "../../../testdata/format1/results"}
	run, err := released.Run()
	must(t, err)
	overrides, err := released.Overrides()
	must(t, err)
	if len(run.Students) != 5 {
		t.Fatalf("the students are %q", run.Students)
	}

	folder := create(t)
	must(t, folder.SaveRun(run))
	must(t, folder.SaveOverrides(overrides))
	var provenance bytes.Buffer
	must(t, run.Provenance.WriteJSON(&provenance))
	write(t, folder, "provenance.json", provenance.String())
	checkSameFiles(t, folder.Path, released.Path, "saved/run.json", "saved/overrides.json", "provenance.json")

	for _, id := range run.Students {
		record, err := released.Record(id)
		must(t, err)
		must(t, folder.SaveRecord(record))
		checkSameFiles(t, folder.Path, released.Path, "saved/students/"+id+".json")
	}
}

func checkSameFiles(t *testing.T, gotDir, wantDir string, names ...string) {
	t.Helper()
	for _, name := range names {
		got, err := os.ReadFile(filepath.Join(gotDir, name))
		must(t, err)
		want, err := os.ReadFile(filepath.Join(wantDir, name))
		must(t, err)
		if !bytes.Equal(got, want) {
			t.Errorf("%s is no longer in format 1\nwant %s\ngot  %s", name, want, got)
		}
	}
}
