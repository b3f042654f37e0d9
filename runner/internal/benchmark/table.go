//go:build linux

package main

import (
	"fmt"
	"time"

	"playmark/reports"
)

const noTarget = 0

// A table holds the results.
type table struct {
	rows [][]string
}

func (t *table) atMost(what, measured string, value, target float64) {
	limit, met := "", ""
	if target != noTarget {
		limit, met = fmt.Sprintf("≤ %.3g", target), "yes"
		if value > target {
			met = "MISSED"
		}
	}
	t.rows = append(t.rows, []string{what, measured, fmt.Sprintf("%.4g", value), limit, met})
}

func (t *table) ratio(what string, ours, theirs time.Duration, target float64) {
	measured := fmt.Sprintf("%v / %v", threeDigits(ours), threeDigits(theirs))
	t.atMost(what, measured, float64(ours)/float64(theirs), target)
}

func (t *table) String() string {
	return reports.Terminal{Width: 160}.Table([]string{"what", "measured", "result", "target", "met"}, t.rows)
}

func threeDigits(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
