package intake

import (
	"slices"
	"strings"

	"playmark/games"
)

// Outside an LMS's download, only names can tell one student's files from a class's.
var (
	programName = games.LazyPattern(`^(main|src|source|code|include|lib|tests?|prog|program|project|hw|homework|lab|assignment|ex|exercise|untitled|walk|jumble|puzzle|swap)[ _-]?\d?$`)
	className   = games.LazyPattern(`(?i)^(class|late|students|submissions?|downloads?|week|hw|homework|lab|assignment)([^a-z]|$)`)
)

// namesProgram says whether a file or folder is named after the assignment, and so not after a student.
func (w Wanted) namesProgram(name string) bool {
	return programName().MatchString(strings.ToLower(stem(name))) || w.mainName() != "" && strings.EqualFold(stem(name), stem(w.mainName()))
}

func (w Wanted) codeIn(entries []entry) []entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.mode.IsDir() || !w.isCandidate(e.path) && !isArchive(e.path) })
}

// isMistakenForCanvas spots names like hw_1_1001_alice.c, which would put a whole class under the id 1.
func (w Wanted) isMistakenForCanvas(d *download) bool {
	if d.kind != canvasKind || len(d.submissions) != 1 {
		return false
	}
	s := d.submissions[0]
	code := w.codeIn(s.entries)
	return (len(code) > 1 && len(s.ID) <= 2 || len(code) > 5) && !slices.ContainsFunc(code, func(e entry) bool { return w.namesProgram(e.path) })
}

// isOneProgram recognises a student's own folder: it holds one program, which is named after the assignment.
func (w Wanted) isOneProgram(entries []entry) bool {
	code := w.codeIn(entries)
	if slices.ContainsFunc(code, func(e entry) bool { return isArchive(e.path) || strings.Contains(e.path, "/") }) {
		return false
	}
	if len(code) > 1 && w.Commands == "" {
		code = slices.DeleteFunc(code, func(e entry) bool { return !holdsMain(e) })
	}
	return len(code) == 1 && w.namesProgram(code[0].path)
}

// isStudentsFolder says whether the only folder in an archive is one student's, and not a wrapper round a class.
func (w Wanted) isStudentsFolder(folder, archive string, inner []entry) bool {
	code := w.codeIn(inner)
	switch tops := topNames(code); {
	case w.isOneProgram(inner):
		return true
	case className().MatchString(folder) || len(tops) > 2:
		return false
	case slices.ContainsFunc(tops, w.namesProgram):
		return true
	}
	return len(code) == 1 && code[0].path == topName(code[0]) && folder != archive
}

func holdsMain(e entry) bool {
	if !e.mode.IsRegular() {
		return false
	}
	data, _ := e.read(maxSourceBytes) // loading the submission reports a failure
	return hasMain(data)
}
