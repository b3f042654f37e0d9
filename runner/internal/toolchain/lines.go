package toolchain

import (
	"debug/dwarf"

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
	return games.Place{File: file, Line: row.Line}, file != ""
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
