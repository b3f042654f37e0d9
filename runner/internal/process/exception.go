package process

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// An exception is one at which an interpreter gave up, as it reports that at the end of a run.
type exception struct {
	// summary is its name, and the first line of its message.
	summary string
	// start is the offset of the report.
	start int
	// file and line say where the program's own code met it.
	file string
	line int
}

var (
	// Python lists the calls, and then names the exception. Its message may have more lines.
	pythonReport = games.LazyPattern(`(?:Traceback \(most recent call last\):\n)?` +
		`(?:  File "([^\n]*)", line (\d+).*\n(?: .*\n)*?)+(\w.*)\n`)
	// Java names it first, and lists the calls of its own library before those of the program.
	javaReport = games.LazyPattern(`Exception in thread "[^"\n]*" (.*)` +
		`(?:(?:\n\tat java\..*)*\n\tat .*\((.*):(\d+)\))?`)
)

// uncaughtException takes the last words of a run that failed.
func uncaughtException(lastWords string, sources map[string]string) (exception, bool) {
	if match := javaReport().FindStringSubmatchIndex(lastWords); match != nil {
		return exceptionAt(lastWords, match, 1, 2, 3), true
	}

	reports := pythonReport().FindAllStringSubmatchIndex(lastWords, -1)
	if reports == nil {
		return exception{}, false
	}
	last := reports[len(reports)-1] // those before it are its causes

	isLastOutput := last[1] == len(lastWords)
	return exceptionAt(lastWords, last, 3, 1, 2), isLastOutput || !mayPrintTraceback(sources)
}

var tracebackPrinting = games.LazyPattern(`\btraceback\b|\.exception\(|\bexc_info\b`)

// mayPrintTraceback says whether the lines after an exception's name could be those of a program that has caught it.
func mayPrintTraceback(sources map[string]string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(sources)), tracebackPrinting().MatchString)
}

// exceptionAt takes the numbers of a match's groups.
func exceptionAt(text string, match []int, summary, file, line int) exception {
	group := func(n int) string { return text[max(match[2*n], 0):max(match[2*n+1], 0)] }
	number, _ := strconv.Atoi(group(line))
	return exception{summary: group(summary), start: match[0], file: group(file), line: number}
}

func (e exception) isEndOfInput() bool {
	return strings.HasPrefix(e.summary, "EOFError") || e.summary == "java.util.NoSuchElementException: No line found"
}

const (
	pythonRead = `input\((?:"[^"]*"|'[^']*'|[^()"']|\([^()]*\))*\)`
	javaRead   = `(?:[\w.]+|new [\w.]+\(System\.in\))\.nextLine\(\)`
)

var (
	// unusedLine is a statement that reads a line and does nothing with it, or ends the program with it.
	unusedLine = games.LazyPattern(`(?:^|[:;{])\s*` +
		`(?:` + pythonRead + `|(?:sys\.exit|exit|quit)\(` + pythonRead + `\)|` + javaRead + `)` +
		`[\s;}]*(?:(?:#|//).*)?$`)
	keptLine = games.LazyPattern(`^\s*(?:(?:String|var) +)?(\w+) *= *(?:input\(|[\w.]+\.nextLine\(\);)`)
)

// onlyHeldWindowOpen says whether the input ended at a read whose line the program has no use for.
// At the same point getchar returns, and nobody is the wiser.
func (e exception) onlyHeldWindowOpen(sources map[string]string) bool {
	source := sources[strings.TrimPrefix(e.file, "./")]
	lines := strings.Split(source, "\n")
	if !e.isEndOfInput() || e.line < 1 || e.line > len(lines) {
		return false
	}

	statement := strings.TrimSpace(lines[e.line-1])
	kept := keptLine().FindStringSubmatch(statement)
	if kept == nil {
		return unusedLine().MatchString(statement)
	}
	variable := regexp.MustCompile(`\b` + kept[1] + `\b`)
	return len(variable.FindAllStringIndex(quoted().ReplaceAllString(source, ""), 2)) == 1
}

var quoted = games.LazyPattern(`"[^"\n{]*"|'[^'\n{]*'`)
