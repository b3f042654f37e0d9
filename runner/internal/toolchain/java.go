package toolchain

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"playmark/games"
)

var javaPackageLine = games.LazyPattern(`\bpackage(\s+)([\pL\pN_$.]+)(\s*);`)

// WithoutJavaPackages moves a student's classes out of the packages that an IDE put them in, and keeps their lines.
// It changes nothing if the teacher's text, which is the commands and the support files, names one of those packages.
func WithoutJavaPackages(files map[string]string, teachersText string) map[string]string {
	packages := javaPackages(files)
	if len(packages) == 0 {
		return files
	}
	anyPackage := "(?:" + strings.Join(packages, "|") + ")"
	use := regexp.MustCompile(`package\s+` + anyPackage + `\s*;|(?:^|[\s/])` + anyPackage + `[./][\p{Lu}*]`)
	if use.MatchString(teachersText) {
		return files
	}

	ownImport := regexp.MustCompile(`\bimport[ \t]+` + anyPackage + `\.(?:\*|[\pL\pN_$]+)[ \t]*;`)
	qualifier := regexp.MustCompile(`([(<,]|new\s|(?m:^)[ \t]*|=\s*)` + anyPackage + `\.(\p{Lu}\p{Ll})`)
	moved := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text := files[name]
		if path.Ext(name) != ".java" || javaPackageOf(text) == "" && path.Dir(name) != "." {
			moved[name] = text
			continue
		}
		if _, isTaken := moved[path.Base(name)]; isTaken && path.Dir(name) != "." {
			continue
		}
		text = replaceInCode(text, javaPackageLine(), "$1$3")
		text = replaceInCode(text, ownImport, "")
		moved[path.Base(name)] = replaceInCode(text, qualifier, "$1$2")
	}
	return moved
}

// javaPackages returns a pattern for each package that the files declare, as a name or as folders.
func javaPackages(files map[string]string) []string {
	var patterns []string
	for name, text := range files {
		if path.Ext(name) != ".java" {
			continue
		}
		if declared := javaPackageOf(text); declared != "" {
			patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(declared), `\.`, `[./]`))
		}
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

func javaPackageOf(source string) string {
	match := javaPackageLine().FindStringSubmatch(masked(source))
	if match == nil {
		return ""
	}
	return match[2]
}

var (
	javaClass       = games.LazyPattern(`\bclass\s+([\pL\pN_$]+)`)
	publicJavaClass = games.LazyPattern(`\bpublic\s+(?:final\s+|abstract\s+)?class\s+([\pL\pN_$]+)`)
	javaName        = games.LazyPattern(`[\pL\pN_$]+`)
)

// JavaClasses returns the names of the classes that a source declares.
func JavaClasses(source string) []string {
	var names []string
	for _, match := range javaClass().FindAllStringSubmatch(masked(source), -1) {
		names = append(names, match[1])
	}
	return names
}

// MainJavaClass returns the class that a source stands for, given the stem of its file's name. It is "" if in doubt.
func MainJavaClass(source, stem string) string {
	classes := JavaClasses(source)
	public := publicJavaClass().FindStringSubmatch(masked(source))
	switch {
	case slices.Contains(classes, stem):
		return stem
	case public != nil:
		return public[1]
	case len(classes) == 1:
		return classes[0]
	default:
		return ""
	}
}

// WithNameReplaced renames something throughout a Java source, but not in its texts and comments.
func WithNameReplaced(source, oldName, newName string) string {
	var renamed strings.Builder
	done := 0
	for _, at := range javaName().FindAllStringIndex(masked(source), -1) {
		if source[at[0]:at[1]] == oldName {
			renamed.WriteString(source[done:at[0]] + newName)
			done = at[1]
		}
	}
	return renamed.String() + source[done:]
}
