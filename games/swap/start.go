package swap

import (
	"fmt"
	"slices"

	"playmark/games"
)

// startsCompared is how many first boards the examiner looks at.
const startsCompared = 8

// A deal is the first board that the program shows when it is started at some time.
type deal struct {
	shownBoard
	clock uint32
	shown string
}

func dealOf(s session) deal { return deal{*s.start, s.clock, games.Excerpt(s.Transcript)} }

// clock returns times that are far apart, as the starts of a real program would be.
func (x *examiner) clock(i int) uint32 {
	const epoch, perSeed, aboutADay = 1_700_000_000, 1009, 86_413
	return epoch + x.seed%100_000*perSeed + uint32(i)*aboutADay
}

func (x *examiner) probeStart() ([]games.Finding, error) {
	x.deals = nil
	var failure []games.Finding
	var last session
	for i := 0; i < startsCompared && !x.Spent(false); i++ {
		s, err := x.play(games.Launch{Clock: x.clock(i)})
		if err != nil {
			return nil, err
		}
		if failure == nil && !s.endsOnGuess() {
			failure = s.failure()
		}
		if s.start != nil {
			x.deals = append(x.deals, dealOf(s))
		}
		last = s
	}

	switch {
	case len(x.deals) > 0:
		found, err := x.judgeDeals(last)
		return append(failure, found...), err
	case failure != nil:
		return failure, nil
	}
	return last.findings(games.Unreadable, "No board of 6×6 numbers can be made out in the output.", nil), nil
}

func (x *examiner) judgeDeals(example session) (found []games.Finding, err error) {
	deals := x.deals
	first := deals[0]
	varies := slices.ContainsFunc(deals, func(d deal) bool { return d.Board != first.Board })
	isEverUnsorted := slices.ContainsFunc(deals, func(d deal) bool { return !d.sorted() })

	switch {
	case len(deals) > 2 && !varies:
		var hint string
		hint, err = x.SeedingHint(example.Transcript)
		message := fmt.Sprintf("The board is the same at %d different starting times.%s", len(deals), hint)
		found = append(found, games.Finding{Code: sameBoard, Message: message, Grid: first.evidence()})
	case !isEverUnsorted:
		const message = "The board is already sorted at the start."
		found = append(found, games.Finding{Code: sameBoard, Message: message, Grid: first.evidence()})
	}
	if !first.boxed {
		const message = "Only white space or punctuation stands between the numbers of a row."
		found = append(found, example.findings(noBoxes, message, nil)...)
	}
	return found, err
}

// dealFor returns a known start on which the attempt can be seen.
func (x *examiner) dealFor(c convention, a attempt) (deal, bool) {
	for _, d := range x.deals {
		if c.canShow(d.Board, a) {
			return d, true
		}
	}
	return deal{}, false
}

// findDeal looks among the known starts and then at further times. It returns nil if it finds none.
func (x *examiner) findDeal(wanted func(deal) bool, maxStarts int) (*deal, error) {
	if i := slices.IndexFunc(x.deals, wanted); i >= 0 {
		return &x.deals[i], nil
	}
	if x.Has(sameBoard) {
		return nil, nil
	}

	for i := len(x.deals); i < maxStarts; i++ {
		s, err := x.play(games.Launch{Clock: x.clock(i)})
		if err != nil || s.start == nil {
			return nil, err
		}
		d := dealOf(s)
		if wanted(d) {
			return &d, nil
		}
	}
	return nil, nil
}
