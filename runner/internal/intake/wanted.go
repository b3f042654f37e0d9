package intake

import (
	"path"
	"strings"

	"playmark/runner/internal/toolchain"
)

// Wanted says what kind of program a suite looks for.
type Wanted struct {
	// FileName is the name that the main file must have, if any.
	FileName string
	// Commands holds the suite's own build and start commands. Without them, the program is C or C++.
	Commands string
}

// isC says whether playmark builds the program itself, from C or C++.
func (w Wanted) isC() bool {
	return w.Commands == ""
}

// mainName returns the name of the main file, from the suite or else from its commands. It may be empty.
func (w Wanted) mainName() string {
	if w.FileName != "" {
		return w.FileName
	}
	for word := range strings.FieldsSeq(w.Commands) {
		word = strings.Trim(word, `"';`)
		isExpanded := strings.ContainsAny(word, "*$")
		if isCode(word) && !isExpanded && !path.IsAbs(word) {
			return path.Base(word)
		}
	}
	return ""
}

// isCandidate says whether a file of that name could be the main one.
func (w Wanted) isCandidate(name string) bool {
	name = mended(name)
	switch {
	case w.isC():
		return toolchain.IsSource(name)
	case w.mainName() != "":
		return path.Ext(name) == path.Ext(w.mainName())
	}
	return isCode(name) && !toolchain.IsHeader(name)
}
