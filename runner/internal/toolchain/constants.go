package toolchain

import (
	"slices"
	"strconv"
	"strings"
)

// Macros returns the definition of each macro at the end of the program's files.
func (b *Build) Macros(shell Shell) (map[string]string, error) {
	macros := map[string]string{}
	for _, unit := range b.recipe.units() {
		listing, err := b.recipe.listMacros(shell, unit)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listing) {
			name, definition, _ := strings.Cut(strings.TrimPrefix(line, "#define "), " ")
			macros[name] = strings.TrimSpace(definition)
		}
	}
	return macros, nil
}

// listMacros returns a #define line for each macro at the end of a unit.
func (r recipe) listMacros(shell Shell, unit string) (string, error) {
	const listingName = "playmark-macros"
	command := slices.Concat(
		[]string{r.compiler().Path, "-E", "-dM", "-w"},
		r.includeFlags(shell.SharedPath()),
		r.dialectFlags(),
		r.toolchain.suiteFlags(r.language),
		[]string{unit, "-o", listingName},
	)
	if _, err := shell.Run(r.allFiles(), command...); err != nil {
		return "", err
	}

	listings, err := shell.Products(listingName)
	return string(slices.Concat(listings...)), err
}

// maxMacroDepth ends the expansion of macros that name each other.
const maxMacroDepth = 8

// Constant returns the value of a name that stands, perhaps through other names, for one integer.
func (s *Structure) Constant(name string, macros map[string]string) (int64, bool) {
	for range maxMacroDepth {
		name = strings.Trim(name, "() ")
		if value, ok := literalValue(name); ok {
			return value, true
		}

		definition, isMacro := macros[name]
		if !isMacro || definition == name {
			break
		}
		name = definition
	}

	switch name {
	case "false":
		return 0, true
	case "true":
		return 1, true
	}
	value, known := s.constants[name]
	return value, known
}

// literalValue reads an integer such as -0x10, or a character such as 'A'.
func literalValue(text string) (int64, bool) {
	number, err := strconv.ParseInt(strings.ReplaceAll(text, " ", ""), 0, 64)
	if err == nil {
		return number, true
	}

	character, err := strconv.Unquote(text)
	isCharacter := err == nil && text[0] == '\'' && len(character) == 1
	if !isCharacter {
		return 0, false
	}
	return int64(character[0]), true
}
