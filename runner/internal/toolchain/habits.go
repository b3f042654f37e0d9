package toolchain

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"playmark/games"
	"playmark/games/textfile"
)

// Text returns a source file as the compiler can read it, with the same lines.
func Text(data []byte) string {
	if encoding := textfile.Detect(data); !encoding.Bare() {
		data, _ = io.ReadAll(encoding.NewReader(bytes.NewReader(data)))
	}
	return strings.TrimSuffix(string(data), "\x1a")
}

var (
	commentOrLiteral = games.LazyPattern(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	voidMain         = games.LazyPattern(`\bvoid(\s+main\s*\()`)
	windowsHeader    = games.LazyPattern(`(?i)#\s*include\s*[<"]((?:conio|windows|dos|process|io|stdafx|pch|tchar)\.h)`)
	windowsCall      = games.LazyPattern(`\b(_?getche?|_?kbhit|clrscr|gotoxy|Sleep|_?stricmp|strcmpi|strupr|strlwr)\s*\(`)
	secureCall       = games.LazyPattern(`\b((?:[fs]?scanf|f?printf|fopen|strcpy|strcat)_s)\s*\(`)
	consoleCommand   = games.LazyPattern(`(?i)\bsystem\s*\(\s*"(pause|cls|color)`)
)

// WithoutComments blanks the comments of a source, and keeps its lines.
func WithoutComments(text string) string {
	return commentOrLiteral().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '/' {
			return " " + strings.Repeat("\n", strings.Count(match, "\n"))
		}
		return match
	})
}

// habits is what a program takes from other compilers.
type habits struct {
	// names lists them as the source spells them.
	names                      []string
	voidMain, library, secured bool
}

func findHabits(files map[string]string) (h habits) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		code := files[name]
		if !IsSource(name) && !IsHeader(name) {
			continue
		}
		code = WithoutComments(code)
		all := func(pattern *regexp.Regexp, format func(string) string) (found bool) {
			for _, match := range pattern.FindAllStringSubmatch(code, -1) {
				if name := format(match[1]); !slices.Contains(h.names, name) {
					h.names = append(h.names, name)
				}
				found = true
			}
			return found
		}
		asIs := func(name string) string { return name }
		h.voidMain = all(voidMain(), func(string) string { return "void main" }) || h.voidMain
		h.secured = all(secureCall(), asIs) || h.secured
		h.library = all(windowsHeader(), asIs) || h.secured || windowsCall().MatchString(code) || h.library
		all(consoleCommand(), func(command string) string { return `system("` + command + `")` })
	}
	return h
}

// asIntMain keeps every column where it was.
func asIntMain(text string) string { return voidMain().ReplaceAllString(text, " int$1") }

// withoutTrailBackslashes undoes a trap of Shift-JIS, Big5 and GBK, where the second byte of a character
// can be a backslash. In Latin-1 such a backslash is real, so unless everywhere is set it is changed only
// at the end of a // comment, where it would swallow the next line.
func withoutTrailBackslashes(text string, everywhere bool) string {
	if utf8.ValidString(text) {
		return text
	}
	out := []byte(text)
	for i := 1; i < len(out); i++ {
		if out[i] != '\\' || out[i-1] < utf8.RuneSelf {
			continue
		}
		inComment := strings.Contains(text[strings.LastIndexByte(text[:i], '\n')+1:i], "//")
		if everywhere || inComment && strings.HasPrefix(strings.TrimLeft(text[i+1:], "\r "), "\n") {
			out[i] = '?'
		}
	}
	return string(out)
}

func (t *Toolchain) buildHabits() error {
	var err error
	for name, copies := range map[string][]string{
		"conio.h":   {"conio.h", "Conio.h", "CONIO.H"},
		"windows.h": {"windows.h", "Windows.h", "WINDOWS.H"},
		"secure.h":  {"playmark-secure.h"},
		"habits.c":  {"habits.c"},
	} {
		for _, as := range copies {
			err = cmp.Or(err, t.unpack(name, "habits/"+as))
		}
	}
	for _, name := range []string{"dos.h", "process.h", "io.h", "stdafx.h", "pch.h", "tchar.h"} {
		err = cmp.Or(err, t.writeShared("habits/"+name, []byte("#include <stdio.h>\n#include <stdlib.h>\n")))
	}
	if err == nil {
		_, err = trusted(t.shared, t.C.Path, "-c", "-w", "-std=gnu11", "-fPIC", "habits/habits.c", "-o", "habits.o")
	}
	return cmp.Or(err, t.publish())
}
