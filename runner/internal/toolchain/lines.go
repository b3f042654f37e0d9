package toolchain

import (
	"debug/dwarf"
	"slices"

	"playmark/games"
)

// firstOwnLine returns the place of the first address that lies in the student's own source.
func (b Binary) firstOwnLine(addresses []uint64) games.Place {
	info, ok := b.debugInfo()
	if !ok {
		return games.Place{}
	}

	for _, address := range addresses {
		if place, isOwn := info.ownLineAt(address); isOwn {
			return place
		}
	}
	return games.Place{}
}

func (d *debugInfo) ownLineAt(address uint64) (games.Place, bool) {
	unit, err := d.data.Reader().SeekPC(address)
	if err != nil {
		return games.Place{}, false
	}
	lines, _ := d.data.LineReader(unit)
	if lines == nil {
		return games.Place{}, false
	}
	row, found := rowCovering(lines, address)
	if !found {
		return games.Place{}, false
	}

	file := d.ownFile(unit, row.File)
	return games.Place{File: file, Line: row.Line}, file != "" && row.Line > 0
}

// rowCovering scans the whole table; the reader's own SeekPC needs its sequences in order, and C++'s are not.
func rowCovering(lines *dwarf.LineReader, address uint64) (dwarf.LineEntry, bool) {
	row := dwarf.LineEntry{EndSequence: true}
	var next dwarf.LineEntry
	for lines.Next(&next) == nil {
		covers := !row.EndSequence && row.Address <= address && address < next.Address
		if covers {
			return row, true
		}
		row = next
	}
	return dwarf.LineEntry{}, false
}

// ownLinesBetween returns the first place and the last line of the code from one address to another, in one function.
func (d *debugInfo) ownLinesBetween(first, last uint64) (start games.Place, lastLine int) {
	start, _ = d.ownLineAt(first)
	lastLine = start.Line
	unit, err := d.data.Reader().SeekPC(first)
	if err != nil {
		return start, lastLine
	}

	lines, _ := d.data.LineReader(unit)
	var row dwarf.LineEntry
	for lines != nil && lines.Next(&row) == nil {
		isBetween := first <= row.Address && row.Address <= last && !row.EndSequence
		if isBetween && row.Line > 0 && d.ownFile(unit, row.File) == start.File {
			start.Line, lastLine = min(start.Line, row.Line), max(lastLine, row.Line)
		}
	}
	return start, lastLine
}

// functionAt returns the name of the function that holds an address.
func (d *debugInfo) functionAt(address uint64) string {
	return d.nameOf(d.entryOfFunctionAt(address))
}

// entryOfFunctionAt returns nil if no function holds the address.
func (d *debugInfo) entryOfFunctionAt(address uint64) *dwarf.Entry {
	entries := d.data.Reader()
	if _, err := entries.SeekPC(address); err != nil {
		return nil
	}
	for {
		entry, _ := entries.Next()
		if entry == nil || entry.Tag == dwarf.TagSubprogram && d.covers(entry, address) {
			return entry
		}
	}
}

// covers says whether an address lies in a function, which may be nil.
func (d *debugInfo) covers(function *dwarf.Entry, address uint64) bool {
	if function == nil {
		return false
	}
	ranges, _ := d.data.Ranges(function)
	return slices.ContainsFunc(ranges, func(r [2]uint64) bool { return r[0] <= address && address < r[1] })
}
