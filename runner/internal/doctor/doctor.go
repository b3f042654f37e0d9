// Package doctor finds out whether this machine can mark programs, by building and running one as marking would.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"playmark/games"
	"playmark/runner/internal/process"
)

// faultyProgram echoes a character, and reads past a block, which only the sanitizers notice.
const faultyProgram = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
	char *block = (char *)calloc(1, 1);
	printf("%c", getchar());
	return block[1] & 0;
}
`

// languages are in the order of the provenance's compilers.
var languages = []struct{ name, file string }{{"C", "doctor.c"}, {"C++", "doctor.cpp"}}

// Run returns a row of name and state for each part. The error says why this machine cannot grade.
func Run(ctx context.Context) (rows [][]string, problem error) {
	builder, problem := process.Open(process.Config{})
	if problem != nil {
		// Say as much as can be said without isolation.
		unisolated, err := process.Open(process.Config{NoSandbox: true})
		if err != nil {
			return nil, problem
		}
		builder = unisolated
	}
	defer builder.Close()
	problem = cmp.Or(problem, process.CheckIsolationForClass())

	rows = append(isolationRows(builder.Provenance), backendRows(builder)...)
	compilers := builder.Provenance.Compilers
	for i, language := range languages {
		if i >= len(compilers) {
			rows = append(rows, []string{language.name, "no compiler; install g++"})
			continue
		}
		sanitizers, err := trySanitizers(ctx, builder, language.file)
		rows = append(rows, []string{language.name, compilers[i].Version})
		rows = append(rows, []string{language.name + " sanitizers", sanitizers})
		problem = cmp.Or(problem, err)
	}
	return rows, problem
}

func isolationRows(p process.Provenance) [][]string {
	levels := append([]string{string(p.Isolation)}, p.Refused...)
	user := "your user"
	if p.SeparateUser {
		user = "a user of their own"
	}
	return [][]string{
		{"isolation", strings.Join(levels, "; refused: ")},
		{"programs run as", user},
	}
}

func backendRows(builder *process.Builder) [][]string {
	p := builder.Provenance
	backend := cmp.Or(p.Backend, "linux")
	if p.WhyBackend != "" {
		backend += "; linux refused: " + p.WhyBackend
	}
	typing := "when a program reads"
	if !builder.SeesReads() {
		typing = "when a program falls silent, since this system does not show reads"
	}
	return [][]string{{"back end", backend}, {"lines are typed", typing}}
}

func trySanitizers(ctx context.Context, builder *process.Builder, file string) (state string, err error) {
	files := process.Files{Content: map[string][]byte{file: []byte(faultyProgram)}, Main: file}
	program, err := builder.Build(ctx, files)
	if err != nil {
		return "not tried", fmt.Errorf("a test program does not build: %v", err)
	}
	defer program.Close()
	run := func(sanitized bool) (games.Transcript, error) {
		return program.Run(games.Launch{Patience: games.Patient, Sanitized: sanitized}, games.Typing([]string{"x"}))
	}

	plain, err := run(false)
	if err != nil || plain.Screen != "x\nx" {
		return "not tried", errors.Join(errors.New("a test program does not run as it should"), err)
	}
	sanitized, err := run(true)
	if sanitized.Memory == nil {
		return "not working, so memory goes unchecked; " + sanitizerAdvice(), err
	}
	return "ASan and UBSan work", err
}

func sanitizerAdvice() string {
	if process.AddressSpaceIsLimited() {
		return "lift the limit of ulimit -v"
	}
	return "install libasan and libubsan"
}
