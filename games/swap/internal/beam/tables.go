package beam

import (
	"math/rand/v2"
	"sync"

	"playmark/games/swap/internal/geometry"
)

// Strain scores a number that is away from its home. It grows faster than the distance, so that
// far numbers move first, and less for a diagonal offset, which leaves a choice of routes.
// The weights were tuned on random boards.
func Strain(cell, home int) int {
	if cell == home {
		return 0
	}
	byOffset := [geometry.Side]int{0, 6, 17, 30, 45, 62}
	rows, columns := geometry.Offsets(cell, home)
	return 2 + byOffset[rows] + byOffset[columns] - 2*min(rows, columns)
}

// homeSlots is a power of two, so that an index modulo it is cheap and needs no bounds check.
const homeSlots = 64

// tables holds what the search would otherwise compute for every swap.
type tables struct {
	edges [geometry.Edges]edge
	// keys holds a Zobrist key for each cell and home. An arrangement's hash is the XOR of its keys.
	keys [geometry.Cells][homeSlots]uint64
}

// An edge joins the neighbours a and b.
type edge struct {
	a, b uint8
	// gain is what the strain gains when a number with that home goes from a to b.
	gain [homeSlots]int8
}

var sharedTables = sync.OnceValue(newTables)

func newTables() *tables {
	t := &tables{}
	keys := rand.NewPCG(1, 2)
	for cell := range geometry.Cells {
		for home := range geometry.Cells {
			t.keys[cell][home] = keys.Uint64()
		}
	}

	for i, pair := range geometry.Neighbours() {
		t.edges[i] = edge{a: uint8(pair.From), b: uint8(pair.To)}
		for home := range geometry.Cells {
			t.edges[i].gain[home] = int8(Strain(pair.To, home) - Strain(pair.From, home))
		}
	}
	return t
}

func (e *edge) strainAfterSwap(n *node) int32 {
	forth := e.gain[n.homes[e.a]%homeSlots]
	back := e.gain[n.homes[e.b]%homeSlots]
	return n.strain + int32(forth) - int32(back)
}

// hashChange is the XOR of the hashes before and after a cell gets a number with another home.
func (t *tables) hashChange(cell, oldHome, newHome uint8) uint64 {
	return t.keys[cell][oldHome%homeSlots] ^ t.keys[cell][newHome%homeSlots]
}
