package toolchain

import (
	"cmp"
	"debug/dwarf"
	"fmt"
	"strings"

	"playmark/games"
)

// maxTypeDepth ends the reading of a type whose entries go round in a circle.
const maxTypeDepth = 32

// typeOf returns the type of a variable or parameter, or the result of a function.
// It follows the entries itself, because Go's type reader does not know C++ references.
func (d *debugInfo) typeOf(entry *dwarf.Entry) games.Type {
	var shape typeShape
	for range maxTypeDepth {
		entry = d.innerType(entry)
		if entry == nil {
			return shape.around("void")
		}

		name, _ := entry.Val(dwarf.AttrName).(string)
		switch entry.Tag {
		case dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType:
			// These do not change how a function is called.
		case dwarf.TagTypedef:
			shape.addTypedef(name)
		case dwarf.TagPointerType:
			shape.addIndirection("*")
		case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
			shape.addIndirection("&")
		case dwarf.TagArrayType:
			shape.addArray(d.lengths(entry))
		case dwarf.TagBaseType, dwarf.TagEnumerationType:
			shape.Integer = integerSize(entry, name)
			return shape.around(cmp.Or(name, "enum"))
		default:
			return shape.around(cmp.Or(name, "struct"))
		}
	}
	return shape.around("?")
}

// innerType returns the type that an entry has, or is made of. It is nil for void.
func (d *debugInfo) innerType(entry *dwarf.Entry) *dwarf.Entry {
	offset, hasType := attribute[dwarf.Offset](d, entry, dwarf.AttrType)
	if !hasType {
		return nil
	}
	inner, _ := d.entryAt(offset)
	return inner
}

// variableLength stands for the length of an array that is known only when the program runs.
const variableLength = -1

// lengths returns an array's length in each dimension.
func (d *debugInfo) lengths(array *dwarf.Entry) []int {
	var lengths []int
	for _, bounds := range d.children(array, dwarf.TagSubrangeType) {
		length := variableLength
		if lastIndex, isFixed := bounds.Val(dwarf.AttrUpperBound).(int64); isFixed {
			length = int(lastIndex + 1)
		}
		if count, isFixed := bounds.Val(dwarf.AttrCount).(int64); isFixed { // as clang writes it
			length = int(count)
		}
		lengths = append(lengths, length)
	}
	return lengths
}

// integerSize returns 0 for a floating-point type.
func integerSize(entry *dwarf.Entry, name string) int {
	if strings.Contains(name, "float") || strings.Contains(name, "double") {
		return 0
	}
	size, _ := entry.Val(dwarf.AttrByteSize).(int64)
	return int(size)
}

// A typeShape collects a type from the outside in: for char (*)[10], the pointer, then the array, then char.
type typeShape struct {
	games.Type
	// suffix is what follows the innermost type's name, such as "(*)[10]".
	suffix string
}

// addTypedef keeps the outermost name, which is the one that the source uses.
func (s *typeShape) addTypedef(name string) {
	if s.Spelling == "" {
		s.Spelling = s.spell(name)
	}
}

func (s *typeShape) addIndirection(sign string) {
	s.Indirections++
	s.suffix = sign + s.suffix
}

func (s *typeShape) addArray(lengths []int) {
	s.suffix = "(" + s.suffix + ")"
	for _, length := range lengths {
		s.Row = length
		if length == variableLength {
			s.suffix += "[]"
		} else {
			s.suffix += fmt.Sprintf("[%d]", length)
		}
	}
}

// around completes the type with the name of its innermost part, where basic_string<char> is written string.
func (s *typeShape) around(innermost string) games.Type {
	name, _, _ := strings.Cut(strings.TrimPrefix(innermost, "basic_"), "<")
	s.Resolved = s.spell(name)
	s.Spelling = cmp.Or(s.Spelling, s.Resolved)
	return s.Type
}

func (s *typeShape) spell(name string) string {
	return strings.TrimSpace(name + " " + s.suffix)
}
