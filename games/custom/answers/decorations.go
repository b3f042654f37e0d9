package answers

import (
	"maps"
	"slices"
	"unicode/utf8"
)

// decorationsOf returns the rows that every run has, and the rules.
func decorationsOf(texts []*text) map[string]bool {
	rows := rulesOf(texts)
	maps.Copy(rows, rowsInEveryRun(texts))
	return rows
}

// rulesOf returns the rows of one symbol that most runs have between lines of text. Nothing else is drawn with it.
func rulesOf(texts []*text) map[string]bool {
	runsWith := map[string]int{}
	// ruleOf holds "" for a symbol that is also used in another way.
	ruleOf := map[rune]string{}
	for _, t := range texts {
		seen := map[string]bool{}
		for _, block := range blocksOf(t) {
			for _, row := range block {
				ink, _ := utf8.DecodeRuneInString(row.String())
				rule, isKnown := ruleOf[ink]
				ruleOf[ink] = ""
				if isRule(block) && (!isKnown || rule == row.String()) {
					ruleOf[ink] = row.String()
					seen[row.String()] = true
				}
			}
		}
		for rule := range seen {
			runsWith[rule]++
		}
	}

	rules := map[string]bool{}
	for _, rule := range ruleOf {
		if runsWith[rule] > max(1, len(texts)/2) {
			rules[rule] = true
		}
	}
	return rules
}

func isRule(block []stretch) bool {
	const shortest = 3
	row := block[0]
	return len(block) == 1 && len(row.all()) == 1 && hasOnlySymbols(row) && len(row.String()) >= shortest
}

// isHeadRow is true of "S M T W T F S".
func isHeadRow(row stretch) bool {
	const fewestColumns = 3
	return row.from == 0 && len(row.all()) >= fewestColumns && len(row.words()) == len(row.all())
}

func rowsInEveryRun(texts []*text) map[string]bool {
	var sequences [][]string
	for _, t := range texts {
		var rows []string
		for _, l := range t.lines {
			if row, _ := rowIn(l); row.from < row.to && (hasOnlySymbols(row) || isHeadRow(row)) {
				rows = append(rows, row.String())
			}
		}
		slices.Sort(rows)
		sequences = append(sequences, slices.Compact(rows))
	}
	if len(texts) < 2 {
		return nil
	}
	return equallyFrequent(sequences)
}
