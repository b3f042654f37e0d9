package toolchain

import (
	"reflect"
	"testing"

	"playmark/games"
)

func TestFailureIsWordedFromTheCompilersOutput(t *testing.T) {
	files := []string{"walk.c"}
	tests := map[string]struct {
		outcome Outcome
		want    Failure
	}{
		"the first error, with its place": {
			Outcome{Output: "./walk.c:2:1: warning: odd\n./walk.c:7:3: error: no ';'\n./walk.c:9:1: error: more\n"},
			Failure{
				Reason: "It does not compile: no ';'.",
				Output: "walk.c:2:1: warning: odd\nwalk.c:7:3: error: no ';'\nwalk.c:9:1: error: more\n",
				At:     &games.Place{File: "walk.c", Line: 7},
			},
		},
		"an error in a system header has no place": {
			Outcome{Output: "/usr/include/stdio.h:12: fatal error: clash\n"},
			Failure{Reason: "It does not compile: clash.", Output: "stdio.h:12: fatal error: clash\n"},
		},
		"a link error, without the temporary file's name": {
			Outcome{Output: "/usr/bin/ld: ./ccAb12Cd.o: undefined reference to `step'\n"},
			Failure{
				Reason: "It does not link: undefined reference to `step'.",
				Output: "ld: program.o: undefined reference to `step'\n",
			},
		},
		"a limit, without the output so far": {
			Outcome{Output: "walk.c:1:1: error: x\n", Stopped: "needed more than 2048 MiB of memory"},
			Failure{Reason: "The compiler needed more than 2048 MiB of memory."},
		},
		"anything else": {
			Outcome{Output: "make: no rule\n"},
			Failure{Reason: "The build failed.", Output: "make: no rule\n"},
		},
	}
	for name, test := range tests {
		got := NewFailure(test.outcome, files)
		if !reflect.DeepEqual(*got, test.want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, *got, test.want)
		}
	}
}
