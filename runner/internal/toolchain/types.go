package toolchain

import (
	"cmp"
	"debug/dwarf"
	"fmt"
	"strings"

	"playmark/games"
)

// typeOf follows the entries itself, because Go's type reader does not know C++ references.
func (d *debugInfo) typeOf(entry *dwarf.Entry) games.Type {
	var t games.Type
	suffix, alias := "", ""
	finish := func(base string) games.Type {
		base, _, _ = strings.Cut(strings.TrimPrefix(base, "basic_"), "<")
		t.Resolved = strings.TrimSpace(base + " " + suffix)
		t.Spelling = cmp.Or(alias, t.Resolved)
		return t
	}
	for range 32 {
		offset, typed := attribute[dwarf.Offset](d, entry, dwarf.AttrType)
		if entry, _ = d.entryAt(offset); !typed || entry == nil {
			return finish("void")
		}
		name, _ := entry.Val(dwarf.AttrName).(string)
		switch entry.Tag {
		case dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType:
		case dwarf.TagTypedef:
			alias = cmp.Or(alias, strings.TrimSpace(name+" "+suffix))
		case dwarf.TagPointerType:
			t.Indirections, suffix = t.Indirections+1, "*"+suffix
		case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
			t.Indirections, suffix = t.Indirections+1, "&"+suffix
		case dwarf.TagArrayType:
			suffix = "(" + suffix + ")" + d.dimensions(entry, &t)
		case dwarf.TagBaseType, dwarf.TagEnumerationType:
			if size, _ := entry.Val(dwarf.AttrByteSize).(int64); !strings.Contains(name, "float") && !strings.Contains(name, "double") {
				t.Integer = int(size)
			}
			return finish(cmp.Or(name, "enum"))
		default:
			return finish(cmp.Or(name, "struct"))
		}
	}
	return finish("?")
}

// dimensions spells an array's bounds, and sets the type's Row to the last.
func (d *debugInfo) dimensions(array *dwarf.Entry, t *games.Type) (spelling string) {
	for _, bounds := range d.children(array, dwarf.TagSubrangeType) {
		if last, fixed := bounds.Val(dwarf.AttrUpperBound).(int64); fixed {
			t.Row, spelling = int(last+1), spelling+fmt.Sprintf("[%d]", last+1)
		} else {
			t.Row, spelling = -1, spelling+"[]"
		}
	}
	return spelling
}
