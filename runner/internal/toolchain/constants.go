package toolchain

import (
	"slices"
	"strconv"
	"strings"
)

// Macros returns the definition of each macro at the end of the program's files.
func (b *Build) Macros(shell Shell) (map[string]string, error) {
	r := b.recipe
	command := slices.Concat([]string{r.compiler().Path, "-E", "-dM", "-w"}, r.preprocessing(shell.Shared()), r.toolchain.suiteFlags(r.cxx))
	macros := map[string]string{}
	for _, unit := range r.units() {
		if _, err := shell.Run(r.files, append(command, unit, "-o", "playmark-macros")...); err != nil {
			return nil, err
		}
		listings, err := shell.Products("playmark-macros")
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(slices.Concat(listings...))) {
			name, definition, _ := strings.Cut(strings.TrimPrefix(line, "#define "), " ")
			macros[name] = strings.TrimSpace(definition)
		}
	}
	return macros, nil
}

// Constant returns the value of a name that stands, perhaps through other names, for one integer.
func (s *Structure) Constant(name string, macros map[string]string) (int64, bool) {
	for range 8 {
		name = strings.Trim(name, "() ")
		if value, err := strconv.ParseInt(strings.ReplaceAll(name, " ", ""), 0, 64); err == nil {
			return value, true
		}
		if char, err := strconv.Unquote(name); err == nil && name[0] == '\'' && len(char) == 1 {
			return int64(char[0]), true
		}
		definition, isMacro := macros[name]
		if !isMacro || definition == name {
			break
		}
		name = definition
	}
	if value, known := map[string]int64{"false": 0, "true": 1}[name]; known {
		return value, true
	}
	value, known := s.constants[name]
	return value, known
}
