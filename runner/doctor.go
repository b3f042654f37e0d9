package runner

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"playmark/games"
	"playmark/runner/internal/process"
)

const doctorProgram = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
	char *block = (char *)calloc(1, 1);
	printf("%c", getchar());
	return block[1] & 0;
}
`

// Doctor builds and runs a program as grading would, and returns a row of name and state for each part.
// The error says why this machine cannot grade.
func Doctor(ctx context.Context) (rows [][]string, err error) {
	workshop, err := process.Open(process.Config{})
	if err != nil {
		// Say as much as can be said without isolation.
		var second error
		if workshop, second = process.Open(process.Config{NoSandbox: true}); second != nil {
			return nil, err
		}
	}
	defer workshop.Close()
	p := workshop.Provenance
	rows = [][]string{{"isolation", strings.Join(append([]string{string(p.Isolation)}, p.Refused...), "; refused: ")}}
	rows = append(rows, []string{"programs run as", map[bool]string{true: "a user of their own", false: "your user"}[p.SeparateUser]})
	for i, language := range []struct{ name, file string }{{"C", "doctor.c"}, {"C++", "doctor.cpp"}} {
		if i >= len(p.Compilers) {
			rows = append(rows, []string{language.name, "no compiler; install g++"})
			continue
		}
		sanitizers, failure := trySanitizers(ctx, workshop, language.file)
		rows = append(rows, []string{language.name, p.Compilers[i].Version}, []string{language.name + " sanitizers", sanitizers})
		err = cmp.Or(err, failure)
	}
	return rows, err
}

func trySanitizers(ctx context.Context, workshop *process.Workshop, file string) (string, error) {
	program, err := workshop.Build(ctx, process.Files{Content: map[string][]byte{file: []byte(doctorProgram)}, Main: file})
	if err != nil {
		return "not tried", errors.New("a test program does not build: " + err.Error())
	}
	defer program.Close()
	if t, err := program.Run(games.Launch{Patience: games.Patient}, games.Typing([]string{"x"})); err != nil || t.Screen != "x\nx" {
		return "not tried", errors.Join(errors.New("a test program does not run as it should"), err)
	}
	t, err := program.Run(games.Launch{Patience: games.Patient, Sanitized: true}, games.Typing([]string{"x"}))
	if t.Memory == nil {
		return "not working, so memory goes unchecked; install libasan and libubsan", err
	}
	return "ASan and UBSan work", err
}
