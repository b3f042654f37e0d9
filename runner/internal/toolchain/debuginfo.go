package toolchain

import (
	"bytes"
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"path"
	"slices"
	"strings"
)

// debugInfo reads the DWARF of a binary, which is a tree of entries with attributes.
type debugInfo struct {
	binary *elf.File
	data   *dwarf.Data
	// sources are the student's files that the binary was built from.
	sources []string
}

// debugInfo gives up on a binary that has none.
func (b Binary) debugInfo() (*debugInfo, bool) {
	file, err := elf.NewFile(bytes.NewReader(b.Content))
	if err != nil {
		return nil, false
	}
	data, err := file.DWARF()
	if err != nil {
		return nil, false
	}
	return &debugInfo{binary: file, data: data, sources: b.OwnFiles}, true
}

// ownFile returns the student's name for a file of a unit, or "" for a library's.
func (d *debugInfo) ownFile(unit *dwarf.Entry, file *dwarf.LineFile) string {
	if file == nil {
		return ""
	}

	buildDir, _ := unit.Val(dwarf.AttrCompDir).(string)
	full := path.Clean(file.Name)
	if !path.IsAbs(full) {
		full = path.Join(buildDir, full)
	}

	// A Makefile may have compiled it in a folder below the project's.
	for project := buildDir; project != path.Dir(project); project = path.Dir(project) {
		name := strings.TrimPrefix(full, project+"/")
		if slices.Contains(d.sources, name) {
			return name
		}
	}
	return ""
}

// entryAt also returns a reader that stands after the entry. The entry is nil if it cannot be read.
func (d *debugInfo) entryAt(offset dwarf.Offset) (*dwarf.Entry, *dwarf.Reader) {
	reader := d.data.Reader()
	reader.Seek(offset)
	entry, _ := reader.Next()
	return entry, reader
}

// attribute also looks in the declaration that an entry refers to, and in the one that this refers to.
func attribute[T string | int64 | dwarf.Offset](d *debugInfo, entry *dwarf.Entry, name dwarf.Attr) (T, bool) {
	const maxEntries = 4
	for range maxEntries {
		if entry == nil {
			break
		}
		if value, ok := entry.Val(name).(T); ok {
			return value, true
		}
		entry = d.declarationOf(entry)
	}

	var none T
	return none, false
}

// declarationOf returns nil for an entry that refers to no other.
func (d *debugInfo) declarationOf(entry *dwarf.Entry) *dwarf.Entry {
	origin, _ := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset)
	specification, _ := entry.Val(dwarf.AttrSpecification).(dwarf.Offset)
	offset := cmp.Or(origin, specification)
	if offset == 0 {
		return nil
	}
	declaration, _ := d.entryAt(offset)
	return declaration
}

func (d *debugInfo) nameOf(entry *dwarf.Entry) string {
	name, _ := attribute[string](d, entry, dwarf.AttrName)
	return name
}

// children returns the entries of one kind that lie directly under parent.
func (d *debugInfo) children(parent *dwarf.Entry, tag dwarf.Tag) []*dwarf.Entry {
	if !parent.Children {
		return nil
	}

	var found []*dwarf.Entry
	_, reader := d.entryAt(parent.Offset)
	for {
		child, _ := reader.Next()
		endsTheList := child == nil || child.Tag == 0
		if endsTheList {
			return found
		}
		if child.Tag == tag {
			found = append(found, child)
		}
		reader.SkipChildren()
	}
}
