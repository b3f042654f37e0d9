package reports

import "slices"

// A step pairs an index of one sequence with an index of the other; -1 means that it has no partner.
type step struct{ a, b int }

// maxEdits bounds the work by a count rather than a clock, so that a diff never depends on load.
const maxEdits = 400

// align pairs two sequences with the fewest replacements, insertions and deletions (Ukkonen's method).
// Heuristic diffs go astray on boards, whose lines repeat. Past maxEdits it pairs by position.
func align(n, m int, same func(i, j int) bool) []step {
	// reach[d][k+d] is how far into a one gets with d edits, on the diagonal k = j - i.
	var reach [][]int
	// entry returns where the last of d edits lands on diagonal k, and which diagonal it came from.
	entry := func(d, k int) (i, from int) {
		i = -1
		for _, way := range []struct{ from, advance int }{{k + 1, 1}, {k - 1, 0}, {k, 1}} {
			if at := way.from + d - 1; at >= 0 && at < len(reach[d-1]) && reach[d-1][at] >= 0 {
				if next := reach[d-1][at] + way.advance; next > i && next <= n && next+k <= m {
					i, from = next, way.from
				}
			}
		}
		return i, from
	}
	for d := 0; d <= maxEdits; d++ {
		row := make([]int, 2*d+1)
		for k := -d; k <= d; k++ {
			i := 0
			if d > 0 {
				i, _ = entry(d, k)
			}
			for i >= 0 && i < n && i+k < m && same(i, i+k) {
				i++
			}
			row[k+d] = i
		}
		reach = append(reach, row)
		if k := m - n; k >= -d && k <= d && row[k+d] == n {
			return traceBack(d, k, n, entry)
		}
	}
	return byPosition(n, m)
}

func traceBack(d, k, i int, entry func(d, k int) (int, int)) []step {
	var steps []step
	for ; d >= 0; d-- {
		landed, from := 0, 0
		if d > 0 {
			landed, from = entry(d, k)
		}
		for ; i > landed; i-- {
			steps = append(steps, step{i - 1, i - 1 + k})
		}
		switch {
		case d == 0:
		case from == k:
			steps, i = append(steps, step{i - 1, i - 1 + k}), i-1
		case from > k:
			steps, i = append(steps, step{i - 1, -1}), i-1
		default:
			steps = append(steps, step{-1, i + k - 1})
		}
		k = from
	}
	slices.Reverse(steps)
	return steps
}

func byPosition(n, m int) []step {
	steps := make([]step, max(n, m))
	for i := range steps {
		steps[i] = step{i, i}
		if i >= n {
			steps[i].a = -1
		} else if i >= m {
			steps[i].b = -1
		}
	}
	return steps
}
