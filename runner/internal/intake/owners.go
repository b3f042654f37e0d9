package intake

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// Outside an LMS's download, only names can tell one student's files from a class's.
var (
	programName = games.LazyPattern(`^(main|src|source|code|include|lib|tests?|prog|program|project|` +
		`hw|homework|lab|assignment|ex|exercise|untitled|walk|jumble|puzzle|swap)[ _-]?\d?$`)
	className = games.LazyPattern(
		`(?i)^(class|late|students|submissions?|downloads?|week|hw|homework|lab|assignment)([^a-z]|$)`)
)

// namesProgram says whether a file or folder is named after the assignment, and so not after a student.
func (w Wanted) namesProgram(name string) bool {
	if programName().MatchString(strings.ToLower(stem(name))) {
		return true
	}
	return w.mainName() != "" && strings.EqualFold(stem(name), stem(w.mainName()))
}

// mayHoldCode is true of a source file in the wanted language, and of an archive.
func (w Wanted) mayHoldCode(e entry) bool {
	return !e.mode.IsDir() && (w.isCandidate(e.path) || isArchive(e.path))
}

// isMistakenForCanvas spots names like hw_1_1001_alice.c, which would put a whole class under the id 1.
func (w Wanted) isMistakenForCanvas(d *download) bool {
	if d.kind != canvasKind || len(d.submissions) != 1 {
		return false
	}
	s := d.submissions[0]
	code := only(s.entries, w.mayHoldCode)
	if slices.ContainsFunc(code, func(e entry) bool { return w.namesProgram(e.path) }) {
		return false
	}
	idIsAssignmentNumber := len(s.ID) <= 2
	return len(code) > 5 || len(code) > 1 && idIsAssignmentNumber
}

// isOneProgram recognises a student's own folder: it holds one program, which is named after the assignment.
func (w Wanted) isOneProgram(entries []entry) bool {
	code := only(entries, w.mayHoldCode)
	if slices.ContainsFunc(code, func(e entry) bool { return isArchive(e.path) || e.isNested() }) {
		return false
	}
	if len(code) > 1 && w.isC() {
		code = only(code, holdsMain)
	}
	return len(code) == 1 && w.namesProgram(code[0].path)
}

// isStudentsFolder says whether the only folder in an archive is one student's, and not a wrapper round a class.
func (w Wanted) isStudentsFolder(folder listing, archiveName string) bool {
	code := only(folder.entries, w.mayHoldCode)
	tops := topNames(code)
	switch {
	case w.isOneProgram(folder.entries):
		return true
	case className().MatchString(folder.name) || len(tops) > 2:
		return false
	case slices.ContainsFunc(tops, w.namesProgram):
		return true
	}
	holdsOneFile := len(code) == 1 && !code[0].isNested()
	return holdsOneFile && folder.name != archiveName
}

func holdsMain(e entry) bool {
	if !e.mode.IsRegular() {
		return false
	}
	data, _ := e.read(maxSourceBytes) // loading the submission reports a failure
	return toolchain.HasMain(data)
}
