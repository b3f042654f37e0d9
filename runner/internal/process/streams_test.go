package process

import (
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/scenarios"
)

const copier = `#include <stdio.h>
#include <unistd.h>
int main(int argc, char **argv) {
	FILE *in = argc > 1 ? fopen(argv[1], "r") : stdin;
	fprintf(stderr, "terminals: %d\n", isatty(0) + isatty(1));
	for (int c; (c = getc(in)) != EOF;) putchar(c);
}`

func TestStandardStreams(t *testing.T) {
	long := strings.Repeat("0123456789\n", 20_000)
	for _, level := range []backend.Level{backend.Namespaces, backend.Landlock} {
		t.Run(string(level), func(t *testing.T) {
			program := mustBuild(t, openBuilder(t, level, Config{}), oneFile("copy.c", copier))
			for _, test := range []struct {
				launch games.Launch
				want   string
			}{
				{games.Launch{Stdin: new("a\x04\x00\r\nb")}, "terminals: 0\na\x04\x00\r\nb"},
				{games.Launch{Stdin: new("")}, "terminals: 0\n"},
				{games.Launch{}, "terminals: 2\ntyped\ntyped\n"},
				{games.Launch{IgnoreStderr: true}, "typed\ntyped\n"},
				{games.Launch{Stdin: &long, IgnoreStderr: true, ExtraOutput: len(long)}, long},
				{games.Launch{Stdin: new("short"), IgnoreStderr: true}, "short"},
				{games.Launch{Stdin: new("by name"), Args: []string{"/dev/stdin"}, IgnoreStderr: true}, "by name"},
			} {
				got := mustRun(t, program, test.launch, "typed")
				if got.Screen != test.want || got.Ending != games.Exited {
					t.Errorf("the screen is %.60q (%s), want %.60q", got.Screen, got.Cause, test.want)
				}
			}
		})
	}
}

func TestAnExceptionIsACrashEvenIfStandardErrorIsIgnored(t *testing.T) {
	const script = `read line; echo "$line" >&2; exit 1`
	builder := openBuilder(t, backend.None, Config{Toolchain: scenarios.Toolchain{Command: "sh main.sh"}})
	program := mustBuild(t, builder, oneFile("main.sh", script))

	for line, want := range map[string]games.Ending{
		`Exception in thread "main" java.lang.Error`: games.Crashed,
		"no such file": games.Exited,
	} {
		got := mustRun(t, program, games.Launch{IgnoreStderr: true}, line)
		if got.Ending != want {
			t.Errorf("after %q the ending is %d, want %d", line, got.Ending, want)
		}
	}
}
