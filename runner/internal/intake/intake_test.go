package intake

import (
	"archive/tar"
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func entriesNamed(names ...string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, entry{path: name, packed: true, open: func() (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader("int main(void) { return 0; }\n")), nil
		}})
	}
	return entries
}

var walk = Wanted{FileName: "random_walk.c"}

func TestNamesInDownloads(t *testing.T) {
	for name, want := range map[string]Student{
		"van_der_berg2_late_17_230_random_walk-2.c":                    {ID: "17", Name: "van_der_berg2", Late: true},
		"li_17_230_random_walk-0a1b2c3d-0000-1111-2222-333344445555.c": {ID: "17", Name: "li"},
		"LATE_anon_Xy12z_230_random_walk.c":                            {ID: "Xy12z", Late: true},
		"Zoë O_Neil_8_assignsubmission_file_random_walk.c":             {ID: "8", Name: "Zoë O_Neil"},
		"Zoë_8_assignsubmission_file/project/random_walk.c":            {ID: "8", Name: "Zoë"},
		"Week 4_walk_zoe1_attempt_2026-01-02-03-04-05_random_walk.c":   {ID: "zoe1"},
		"class/zoe/random_walk.c":                                      {ID: "zoe"},
	} {
		d, err := recognise(entriesNamed(name), "download", true, walk)
		if err != nil || len(d.submissions) != 1 {
			t.Errorf("%s: %+v, %v", name, d, err)
			continue
		}
		s := d.submissions[0]
		program, _ := s.Load(walk)
		if s.ReturnAs = ""; s.Student != want || program.Main != "random_walk.c" || program.WrongName != "" {
			t.Errorf("%s: %+v with %+v", name, s.Student, program)
		}
	}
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
	} {
		d, err := recognise(entriesNamed(strings.Fields(names)...), "late", true, walk)
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, s := range d.submissions {
			ids = append(ids, s.ID)
		}
		if slices.Sort(ids); strings.Join(ids, " ") != want {
			t.Errorf("%s: got %v, want %s", names, ids, want)
		}
	}
}

func FuzzTar(f *testing.F) {
	for _, format := range []tar.Format{tar.FormatUSTAR, tar.FormatPAX, tar.FormatGNU} {
		var out bytes.Buffer
		archive := tar.NewWriter(&out)
		archive.WriteHeader(&tar.Header{Name: strings.Repeat("folder/", 20) + "a.c", Size: 2, Format: format})
		archive.Write([]byte("hi"))
		archive.WriteHeader(&tar.Header{Name: "link", Typeflag: tar.TypeLink, Linkname: "a.c", Format: format})
		archive.Close()
		entries, err := tarEntries(bytes.NewReader(out.Bytes()), maxBytes, maxEntries)
		if err != nil || len(entries) != 2 || len(entries[0].path) != 143 || !entries[0].mode.IsRegular() || entries[1].mode.IsRegular() {
			f.Errorf("%v: %+v, %v", format, entries, err)
		}
		f.Add(out.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, _ := tarEntries(bytes.NewReader(data), 1<<20, 10)
		for _, e := range entries {
			if content, err := e.read(1 << 20); err != nil || int64(len(content)) != e.size || !bytes.Contains(data, content) {
				t.Errorf("%+v holds %q, %v", e, content, err)
			}
		}
	})
}

func FuzzNames(f *testing.F) {
	f.Add("a_1_2_x.c", "b_LATE_3_4_../../x.c")
	f.Add("A_1_assignsubmission_file_/x/y.c", "A_1_assignsubmission_onlinetext_")
	f.Add("w_u_attempt_2026-01-02-03-04-05.txt", "w_u_attempt_2026-01-02-03-04-05_x.c")
	f.Fuzz(func(t *testing.T, a, b string) {
		d, err := recognise(entriesNamed(a, b), "download", true, walk)
		if err != nil {
			return
		}
		for _, s := range d.submissions {
			program, _ := s.Load(walk)
			for name := range program.Files {
				if !filepath.IsLocal(name) || s.ID == "" || program.Files[program.Main] == nil {
					t.Errorf("student %q has the file %q, and the main one %q", s.ID, name, program.Main)
				}
			}
		}
	})
}
