package toolchain

import (
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"strings"

	"playmark/games"
)

// A Structure is what the debug information says of a program.
type Structure struct {
	games.Source
	// Addresses holds the entry of each function, by symbol.
	Addresses map[string]uint64
	// constants holds the values of enumerators and of constant globals.
	constants map[string]int64
}

// Structure returns nil if the build has no debug information.
func (b *Build) Structure() *Structure {
	info, ok := b.Binary().debugInfo()
	hasFixedAddresses := ok && info.binary.Type == elf.ET_EXEC
	if !hasFixedAddresses {
		return nil
	}

	structure := &Structure{
		Source:    games.Source{Calls: b.calls()},
		Addresses: map[string]uint64{},
		constants: map[string]int64{},
	}
	reader := structureReader{
		debugInfo: info,
		structure: structure,
		symbolAt:  functionSymbols(info.binary, structure.Calls),
	}
	if err := reader.readAll(); err != nil {
		return nil
	}
	return structure
}

// functionSymbols returns the symbol at each address. Of several, it prefers one that the call graph knows.
func functionSymbols(file *elf.File, calls map[string][]games.CallSite) map[uint64]string {
	symbols, _ := file.Symbols()
	symbolAt := map[uint64]string{}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) != elf.STT_FUNC {
			continue
		}
		isFirst := symbolAt[symbol.Value] == ""
		if isFirst || calls[symbol.Name] != nil {
			symbolAt[symbol.Value] = symbol.Name
		}
	}
	return symbolAt
}

// A structureReader goes through the debug information once, and notes what the student defined.
type structureReader struct {
	*debugInfo
	structure *Structure
	symbolAt  map[uint64]string

	// unit is the one being read, and unitFiles are the files that its entries refer to by number.
	unit      *dwarf.Entry
	unitFiles []*dwarf.LineFile
}

func (r *structureReader) readAll() error {
	entries := r.data.Reader()
	for {
		entry, err := entries.Next()
		if err != nil || entry == nil {
			return err
		}

		switch entry.Tag {
		case dwarf.TagCompileUnit:
			r.enterUnit(entry)
		case dwarf.TagSubprogram:
			r.noteFunction(entry)
			entries.SkipChildren() // so the variables that we meet are globals
		case dwarf.TagVariable:
			r.noteGlobal(entry)
		case dwarf.TagEnumerator:
			r.noteEnumerator(entry)
		}
	}
}

func (r *structureReader) enterUnit(unit *dwarf.Entry) {
	lines, _ := r.data.LineReader(unit)
	if lines != nil {
		r.unit = unit
		r.unitFiles = lines.Files()
	}
}

// ownPlace returns where an entry is declared, if that is in one of the student's files.
func (r *structureReader) ownPlace(entry *dwarf.Entry) (games.Place, bool) {
	fileNumber, ok := attribute[int64](r.debugInfo, entry, dwarf.AttrDeclFile)
	if !ok || fileNumber >= int64(len(r.unitFiles)) {
		return games.Place{}, false
	}

	file := r.ownFile(r.unit, r.unitFiles[fileNumber])
	line, _ := attribute[int64](r.debugInfo, entry, dwarf.AttrDeclLine)
	return games.Place{File: file, Line: int(line)}, file != ""
}

func (r *structureReader) noteFunction(entry *dwarf.Entry) {
	address, hasBody := entry.Val(dwarf.AttrLowpc).(uint64)
	if !hasBody {
		return
	}
	place, isOwn := r.ownPlace(entry)
	if !isOwn {
		return
	}

	name, _, _ := strings.Cut(r.nameOf(entry), "<") // a template's arguments
	function := games.Function{Name: name, Symbol: r.symbolAt[address], At: place, Result: r.typeOf(entry)}
	for _, parameter := range r.children(entry, dwarf.TagFormalParameter) {
		if r.nameOf(parameter) == "this" {
			function.Method = true
			continue
		}
		function.Parameters = append(function.Parameters, r.typeOf(parameter))
	}

	r.structure.Functions = append(r.structure.Functions, function)
	r.structure.Addresses[function.Symbol] = address
}

// noteGlobal notes a global that starts as zero, or the value of a constant one.
func (r *structureReader) noteGlobal(entry *dwarf.Entry) {
	if _, isOwn := r.ownPlace(entry); !isOwn {
		return
	}
	address, ok := fixedAddress(entry)
	if !ok {
		return
	}
	section := sectionAt(r.binary, address)
	if section == nil {
		return
	}

	name := r.nameOf(entry)
	startsAsZero := section.Type == elf.SHT_NOBITS
	isConstant := section.Name == ".rodata"
	switch {
	case startsAsZero:
		r.structure.UnsetGlobals = append(r.structure.UnsetGlobals, name)
	case isConstant && isInt(r.typeOf(entry)):
		r.structure.constants[name] = int64(intAt(section, address))
	}
}

func (r *structureReader) noteEnumerator(entry *dwarf.Entry) {
	name, _ := entry.Val(dwarf.AttrName).(string)
	value, _ := entry.Val(dwarf.AttrConstValue).(int64)
	r.structure.constants[name] = value
}

// fixedAddress reads a variable's location, if that is one operation: DW_OP_addr with its eight bytes.
func fixedAddress(variable *dwarf.Entry) (uint64, bool) {
	const addressOperation = 0x03
	location, _ := variable.Val(dwarf.AttrLocation).([]byte)
	if len(location) != 1+8 || location[0] != addressOperation {
		return 0, false
	}
	return binary.LittleEndian.Uint64(location[1:]), true
}

func sectionAt(file *elf.File, address uint64) *elf.Section {
	for _, section := range file.Sections {
		isLoaded := section.Addr > 0
		if isLoaded && section.Addr <= address && address < section.Addr+section.Size {
			return section
		}
	}
	return nil
}

const sizeOfInt = 4

func isInt(t games.Type) bool {
	return t.Integer == sizeOfInt && t.Indirections == 0
}

func intAt(section *elf.Section, address uint64) int32 {
	raw := make([]byte, sizeOfInt)
	section.ReadAt(raw, int64(address-section.Addr))
	return int32(binary.LittleEndian.Uint32(raw))
}
