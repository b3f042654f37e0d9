// Package matching gives each cell of the board a home of its own, at the least total cost.
// That decides which of several equal numbers goes where.
//
// It is the Hungarian method. Cells join one by one, each along the cheapest path that ends at a free home,
// and the tenants on that path move up. Prices on cells and homes keep the paths' costs from being negative.
package matching

import (
	"math"

	"playmark/games/swap/internal/geometry"
)

// A Cost says what it costs to give a cell that home.
type Cost func(cell, home int) int

// Cheapest returns the home of each cell.
func Cheapest(cost Cost) (homes [geometry.Cells]uint8) {
	m := matcher{cost: cost}
	for cell := 1; cell <= geometry.Cells; cell++ {
		m.add(cell)
	}

	for home, cell := range m.tenant[1:] {
		homes[cell-1] = uint8(home)
	}
	return homes
}

// From here on, cells and homes count from 1. Cell 0 is nobody, and home 0 is where a new cell waits.
const (
	nobody   = 0
	doorstep = 0
	slots    = geometry.Cells + 1
)

type matcher struct {
	cost      Cost
	tenant    [slots]int
	cellPrice [slots]int
	homePrice [slots]int
}

// A search is the tree of cheapest paths from the doorstep. Each array has an entry for each home.
type search struct {
	reached [slots]bool
	// slack is the cost of the cheapest known step from the tree, and cameFrom is where that step starts.
	slack    [slots]int
	cameFrom [slots]int
}

func (m *matcher) add(cell int) {
	var s search
	for home := range s.slack {
		s.slack[home] = math.MaxInt
	}

	m.tenant[doorstep] = cell
	home := doorstep
	for m.tenant[home] != nobody {
		home = m.reach(&s, home)
		m.adjustPrices(&s, s.slack[home])
	}

	for home != doorstep {
		previous := s.cameFrom[home]
		m.tenant[home] = m.tenant[previous]
		home = previous
	}
}

// reach adds a home to the tree, and returns the nearest home outside it.
func (m *matcher) reach(s *search, from int) (nearest int) {
	s.reached[from] = true
	cell := m.tenant[from]
	least := math.MaxInt

	for home := 1; home < slots; home++ {
		if s.reached[home] {
			continue
		}

		step := m.cost(cell-1, home-1) - m.cellPrice[cell] - m.homePrice[home]
		if step < s.slack[home] {
			s.slack[home] = step
			s.cameFrom[home] = from
		}
		if s.slack[home] < least {
			least = s.slack[home]
			nearest = home
		}
	}
	return nearest
}

// adjustPrices makes each step out of the tree cheaper by the amount, and leaves those inside it as they are.
func (m *matcher) adjustPrices(s *search, amount int) {
	for home := range slots {
		if s.reached[home] {
			m.cellPrice[m.tenant[home]] += amount
			m.homePrice[home] -= amount
		} else {
			s.slack[home] -= amount
		}
	}
}
