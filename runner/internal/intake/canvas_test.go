package intake

import (
	"strings"
	"testing"
)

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

func TestCanvasNumbersBeforeTheFile(t *testing.T) {
	for _, c := range []struct {
		fileName, names string
		want            []string
	}{
		{"", "red_1_4711_9001_a.c blue_1_4712_9002_a.c", []string{"4711 (red_1): a.c", "4712 (blue_1): a.c"}},
		{"", "lab_2_12_4711_9001_a.c", []string{"4711 (lab_2_12): a.c"}},
		{"", "team_01_4711_9001_a.c", []string{"4711 (team_01): a.c"}},
		{"", "red_1_4711_text.html", []string{"4711 (red_1): text.html"}},
		{"", "red_101_202_LATE_4711_9001_a.c", []string{"4711 (red_101_202): a.c"}},
		{"", "room_101_4711_9002_a.c li_17_9001_a.c", []string{"17 (li): a.c", "4711 (room_101): a.c"}},
		{
			"", "team_101_4711_9001_a.c team_102_4712_9002_a.c team_103_4713_9003_a.c",
			[]string{"4711 (team_101): a.c", "4712 (team_102): a.c", "4713 (team_103): a.c"},
		},

		{"a.c", "ann_101_9001_1_a.c", []string{"101 (ann): 1_a.c"}},
		{"", "ann_101_9001_lab_300_400_a.c", []string{"101 (ann): lab_300_400_a.c"}},
		{"", "ann_101_9001_20260001_a.c", []string{"101 (ann): 20260001_a.c"}},
		{"a.c", "ann_101_9001_20260001_a.c li_17_9002_a.c", []string{"101 (ann): 20260001_a.c", "17 (li): a.c"}},
		{"101_a.c", "li_17_9001_101_a.c", []string{"17 (li): 101_a.c"}},

		{"a.c", "room_101_4711_9001_a-1.c", []string{"101 or 4711 (room_101): a.c"}},
		{"", "ann_101_9001_a.c bo_101_9002_a.c", []string{"ann_101 (ann): a.c", "bo_101 (bo): a.c"}},
	} {
		d := downloadOf(t, programsNamed(strings.Fields(c.names)...), Wanted{FileName: c.fileName})
		checkHandedIn(t, d, c.want...)
	}
}

func TestCanvasNumbersAfterTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		suite    Wanted
		download files
		want     []string
	}{
		"the suite's name has a number": {
			Wanted{FileName: "lab-3.c"},
			programsNamed("ann_101_901_lab-3.c", "bo_102_902_lab-3-1.c"),
			[]string{"101 (ann): lab-3.c", "102 (bo): lab-3.c"},
		},
		"the class's name has one": {
			Wanted{},
			programsNamed("ann_101_901_lab-3.c", "bo_102_902_lab-3-1.c", "cy_103_903_lab-3.c", "di_104_904_lab.c"),
			[]string{"101 (ann): lab-3.c", "102 (bo): lab-3.c", "103 (cy): lab-3.c", "104 (di): lab.c"},
		},
		"a series": {
			Wanted{FileName: "main.c"},
			programsNamed("ann_101_901_main-1.c", "ann_101_902_part-1.c", "ann_101_903_part-2.c", "bo_102_904_part.c"),
			[]string{"101 (ann): main.c part-1.c part-2.c", "102 (bo): part.c"},
		},
		"headers, as they are included": {
			Wanted{FileName: "main.c"},
			files{
				"ann_101_901_main-1.c":   `#include "list.h"` + "\n" + `#include "grid-2.h"`,
				"ann_101_902_list-1.h":   "",
				"ann_101_903_grid-2-1.h": "",
			},
			[]string{"101 (ann): grid-2.h list.h main.c"},
		},
		"a module": {
			Wanted{Commands: "python3 mean.py"},
			files{"ann_101_901_mean-2.py": "import sums", "ann_101_902_sums-1.py": ""},
			[]string{"101 (ann): mean.py sums.py"},
		},
	} {
		t.Run(name, func(t *testing.T) { checkHandedIn(t, downloadOf(t, c.download, c.suite), c.want...) })
	}
}
