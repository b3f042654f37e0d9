package scoring

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// noCriterion is the index of the criterion that advice belongs to.
const noCriterion = -1

// A price is what a rubric asks for one finding code. Rare and always are equal for a flat one.
type price struct {
	criterion    int
	rare, always games.Marks
}

var noPrice = price{criterion: noCriterion}

// priceOf returns the price whose pattern names a code most exactly.
func priceOf(rubric []scenarios.Criterion, code string) price {
	found := noPrice
	best := -1
	for i, rule := range rubric {
		for pattern, always := range rule.Deductions {
			if !games.CodeMatches(pattern, code) || exactness(pattern, code) <= best {
				continue
			}
			best = exactness(pattern, code)
			found = price{criterion: i, rare: always, always: always}
			if rare, grows := rule.Rare[pattern]; grows {
				found.rare = rare
			}
		}
	}
	return found
}

// exactness ranks the patterns that cover a code: the code itself, and then the longest prefix.
func exactness(pattern, code string) int {
	if pattern == code {
		return len(code) + 1
	}
	return len(strings.TrimSuffix(pattern, "*"))
}

// A quote is a price, and what that comes to for one finding.
type quote struct {
	price
	cost games.Marks
}

// quoteFor prices a finding by itself. What was read from the source holds on every run.
func quoteFor(rubric []scenarios.Criterion, finding games.Finding) quote {
	p := priceOf(rubric, finding.Code)
	if p == noPrice && finding.PricedAs != "" {
		p = priceOf(rubric, finding.PricedAs)
	}
	if finding.FailedRuns >= finding.TotalRuns {
		return quote{p, p.always}
	}
	growth := (p.always - p.rare).Share(games.Marks(finding.FailedRuns), games.Marks(finding.TotalRuns))
	return quote{p, p.rare + growth}
}

// quoteAmong prices one of a program's findings. A cause costs once, so what is counted under it is free.
//
// A fault in the use of memory costs as much as the dearest wrong result that is counted under it. Otherwise it would
// be a cheap way to fail, and mending it could lower the mark.
func quoteAmong(rubric []scenarios.Criterion, finding games.Finding, all []games.Finding) quote {
	if finding.SameCauseAs != "" {
		return quote{price: noPrice}
	}
	dearest := quoteFor(rubric, finding)
	if !isOfMemory(finding.Code) {
		return dearest
	}
	for _, result := range all {
		followsFromIt := result.SameCauseAs == finding.Code && !isOfMemory(result.Code)
		other := quoteFor(rubric, result)
		if followsFromIt && other.takenAfter(rubric, all) > dearest.takenAfter(rubric, all) {
			dearest = other
		}
	}
	return dearest
}

// takenAfter returns as much of the cost as its criterion has left, once the faults outside memory are charged.
func (q quote) takenAfter(rubric []scenarios.Criterion, all []games.Finding) games.Marks {
	if q.price == noPrice {
		return 0
	}
	left := rubric[q.criterion].Marks
	for _, finding := range all {
		other := quoteFor(rubric, finding)
		if other.criterion == q.criterion && finding.SameCauseAs == "" && !isOfMemory(finding.Code) {
			left -= other.cost
		}
	}
	return min(q.cost, max(left, 0))
}

// rangeOf returns the least and the most that a finding may cost, whatever further runs would show.
// For a fault in the use of memory, they may show a wrong result that is then counted under it.
func rangeOf(rubric []scenarios.Criterion, finding games.Finding, charged quote) (least, most games.Marks) {
	least = min(charged.rare, rubric[charged.criterion].Marks)
	most = min(charged.always, rubric[charged.criterion].Marks)
	if !isOfMemory(finding.Code) {
		return least, most
	}
	for _, rule := range rubric {
		for pattern := range rule.Rare {
			most = max(most, min(rule.Deductions[pattern], rule.Marks))
		}
	}
	if own := quoteFor(rubric, finding); own.price != noPrice {
		least = min(own.rare, rubric[own.criterion].Marks)
	}
	return least, max(least, most)
}

func isOfMemory(code string) bool {
	return slices.Contains([]string{games.MemoryError, games.MemoryUnset, games.Crash}, code)
}

// pricingCriterion returns where a code would be charged, even if it is counted under another.
func pricingCriterion(rubric []scenarios.Criterion, found []games.Finding, code string) int {
	finding := games.Finding{Code: code}
	if i := slices.IndexFunc(found, func(f games.Finding) bool { return f.Code == code }); i >= 0 {
		finding = found[i]
		finding.SameCauseAs = ""
	}
	return quoteAmong(rubric, finding, found).criterion
}
