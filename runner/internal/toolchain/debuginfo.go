package toolchain

import (
	"bytes"
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"playmark/games"
)

// A Structure is what the debug information says of a program.
type Structure struct {
	games.Source
	// Addresses holds the entry of each function, by symbol.
	Addresses map[string]uint64
	constants map[string]int64
}

// debugInfo reads a binary that was built from the given files.
type debugInfo struct {
	file  *elf.File
	data  *dwarf.Data
	files map[string]string
}

func (b *Build) debugInfo(binary []byte) (*debugInfo, bool) {
	file, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil || file.Type != elf.ET_EXEC {
		return nil, false
	}
	data, err := file.DWARF()
	return &debugInfo{file, data, b.recipe.files}, err == nil
}

// ownFile returns the student's name for a file, or "" for a library's.
func (d *debugInfo) ownFile(unit *dwarf.Entry, file *dwarf.LineFile) string {
	if file == nil {
		return ""
	}
	dir, _ := unit.Val(dwarf.AttrCompDir).(string)
	name := path.Clean(strings.TrimPrefix(file.Name, dir+"/"))
	if _, own := d.files[name]; !own {
		return ""
	}
	return name
}

// Structure returns nil if the build has no debug information.
func (b *Build) Structure() *Structure {
	d, ok := b.debugInfo(b.Plain)
	if !ok {
		return nil
	}
	s := &Structure{Source: games.Source{Calls: readCalls(b.graphs)}, Addresses: map[string]uint64{}, constants: map[string]int64{}}
	symbols, _ := d.file.Symbols()
	symbolAt := map[uint64]string{}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && (symbolAt[symbol.Value] == "" || s.Calls[symbol.Name] != nil) {
			symbolAt[symbol.Value] = symbol.Name
		}
	}
	var unit *dwarf.Entry
	var files []*dwarf.LineFile
	for reader := d.data.Reader(); ; {
		entry, err := reader.Next()
		if err != nil {
			return nil
		} else if entry == nil {
			return s
		}
		if entry.Tag == dwarf.TagCompileUnit {
			if lines, _ := d.data.LineReader(entry); lines != nil {
				unit, files = entry, lines.Files()
			}
			continue
		}
		place := func() (at games.Place) {
			if index, ok := attribute[int64](d, entry, dwarf.AttrDeclFile); ok && index < int64(len(files)) {
				line, _ := attribute[int64](d, entry, dwarf.AttrDeclLine)
				at = games.Place{File: d.ownFile(unit, files[index]), Line: int(line)}
			}
			return at
		}
		switch address, defined := entry.Val(dwarf.AttrLowpc).(uint64); {
		case entry.Tag == dwarf.TagSubprogram && defined && place().File != "":
			f := d.function(entry)
			f.Symbol, f.At = symbolAt[address], place()
			s.Functions, s.Addresses[f.Symbol] = append(s.Functions, f), address
			reader.SkipChildren()
		case entry.Tag == dwarf.TagSubprogram:
			reader.SkipChildren()
		case entry.Tag == dwarf.TagVariable && place().File != "":
			d.variable(entry, s)
		case entry.Tag == dwarf.TagEnumerator:
			name, _ := entry.Val(dwarf.AttrName).(string)
			s.constants[name], _ = entry.Val(dwarf.AttrConstValue).(int64)
		}
	}
}

func (d *debugInfo) entryAt(offset dwarf.Offset) (*dwarf.Entry, *dwarf.Reader) {
	reader := d.data.Reader()
	reader.Seek(offset)
	entry, _ := reader.Next()
	return entry, reader
}

// attribute also looks in the declaration that an entry refers to.
func attribute[T string | int64 | dwarf.Offset](d *debugInfo, entry *dwarf.Entry, name dwarf.Attr) (value T, ok bool) {
	for range 4 {
		if entry == nil {
			break
		}
		if value, ok = entry.Val(name).(T); ok {
			break
		}
		origin, _ := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset)
		specification, _ := entry.Val(dwarf.AttrSpecification).(dwarf.Offset)
		if origin == 0 && specification == 0 {
			break
		}
		entry, _ = d.entryAt(cmp.Or(origin, specification))
	}
	return value, ok
}

func (d *debugInfo) children(parent *dwarf.Entry, tag dwarf.Tag) (found []*dwarf.Entry) {
	for _, reader := d.entryAt(parent.Offset); parent.Children; reader.SkipChildren() {
		child, _ := reader.Next()
		if child == nil || child.Tag == 0 {
			break
		}
		if child.Tag == tag {
			found = append(found, child)
		}
	}
	return found
}

func (d *debugInfo) function(entry *dwarf.Entry) games.Function {
	name, _ := attribute[string](d, entry, dwarf.AttrName)
	f := games.Function{Result: d.typeOf(entry)}
	f.Name, _, _ = strings.Cut(name, "<")
	for _, parameter := range d.children(entry, dwarf.TagFormalParameter) {
		if name, _ := attribute[string](d, parameter, dwarf.AttrName); name == "this" {
			f.Method = true
		} else {
			f.Parameters = append(f.Parameters, d.typeOf(parameter))
		}
	}
	return f
}

// variable notes a global that starts as zero, or the value of a constant one.
func (d *debugInfo) variable(entry *dwarf.Entry, s *Structure) {
	const absoluteAddress = 0x03
	location, _ := entry.Val(dwarf.AttrLocation).([]byte)
	if len(location) != 9 || location[0] != absoluteAddress {
		return
	}
	name, _ := attribute[string](d, entry, dwarf.AttrName)
	address := binary.LittleEndian.Uint64(location[1:])
	i := slices.IndexFunc(d.file.Sections, func(s *elf.Section) bool { return s.Addr <= address && address < s.Addr+s.Size && s.Addr > 0 })
	if i < 0 {
		return
	}
	var value int32
	if section := d.file.Sections[i]; section.Type == elf.SHT_NOBITS {
		s.UnsetGlobals = append(s.UnsetGlobals, name)
	} else if t := d.typeOf(entry); section.Name == ".rodata" && t.Integer == 4 && t.Indirections == 0 {
		raw := make([]byte, 4)
		section.ReadAt(raw, int64(address-section.Addr))
		binary.Decode(raw, binary.LittleEndian, &value)
		s.constants[name] = int64(value)
	}
}

// Line returns the first of the addresses that lies in the student's own source, in a binary of this build.
func (b *Build) Line(binary []byte, addresses []uint64) games.Place {
	d, ok := b.debugInfo(binary)
	if !ok {
		return games.Place{}
	}
	for _, address := range addresses {
		unit, err := d.data.Reader().SeekPC(address)
		if err != nil {
			continue
		}
		if lines, _ := d.data.LineReader(unit); lines != nil {
			if row, ok := rowFor(lines, address); ok && d.ownFile(unit, row.File) != "" {
				return games.Place{File: d.ownFile(unit, row.File), Line: row.Line}
			}
		}
	}
	return games.Place{}
}

// rowFor scans the whole table; the reader's own SeekPC needs its sequences in order, and C++'s are not.
func rowFor(lines *dwarf.LineReader, address uint64) (dwarf.LineEntry, bool) {
	previous, row := dwarf.LineEntry{EndSequence: true}, dwarf.LineEntry{}
	for ; lines.Next(&row) == nil; previous = row {
		if !previous.EndSequence && previous.Address <= address && address < row.Address {
			return previous, true
		}
	}
	return row, false
}
