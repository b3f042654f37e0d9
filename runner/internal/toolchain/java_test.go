package toolchain

import (
	"maps"
	"testing"
)

func TestJavaClassesLeaveTheirPackages(t *testing.T) {
	files := map[string]string{
		"src/uni/lab/Main.java": "/* Ann */ package\nuni.lab;\nimport uni.util.*;\nnew uni.util.Box(\"(uni.lab.Main\");",
		"src/uni/util/Box.java": "package uni.util; // the package uni.old;",
		"src/notes.txt":         "package uni.lab;",
	}
	want := map[string]string{
		"Main.java":     "/* Ann */ \n\n\nnew Box(\"(uni.lab.Main\");",
		"Box.java":      "  // the package uni.old;",
		"src/notes.txt": "package uni.lab;",
	}
	if got := WithoutJavaPackages(files, "javac *.java\njava Main"); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}

	for _, teachers := range []string{"java -cp src uni.lab.Main", "javac src/uni/lab/*.java", "package uni.lab;"} {
		if got := WithoutJavaPackages(files, teachers); !maps.Equal(got, files) {
			t.Errorf("the teacher wrote %q, but got %q", teachers, got)
		}
	}
}
