package intake

import (
	"path/filepath"
	"strings"
	"testing"
)

// downloadOf recognises the files as the content of late.zip.
func downloadOf(t *testing.T, f files, want Wanted) *download {
	t.Helper()
	d, err := recognise(listing{name: "late", isArchive: true, entries: f.entries()}, want)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestWhoseFilesAnArchiveHolds(t *testing.T) {
	for names, want := range map[string]string{
		"alice/solution2.c":                           "alice",
		"ann/mean.c ann/test.c":                       "ann",
		"ann/src/mean.c":                              "ann",
		"submissions/ann.c":                           "ann",
		"cs101/ann/mean.c":                            "ann",
		"li_1001_230_mean.c li_1001_231_mean_fixed.c": "1001",
		"late/alice.c":                                "alice",
		"late/walk.c":                                 "late",
		"class/alice.c class/bob.c":                   "alice bob",
		"hw_1_1001_alice.c hw_1_1002_bob.c":           "hw_1_1001_alice hw_1_1002_bob",
		"li_17_230_main.c li_17_231_earlier.c":        "17",
		"../ann.c raj.c":                              "raj",
	} {
		d := downloadOf(t, programsNamed(strings.Fields(names)...), walk)
		if got := idsOf(d.submissions); got != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}

func FuzzNames(f *testing.F) {
	f.Add("a_1_2_x.c", "b_LATE_3_4_../../x.c")
	f.Add("A_1_assignsubmission_file_/x/y.c", "A_1_assignsubmission_onlinetext_")
	f.Add("w_u_attempt_2026-01-02-03-04-05.txt", "w_u_attempt_2026-01-02-03-04-05_x.c")
	f.Fuzz(func(t *testing.T, a, b string) {
		d, err := recognise(listing{name: "download", isArchive: true, entries: programsNamed(a, b).entries()}, walk)
		if err != nil {
			return
		}
		for _, s := range d.submissions {
			p, _ := s.Load(walk)
			for name := range p.Files {
				if !filepath.IsLocal(name) || s.ID == "" || p.Files[p.Main] == nil {
					t.Errorf("student %q has the file %q, and the main one %q", s.ID, name, p.Main)
				}
			}
		}
	})
}
