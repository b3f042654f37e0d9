package intake

import (
	"slices"
	"strings"
	"testing"
)

// handedIn describes each submission as "id (name): files".
func handedIn(d *download) []string {
	var lines []string
	for _, s := range d.submissions {
		var names []string
		for _, e := range s.entries {
			names = append(names, e.path)
		}
		slices.Sort(names)
		lines = append(lines, s.ID+" ("+s.Name+"): "+strings.Join(names, " "))
	}
	slices.Sort(lines)
	return lines
}

func checkHandedIn(t *testing.T, d *download, want ...string) {
	t.Helper()
	if got := handedIn(d); !slices.Equal(got, want) {
		t.Errorf("%s holds\n%s\nwant\n%s", d.kind, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestNamesInDownloads(t *testing.T) {
	const uuid = "0a1b2c3d-0000-1111-2222-333344445555"
	for name, want := range map[string]Student{
		"van_der_berg2_late_17_230_random_walk-2.c": {
			ID: "17", Name: "van_der_berg2", Late: true, ReturnAs: "van_der_berg2_late_17_230_",
		},
		"li_17_230_random_walk-" + uuid + ".c": {ID: "17", Name: "li", ReturnAs: "li_17_230_"},
		"LATE_anon_Xy12z_230_random_walk.c":    {ID: "Xy12z", Late: true, ReturnAs: "LATE_anon_Xy12z_230_"},
		"Zoë O_Neil_8_assignsubmission_file_random_walk.c": {
			ID: "8", Name: "Zoë O_Neil", ReturnAs: "Zoë O_Neil_8_assignsubmission_file_",
		},
		"Zoë_8_assignsubmission_file/project/random_walk.c": {
			ID: "8", Name: "Zoë", ReturnAs: "Zoë_8_assignsubmission_file/",
		},
		"Week 4_walk_zoe1_attempt_2026-01-02-03-04-05_random_walk.c": {
			ID: "zoe1", ReturnAs: "Week 4_walk_zoe1_attempt_2026-01-02-03-04-05_",
		},
		"class/zoe/random_walk.c": {ID: "zoe"},
	} {
		d := downloadOf(t, programsNamed(name), walk)
		if len(d.submissions) != 1 {
			t.Fatalf("%s holds %q", name, handedIn(d))
		}
		s := d.submissions[0]
		if s.Student != want {
			t.Errorf("%s is from %+v", name, s.Student)
		}
		p, _ := s.Load(walk)
		if p.Main != "random_walk.c" || p.WrongName != "" {
			t.Errorf("%s holds %+v", name, p)
		}
	}
}

func TestCanvasKeepsTheLatestFileOfAName(t *testing.T) {
	d := downloadOf(t, files{
		"ashann_101_999_random_walk.c":    "first",
		"ashann_101_1000_random_walk-1.c": "second",
		"birchbo_102_text.html":           "",
	}, walk)
	checkHandedIn(t, d, "101 (ashann): random_walk.c", "102 (birchbo): text.html")

	p, _ := d.submissions[0].Load(walk)
	if got := string(p.Files["random_walk.c"]); got != "second" {
		t.Errorf("the %s file was taken", got)
	}
}

func TestBlackboardTakesTheLastAttemptAndItsReceipt(t *testing.T) {
	const (
		first  = "Lab_3_s_ann_attempt_2026-09-03-10-00-00"
		second = "Lab_3_s_ann_attempt_2026-09-04-09-00-00"
	)
	d := downloadOf(t, files{
		first + "_old.c":           program,
		second + "_random5fwalk.c": program,
		second + ".txt": "Nom : Ann Ash (s_ann)\r\n" +
			"\tNom d'origine : C:\\lab\\random_walk.c\r\n" +
			"\tFichier : " + second + "_random5fwalk.c\r\n",
		"Lab_3_raj_attempt_2026-09-03-10-00-00_walk.c": program,
	}, walk)
	checkHandedIn(t, d, "raj (): walk.c", "s_ann (Ann Ash): random_walk.c")

	if want := []string{first + "_old.c (a later attempt counts)"}; !slices.Equal(d.skipped, want) {
		t.Errorf("skipped %q", d.skipped)
	}
}

func TestGradescopeGivesEachSubmitterARow(t *testing.T) {
	d := downloadOf(t, files{
		"export/submission_7/walk.c": program,
		"export/submission_8/walk.c": program,
		"export/submission_metadata.yml": `submission_7:
  :submitters:
  - :name: Ann
    :sid: 007
  - :name: Raj
    :email: raj@example.invalid
`,
	}, walk)
	checkHandedIn(t, d, "007 (Ann): walk.c", "raj@example.invalid (Raj): walk.c", "submission_8 (): walk.c")
}
