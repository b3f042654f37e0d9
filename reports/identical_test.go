package reports

import "testing"

func TestIdenticalWork(t *testing.T) {
	type files = map[string]string
	for name, c := range map[string]struct {
		first, second files
		isIdentical   bool
	}{
		"spacing and comments": {files{"a.c": "int a; // mine"}, files{"b.c": "/* my\nown */ int\n\ta;"}, true},
		"Python's comments":    {files{"a.py": "print(1) # mine"}, files{"a.py": "print(1)"}, true},
		"files in other order": {files{"a.c": "x;", "b.c": "y;"}, files{"a.c": "y;", "b.c": "x;"}, true},
		"another name":         {files{"a.c": "int a;"}, files{"a.c": "int b;"}, false},
		"slashes in a string":  {files{"a.c": `puts("//a");`}, files{"a.c": `puts("//b");`}, false},
		"a hash in C":          {files{"a.c": "#define N 1"}, files{"a.c": "#define N 2"}, false},
		"no code at all":       {files{"a.c": "// to do"}, files{"a.c": ""}, false},
	} {
		class := Results{Submissions: []*Submission{{ID: "ann", Sources: c.first}, {ID: "bo", Sources: c.second}}}
		sets := class.Identical()
		if (len(sets) == 1) != c.isIdentical {
			t.Errorf("%s: got %v", name, sets)
		}
	}
}
