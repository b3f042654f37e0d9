package toolchain

import (
	"fmt"
	"path"
	"slices"
	"strconv"

	"playmark/games"
)

// A Failure is a program that does not build, through no fault of ours.
type Failure struct {
	// Reason is one sentence for the student.
	Reason string
	// Output is what the compiler printed.
	Output string
	// At is the place of the first error, if that is in one of the student's files.
	At *games.Place
}

func (f *Failure) Error() string { return f.Reason }

var (
	compileError  = games.LazyPattern(`(?m)^([^:\n]+):(\d+):(?:\d+:)? (?:fatal )?error: (.*)`)
	pythonError   = games.LazyPattern(`File "([^"\n]+)", line (\d+)\n(?: .*\n)*(?:Syntax|Indentation|Tab)Error: (.*)`)
	linkError     = games.LazyPattern("(?:undefined reference to|multiple definition of) [`'][^']*'")
	temporaryFile = games.LazyPattern(`\S*\bcc\w{6}\.\w+`)
	// fileWithFolder matches the start of a message such as "/usr/bin/ld:" or "./main.c:".
	fileWithFolder = games.LazyPattern(`(?m)(^|\s)(/\S+/|\./)([^\s:/]+:)`)
)

// NewFailure words a failed build of a program with these files of its own.
func NewFailure(outcome Outcome, files []string) *Failure {
	if outcome.Stopped != "" {
		return &Failure{Reason: "The compiler " + outcome.Stopped + "."}
	}
	output := withoutVaryingPaths(outcome.Output)

	if match := compileError().FindStringSubmatch(output); match != nil {
		return &Failure{
			Reason: fmt.Sprintf("It does not compile: %.200s.", match[3]),
			Output: output,
			At:     placeAmong(files, match[1], match[2]),
		}
	}
	if match := pythonError().FindStringSubmatch(output); match != nil {
		return &Failure{
			Reason: fmt.Sprintf("It is not valid Python: %.200s.", match[3]),
			Output: output,
			At:     placeAmong(files, match[1], match[2]),
		}
	}
	if message := linkError().FindString(output); message != "" {
		return &Failure{Reason: fmt.Sprintf("It does not link: %.200s.", message), Output: output}
	}
	return &Failure{Reason: "The build failed.", Output: output}
}

// withoutVaryingPaths takes out what differs from run to run, or from machine to machine.
func withoutVaryingPaths(output string) string {
	output = temporaryFile().ReplaceAllString(output, "program.o")
	return fileWithFolder().ReplaceAllString(output, "$1$3")
}

// placeAmong returns nil for a file that is not one of these.
func placeAmong(files []string, file, line string) *games.Place {
	file = path.Clean(file)
	if !slices.Contains(files, file) {
		return nil
	}
	number, _ := strconv.Atoi(line)
	return &games.Place{File: file, Line: number}
}
