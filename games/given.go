package games

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// DescribeGiven says with what arguments and files a program was started, for [Finding.Given].
func DescribeGiven(args []string, files map[string]string) string {
	var parts []string
	if len(args) > 0 {
		parts = append(parts, fmt.Sprintf("the arguments %.300s", ShellWords(args...)))
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		parts = append(parts, fmt.Sprintf("%s, which starts %.80q", name, files[name]))
	}
	return strings.Join(parts, "; ")
}
