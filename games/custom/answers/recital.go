package answers

import (
	"slices"
	"strings"
)

// recital is the stage that finds where a program shows all the numbers of its input again, in any layout,
// as one does that prints a matrix before its transpose. It does nothing for the reference.
type recital struct {
	isUsual bool
	// sizes and ends count the numbers that it leaves out before and behind, such as a length and a final 0.
	sizes, ends int
}

const maxSizes, maxEnds = 3, 1

func (r *recital) learn(texts []*text) {
	if len(texts) < EnoughOutputs || texts[0].reference == nil {
		return
	}
	for ends := range maxEnds + 1 {
		for sizes := range maxSizes + 1 {
			*r = recital{sizes: sizes, ends: ends}
			r.isUsual = r.fits(texts)
			if r.isUsual {
				return
			}
		}
	}
}

// fits says whether most runs recite several numbers, all that have any recite them, and the reference does not.
func (r *recital) fits(texts []*text) bool {
	long, alsoInReference := 0, 0
	for _, t := range texts {
		recited, isThere := r.in(t)
		if !isThere || !t.hasAnswersBeside(recited) {
			return false
		}
		if len(recited) < 2 {
			continue
		}
		long++
		if _, isExpected := r.in(t.reference); isExpected {
			alsoInReference++
		}
	}
	return 2*long > len(texts) && alsoInReference < long
}

// in returns the first values of a run that are the numbers of its input.
func (r *recital) in(t *text) (recited []value, isThere bool) {
	const mostNumbers = 1000
	if t.isLong() {
		return nil, true
	}
	isWord := func(key string) bool { return strings.IndexFunc(key, isLetter) == 0 }
	numbers := slices.DeleteFunc(slices.Clone(t.inputs()), isWord)
	if len(numbers) <= r.sizes+r.ends || len(numbers) > mostNumbers {
		return nil, true
	}
	numbers = numbers[r.sizes : len(numbers)-r.ends]

	values := slices.DeleteFunc(t.values(), func(v value) bool { return v.token().kind != number })
	isCopy := func(v value, key string) bool { return unpadded(v.token().key) == unpadded(key) }
	for from := 0; from+len(numbers) <= len(values); from++ {
		recited = values[from : from+len(numbers)]
		if slices.EqualFunc(recited, numbers, isCopy) {
			return recited, true
		}
	}
	return nil, false
}

// hasAnswersBeside is false where the copy has to be the answer, as in a sort that leaves its input as it was.
func (t *text) hasAnswersBeside(recited []value) bool {
	return len(recited) == 0 || len(t.values())-len(recited) >= len(answersAmong(t.reference.values()))
}

func (r *recital) mark(t *text) {
	if !r.isUsual {
		return
	}
	recited, _ := r.in(t)
	if !t.hasAnswersBeside(recited) {
		return
	}
	for _, v := range recited {
		v.token().role = prompt
		v.token().source = copied
	}
}
