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
			ID: "zoe1", ReturnAs: "Week 4_walk_zoe1_attempt_2026-01-02-03-04-05_", HandedIn: "2026-01-02T03:04:05",
		},
		"Default group_assignsubmission_file_random_walk.c": {
			ID: "Default group", Name: "Default group", ReturnAs: "Default group_assignsubmission_file_",
		},
		"51-8 - Zoë Ash-Li - Sep 3, 2026 919 PM - random_walk.c": {
			ID: "51", Name: "Zoë Ash-Li", HandedIn: "2026-09-03T21:19:00",
			ReturnAs: "51-8 - Zoë Ash-Li - Sep 3, 2026 919 PM - ",
		},
		"51-8 - N0400 - Zoë Li- 3 September 2026 9:47 AM/random_walk.c": {
			ID: "51", Name: "Zoë Li", HandedIn: "2026-09-03T09:47:00",
			ReturnAs: "51-8 - N0400 - Zoë Li- 3 September 2026 9:47 AM/",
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

func TestGradescopeMetadataInPieces(t *testing.T) {
	d := downloadOf(t, files{
		"submission_1/a.c": program, "submission_2/a.c": program, "submission_3/a.c": program,
		"submission_metadata.yml": `---
submission_1:
  :output: |+
    done

...
  :submitters: [{":name": Ann, ":sid": '001'}]
  :created_at: 2026-03-01 10:00:00.123456000 Z
...
submission_2:
  :submitters: [{":name": Bo, ":sid": '002'}]
  :created_at: 2026-03-01 10:00:00 -08:00
...
---
submission_3:
  :submitters: [{":name": Cy, ":sid": '003'}]
  :created_at: {utc: unknown}
---
`,
	}, walk)
	checkHandedIn(t, d, "001 (Ann): a.c", "002 (Bo): a.c", "003 (Cy): a.c")

	for i, want := range []string{"2026-03-01T10:00:00Z", "2026-03-01T10:00:00-08:00", ""} {
		if got := d.submissions[i].HandedIn; got != want {
			t.Errorf("submission %d came at %q, want %q", i+1, got, want)
		}
	}
}

func TestGradescopeIDGivenTwice(t *testing.T) {
	d := downloadOf(t, files{
		"submission_1/a.c": program, "submission_2/b.c": program,
		"submission_metadata.yml": `submission_1: {":submitters": [{":name": Ann, ":sid": 7}]}
submission_2: {":submitters": [{":name": Bo, ":sid": 7}]}`,
	}, walk)
	checkHandedIn(t, d, "7 (1) (Ann): a.c", "7 (2) (Bo): b.c")
	if len(d.doubts) != 2 {
		t.Errorf("the doubts are %q", d.doubts)
	}
}

func TestBrightspaceTakesTheLastAttempt(t *testing.T) {
	for _, joint := range []string{" - ", "/"} {
		d := downloadOf(t, programsNamed(
			"index.html",
			"5101-880 - Ann Ash - Sep 30, 2026 919 PM"+joint+"old.c",
			"5101-880 - Ann Ash - Oct 1, 2026 1002 AM"+joint+"walk - final.c",
			"5102-880 - 400222 Bo Birch - Sep 3, 2026 1205 AM"+joint+"old.c",
			"5102-880 - 400222 Bo Birch - Sep 3, 2026 947 AM"+joint+"walk.c",
			"5102-880 - 400222 Bo Birch - Sep 3, 2026 947 AM"+joint+"grid.h",
		), walk)
		checkHandedIn(t, d, "5101 (Ann Ash): walk - final.c", "5102 (Bo Birch): grid.h walk.c")

		want := Origin{FromBrightspace: true, StudentNumber: "400222"}
		if got := OriginOf(d.submissions[1].ReturnAs); got != want {
			t.Errorf("%q comes from %+v", d.submissions[1].ReturnAs, got)
		}
	}
}

func TestBrightspaceTimes(t *testing.T) {
	for written, want := range map[string]string{
		"Sep 3, 2026 1205 AM":        "2026-09-03T00:05:00",
		"Sept. 3, 2026 12:05 p.m.":   "2026-09-03T12:05:00",
		"March 3, 2026 9_47\u202fPM": "2026-03-03T21:47:00",
		"03 March, 2026 2147":        "2026-03-03T21:47:00",
		"2026-03-03 947":             "2026-03-03T09:47:00",
		"3 maart 2026 2147":          "",
	} {
		if got := brightspaceTime(written); got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestBrightspaceAttemptsInAnUnknownOrderGoToAPerson(t *testing.T) {
	d := downloadOf(t, files{
		"5101-880 - Ann Ash - 3 maart 2026 2147 - random_walk.c": program,
		"5101-880 - Ann Ash - 1 mei 2026 900 - random_walk.c":    program + "\n",
	}, walk)
	p, _ := d.submissions[0].Load(walk)
	if !strings.Contains(p.Problem, "2 programs") || len(d.doubts) != 1 {
		t.Errorf("got %+v, with the doubts %q", p, d.doubts)
	}
}
