package hosts

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/scenarios"
)

// A tool is a program that a suite may need, with the packages that bring it.
type tool struct {
	// programs are the words of a command that call for it. The first shows whether it is installed.
	programs []string
	// apt is for Ubuntu and Debian, and dnf for Fedora and Rocky. Of packages with | between them, one is enough.
	apt, dnf string
}

// gccTool is always needed: it also builds the library that gives programs in any language their clock.
var gccTool = tool{[]string{"g++"}, "gcc g++", "gcc gcc-c++ libasan libubsan"}

var tools = []tool{
	{[]string{"make"}, "make", "make"},
	{[]string{"cmake"}, "cmake make", "cmake make"},
	{[]string{"clang", "clang++"}, "clang libclang-rt-dev|clang", "clang compiler-rt"},
	{[]string{"python3"}, "python3", "python3"},
	{[]string{"python"}, "python-is-python3", "python-unversioned-command|python3"},
	{[]string{"javac", "java"}, "default-jdk-headless", "java-21-openjdk-devel|java-devel|java-latest-openjdk-devel"},
	{[]string{"node"}, "nodejs", "nodejs"},
	{[]string{"ruby"}, "ruby", "ruby"},
	{[]string{"perl"}, "perl", "perl"},
	{[]string{"php"}, "php-cli", "php-cli"},
	{[]string{"go"}, "golang-go", "golang"},
	{[]string{"rustc"}, "rustc", "rust"},
	{[]string{"ghc", "runghc"}, "ghc", "ghc"},
	{[]string{"gfortran"}, "gfortran", "gcc-gfortran"},
	{[]string{"Rscript"}, "r-base-core", "R-core"},
}

// versionedCompiler matches a name such as gcc-13, which is also that of its package on Ubuntu and Debian.
var versionedCompiler = games.LazyPattern(`^(gcc|g\+\+|clang|clang\+\+)-(\d+)$`)

const setupStart = `#!/bin/sh
set -eu

# install_packages takes names. Of several with | between them, it installs the first that this system has.
install_packages() {
  for choices in "$@"; do
    for package in $(echo "$choices" | tr '|' ' '); do
      $installer "$package" && continue 2
    done
    echo "cannot install $choices" >&2
    exit 1
  done
}

# need PROGRAM APT-PACKAGES DNF-PACKAGES
need() {
  if [ -z "$3" ] && [ "$family" = dnf ]; then
    command -v "$1" >/dev/null || { echo "this system has no package for $1" >&2; exit 1; }
  elif [ "$family" = dnf ]; then
    install_packages $3 # even if the program is there, since the sanitizers are packaged apart
  elif ! command -v "$1" >/dev/null; then
    [ -n "${updated:-}" ] || apt-get update -qq
    updated=yes
    install_packages $2
  fi
}

export DEBIAN_FRONTEND=noninteractive
family=apt
installer='apt-get install -y -qq'
if ! command -v apt-get >/dev/null; then
  for manager in yum microdnf dnf; do
    if command -v $manager >/dev/null; then
      family=dnf
      installer="$manager install -y"
    fi
  done
fi

`

// setupScript installs what a suite's programs are built, run and judged with.
func setupScript(file *scenarios.File) string {
	var script strings.Builder
	script.WriteString(setupStart)
	for _, t := range neededTools(file) {
		fmt.Fprintf(&script, "need %s\n", games.ShellWords(t.programs[0], t.apt, t.dnf))
	}
	return script.String()
}

func neededTools(file *scenarios.File) []tool {
	needed := []tool{gccTool}
	words := wordsOfCommands(file)
	for _, t := range tools {
		if slices.ContainsFunc(t.programs, func(program string) bool { return slices.Contains(words, program) }) {
			needed = append(needed, t)
		}
	}

	for _, word := range words {
		match := versionedCompiler().FindStringSubmatch(word)
		switch {
		case match == nil:
		case strings.HasPrefix(word, "clang"):
			packages := fmt.Sprintf("clang-%[1]s libclang-rt-%[1]s-dev|clang-%[1]s", match[2])
			needed = append(needed, tool{programs: []string{word}, apt: packages})
		default:
			needed = append(needed, tool{programs: []string{word}, apt: word})
		}
	}
	return needed
}

// wordsOfCommands returns the last names of the words in a suite's commands, and in the scripts that they may start.
func wordsOfCommands(file *scenarios.File) []string {
	var texts []string
	for _, s := range file.Suites {
		texts = append(texts, s.Toolchain.C, s.Toolchain.CXX, s.Toolchain.Build, s.Toolchain.Command, s.Checker)
		if s.Toolchain.Command == "" && len(s.Toolchain.Calls) > 0 {
			texts = append(texts, "python3") // the functions may be those of a Python module
		}
	}
	companions, _ := file.Companions() // packing the suite has read them already
	for name, content := range companions {
		texts = append(texts, commandsIn(name, string(content)))
	}

	endsWord := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`;&|()"'=@`, r) }
	words := strings.FieldsFunc(strings.Join(texts, " "), endsWord)
	for i, word := range words {
		words[i] = path.Base(word)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

var scriptComment = games.LazyPattern(`(?m)#.*`)

// commandsIn returns what a Makefile or a shell script says, and the line that names any script's interpreter.
func commandsIn(name, content string) string {
	interpreter := ""
	if strings.HasPrefix(content, "#!") {
		interpreter, _, _ = strings.Cut(content, "\n")
	}
	if strings.EqualFold(path.Base(name), "Makefile") || path.Ext(name) == ".sh" {
		return interpreter + " " + scriptComment().ReplaceAllString(content, "")
	}
	return interpreter
}
