package intake

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playmark/runner/internal/toolchain"
)

// renameJavaClass follows up our renaming of the main file, since Java wants a class to have the name of its file.
func (w Wanted) renameJavaClass(program *Program) {
	newName, isJava := strings.CutSuffix(path.Base(program.Main), ".java")
	original, wasRenamed := program.Names[path.Base(program.Main)]
	if !isJava || !wasRenamed {
		return
	}
	oldName := toolchain.MainJavaClass(string(program.Files[program.Main]), strings.TrimSuffix(original, ".java"))
	if oldName == "" || w.teacherNames(oldName) {
		return
	}

	for name, content := range program.Files {
		if path.Ext(name) == ".java" && slices.Contains(toolchain.JavaClasses(string(content)), newName) {
			return
		}
	}
	for name, content := range program.Files {
		if path.Ext(name) == ".java" {
			program.Files[name] = []byte(toolchain.WithNameReplaced(string(content), oldName, newName))
		}
	}
	note := fmt.Sprintf("The class %.100s was marked as %s, the name that the assignment uses.", oldName, newName)
	program.Notes = append(program.Notes, note)
}

// teacherNames says whether the suite's commands or Java files count on a class of that name.
func (w Wanted) teacherNames(class string) bool {
	for name, content := range w.Support {
		if path.Ext(name) == ".java" && slices.Contains(namesIn(toolchain.WithoutComments(string(content))), class) {
			return true
		}
	}
	return slices.Contains(strings.Fields(w.Commands), class)
}
