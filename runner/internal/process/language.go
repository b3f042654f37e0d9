package process

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

// A language that a suite's command runs may bring a machine of its own, which takes time to start and keeps garbage
// for as long as it thinks that there is room. Neither is the student's doing.
type language struct {
	extensions []string
	// startUp is the least CPU time that a run is given.
	startUp time.Duration

	// heapVariable tells the machine the memory limit, which stands for %d, in MiB.
	heapVariable string
	// ownHeapOption, in the suite's command, means that the teacher has sized the heap.
	ownHeapOption string
	// announcesVariable is set if the machine prints that it has seen heapVariable.
	announcesVariable bool
	// overhead is what the machine may use beside its heap, in bytes.
	overhead int64
	// heapIsFull is what it says when it gives up at the limit.
	heapIsFull string
}

var languages = []language{
	{
		extensions: []string{".java", ".class", ".jar", ".kt", ".scala"},
		startUp:    400 * time.Millisecond,
		// A small young generation keeps short-lived garbage small, and leaves room for one large array.
		heapVariable:      "JAVA_TOOL_OPTIONS=-Xmx%dm -XX:NewRatio=8",
		ownHeapOption:     "-Xm",
		announcesVariable: true,
		overhead:          128 * mib,
		heapIsFull:        "java.lang.OutOfMemoryError: Java heap space",
	},
	{
		extensions:    []string{".js", ".mjs", ".ts"},
		startUp:       200 * time.Millisecond,
		heapVariable:  "NODE_OPTIONS=--max-old-space-size=%d",
		ownHeapOption: "--max-old-space-size",
		overhead:      128 * mib,
		heapIsFull:    "JavaScript heap out of memory",
	},
	{extensions: []string{".go"}, heapVariable: "GOMEMLIMIT=%dMiB", ownHeapOption: "GOMEMLIMIT", overhead: 32 * mib},
}

var otherInterpreter = language{startUp: 80 * time.Millisecond}

// languageOf goes by the names of a program's files, and by the suite's command that runs it.
func languageOf(files map[string]string, command string) language {
	for _, candidate := range languages {
		for name := range files {
			if !slices.Contains(candidate.extensions, path.Ext(name)) {
				continue
			}
			if strings.Contains(command, candidate.ownHeapOption) {
				candidate.heapVariable = ""
			}
			return candidate
		}
	}
	return otherInterpreter
}

// heapSetting returns the variable for a memory limit in bytes, and what the machine will print about it.
func (l language) heapSetting(limit int64) (env []string, notice string) {
	if l.heapVariable == "" {
		return nil, ""
	}
	variable := fmt.Sprintf(l.heapVariable, limit/mib)
	if l.announcesVariable {
		notice = "Picked up " + strings.Replace(variable, "=", ": ", 1) + "\n"
	}
	return []string{variable}, notice
}

func (l language) ranOutOfHeap(lastWords string) bool {
	return l.heapIsFull != "" && strings.Contains(lastWords, l.heapIsFull)
}
