package intake

import "testing"

func TestAJavaClassIsRenamedWithItsFile(t *testing.T) {
	tests := []struct{ name, source, want string }{
		{
			"Checker.java",
			`class Day {} public class Checker { Checker() { say("Checker", MyChecker.x); } }`,
			`class Day {} public class Dates { Dates() { say("Checker", MyChecker.x); } }`,
		},
		{"Main.java", "class Day {} class Main {}", "class Day {} class Dates {}"},
		{"ann.java", "// the class of 2030\nclass Año {}", "// the class of 2030\nclass Dates {}"},
		{"ann.java", "public class Dates {}", "public class Dates {}"},
		{"Main.java", "public class Main {} class Dates {}", "public class Main {} class Dates {}"},
		// This one does not compile for its author either.
		{"Dates.java", "public class Checker {}", "public class Checker {}"},
	}
	wanted := Wanted{Commands: "javac Dates.java java Dates"}
	for _, test := range tests {
		program := wanted.Choose(map[string][]byte{test.name: []byte(test.source)})
		if got := string(program.Files["Dates.java"]); got != test.want {
			t.Errorf("%s: got %s", test.name, got)
		}
		if hasNote := len(program.Notes) > 0; hasNote != (test.source != test.want) {
			t.Errorf("%s: the notes are %q", test.name, program.Notes)
		}
	}
}
